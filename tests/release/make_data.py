"""Have a release make a small site, and keep it with what that release showed of it.

    git clone . ../release && git -C ../release checkout a519587
    python3 ../release/run.py check
    .venv/bin/python -m tests.release.make_data ../release tests/release/format1

The folder gets the SQLite database, its secret key, the backup, what the site's people hold
(`held.json`: cookies, a password, codes) and what the release showed them (`shown.json`).
"""

import lzma
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from .checkout import call, released_site, write_json


def make(checkout, target):
    target.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        site, data = released_site(checkout, scratch), Path(scratch, "data")
        held = call(site, "filling", "fill")
        site.run("backup", target / "site.backup")
        with closing(sqlite3.connect(data / "hangman.sqlite3")) as database:
            database.execute("VACUUM")
        packed = lzma.compress((data / "hangman.sqlite3").read_bytes())
        (target / "hangman.sqlite3.xz").write_bytes(packed)
        shutil.copyfile(data / "secret_key", target / "secret_key")
        shown = call(site, "visiting", "visit", held)
    write_json(target / "held.json", held)
    write_json(target / "shown.json", shown)


if __name__ == "__main__":
    make(sys.argv[1], Path(sys.argv[2]).resolve())
