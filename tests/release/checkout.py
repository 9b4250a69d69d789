"""Running this folder's modules on a checkout's code, and keeping what they find."""

import json
from pathlib import Path

from tests.servers import Site

HERE = Path(__file__).resolve().parent


def released_site(checkout, folder):
    """An SQLite site in `folder`, run by a checkout in which `python3 run.py` has made `.venv`."""
    checkout = Path(checkout).resolve()
    command = [str(checkout / ".venv/bin/python"), "-B", str(checkout / "manage.py")]
    return Site(Path(folder), command, checkout, DATABASE_URL="")


def call(site, module, function, *arguments):
    """Call a function of this folder in a process of the site, and return its result."""
    code = (
        # A release's own `tests` package may lack this folder.
        f"import json, tests; tests.__path__ = [{str(HERE.parent)!r}]\n"
        f"from tests.release.{module} import {function}\n"
        f"print(json.dumps({function}(*{arguments!r})))"
    )
    return json.loads(site.python(code))


def write_json(path, sections):
    """Write a line for each item of each section, which keeps a large file short."""

    def text(value, depth):
        if depth == 2 or not isinstance(value, dict):
            return json.dumps(value, ensure_ascii=False)
        items = (
            f"{' ' * (depth + 1)}{text(key, 2)}: {text(item, depth + 1)}"
            for key, item in value.items()
        )
        return "{\n" + ",\n".join(items) + "\n" + " " * depth + "}"

    path.write_text(text(sections, 0) + "\n", encoding="utf-8")
