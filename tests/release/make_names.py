"""Record the routes, commands, environment variables and Python names that a release offers.

With a checkout that is prepared as for `make_data`:

    .venv/bin/python -m tests.release.make_names ../release tests/release/names/1.0.0.json
"""

import sys
import tempfile
from pathlib import Path

from .checkout import call, released_site, write_json


def make(checkout, target):
    target.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        write_json(target, call(released_site(checkout, scratch), "listing", "all_that_is_offered"))


if __name__ == "__main__":
    make(sys.argv[1], Path(sys.argv[2]))
