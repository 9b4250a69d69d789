"""Import the largest list that a curator may: 100,000 rows in nearly 10 MB.

python -m benchmarks.importing [DATABASE_URL of an empty database]
python -m benchmarks.importing --against REVISION   the workbook, by that code and by this
python -m benchmarks.importing --costly             small files that ask for much work
"""

import csv
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import psutil
from openpyxl import Workbook

from tests.lists.office_files import COSTLY
from tests.servers import ROOT, Site

from .harness import checkout_of, scratch_site

ROWS = 100_000
# The admin's two requests, made in one process so that its memory can be read.
ADMIN = """
import re, time
from django.contrib.auth.models import User
from django.test import Client, override_settings
client = Client(headers={"host": "localhost"})
client.force_login(User.objects.create_superuser("curator"))
url, fields = "/admin/sentences/sentence/import/", {"collection": "Big", "language": "de"}
with override_settings(DATA_UPLOAD_MAX_MEMORY_SIZE=16 * 2**20), open(%r, "rb") as file:
    start = time.monotonic()
    page = client.post(url, {**fields, "file": file}).text
    print(f"preview {time.monotonic() - start:.1f} s,", end=" ")
    fields |= dict(re.findall(r'name="(parcel|confirm)" value="([^"]+)"', page))
    start = time.monotonic()
    assert client.post(url, fields).status_code == 302
    print(f"confirming {time.monotonic() - start:.1f} s")
"""
# Reading alone, in a new process, with the import of the libraries that it needs.
READ = """
import time
from sentences.lists import CURATOR_LIMITS, Source, Unreadable, read_list
start = time.monotonic()
try:
    said = f"{len(read_list(Source(open(%r, 'rb').read()), CURATOR_LIMITS).entries)} read"
except Unreadable as refusal:
    said = refusal
peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
print(f"{time.monotonic() - start:4.2f} s  {int(peak) / 1024:4.0f} MB  {said}")
"""


def make_rows(random: Random) -> list[tuple[str, str]]:
    """German-looking texts of 7 words with a clue of 5: about 100 bytes a row."""
    letters = "aaabcdeeeefghiiklmnnoprrssttuwzäöüß"
    words = ["".join(random.choices(letters, k=random.randint(4, 9))) for _ in range(20_000)]
    return [
        (" ".join(random.choices(words, k=7)), " ".join(random.choices(words, k=5)))
        for _ in range(ROWS)
    ]


def write(path: Path, rows: list[tuple[str, str]]) -> Path:
    if path.suffix == ".csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    else:
        book = Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        book.save(path)
    return path


def is_locked(site: Site) -> bool:
    """Whether a player's move would have to wait for SQLite just now."""
    path = Path(site.environment["HANGMAN_DATA_DIR"], "hangman.sqlite3")
    if not path.exists():
        return False
    with closing(sqlite3.connect(path, timeout=0)) as database:
        try:
            database.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return True
    return False


def measure(name: str, site: Site, *arguments: object) -> None:
    """Run a command, and print its times, peak memory and last line."""
    output = site.folder / "output.txt"
    start, peak, cpu, locked = time.monotonic(), 0, 0.0, 0.0
    with output.open("w") as file:
        command = [*site.command, *map(str, arguments)]
        process = psutil.Popen(command, env=site.environment, stdout=file, stderr=subprocess.STDOUT)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak, cpu = max(peak, process.memory_info().rss), sum(process.cpu_times()[:2])
            before = time.monotonic()
            time.sleep(0.05)
            locked += is_locked(site) * (time.monotonic() - before)
    said = output.read_text().splitlines()[-1]
    took = time.monotonic() - start
    times = f"{took:5.1f} s  ({cpu:4.1f} s CPU, {locked:4.1f} s locked)"
    print(f"{name:12} {times}  {peak / 2**20:4.0f} MB  {said}", flush=True)


def against(revision: str) -> None:
    """Import the workbook with a revision's code and with this one, at once: under one load."""

    def run(name: str, code: Path, path: Path) -> None:
        with scratch_site() as site:
            site.command = [sys.executable, str(code / "manage.py")]
            site.run("export_sentences")
            measure(name, site, "import_sentences", path, "--language=de", "--collection=Big")

    with scratch_site() as site, ThreadPoolExecutor() as pool:
        path = write(site.folder / "list.xlsx", make_rows(Random(1)))
        list(pool.map(run, [revision, "now"], [checkout_of(revision), ROOT], [path, path]))


def costly() -> None:
    """Read each of the small files that ask for much work, under a curator's limits."""
    with scratch_site() as site:
        for name, (make, _reason) in COSTLY.items():
            size = (path := site.folder / "costly").write_bytes(make())
            said = site.run("shell", "--verbosity=0", "-c", READ % str(path)).stdout
            print(f"{name:36} {size / 1024:4.0f} KB  {said}", end="", flush=True)


def main(database_url: str = "") -> None:
    rows = make_rows(Random(1))
    for way in ["csv"] if database_url else ["csv", "xlsx", "admin"]:
        with scratch_site(database_url) as site:
            site.run("export_sentences")  # Setting up the database is no part of an import.
            path = write(site.folder / f"list.{'xlsx' if way == 'xlsx' else 'csv'}", rows)
            print(f"{path.name}: {ROWS:,} rows, {path.stat().st_size / 2**20:.1f} MB")
            if way == "admin":
                measure(way, site, "shell", "--verbosity=0", "-c", ADMIN % str(path))
                continue
            command = ["import_sentences", path, "--language=de", "--collection=Big"]
            measure(way, site, *command)
            if way == "csv":
                measure("csv again", site, *command)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--against", revision]:
            against(revision)
        case ["--costly"]:
            costly()
        case arguments:
            main(*arguments)
