#!/usr/bin/env python3
"""Start Hangman with nothing but Python.

    python3 run.py            serve the site
    python3 run.py test       run the tests
    python3 run.py COMMAND    any manage.py command

This file keeps to syntax that an old Python reads, so that it can say what it needs.
"""

import hashlib
import importlib.util
import os
import platform
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / "Scripts" / "python.exe" if os.name == "nt" else VENV / "bin" / "python"
READY = VENV / "hangman-ready"


def say(message: str) -> None:
    # Standard output belongs to the command: it may be an export.
    print(message, file=sys.stderr, flush=True)


def make_environment() -> None:
    """Make the virtual environment, unless a whole one is there."""
    if PYTHON.exists() and READY.is_dir():
        return
    if not (importlib.util.find_spec("venv") and importlib.util.find_spec("ensurepip")):
        sys.exit(
            "This Python lacks its venv module: install it (python3-venv on Debian or Ubuntu)."
        )
    import venv

    say("Making a virtual environment (only this once)...")
    # An environment whose Python has gone is of no use; any other may be the developer's own.
    broken = (VENV / "pyvenv.cfg").exists() and not PYTHON.exists()
    try:
        venv.create(VENV, clear=broken, symlinks=os.name != "nt", with_pip=True)
    except subprocess.CalledProcessError:
        sys.exit("This Python cannot put pip in a venv: install python3-venv, or another Python.")
    READY.mkdir(exist_ok=True)


def install(name: str) -> None:
    """Install a requirements file, unless it was installed as it stands."""
    wanted = (ROOT / name).read_bytes() + (ROOT / "requirements.txt").read_bytes()
    digest = hashlib.sha256(wanted).hexdigest()
    stamp = READY / name
    if stamp.exists() and stamp.read_text() == digest:
        return
    say("Installing " + name + "...")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", str(ROOT / name)], stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("The packages could not be installed: check your connection and try again.")
    stamp.write_text(digest)


def hand_over(arguments: "list[str]") -> None:
    """Become the environment's Python, so that signals and the exit code are the command's own."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process, and sends Ctrl+C to the child as well.
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):
        sys.exit(
            "Hangman needs Python 3.11 or newer, and this is " + platform.python_version() + "."
        )
    testing = arguments[:1] == ["test"]
    try:
        make_environment()
        install("requirements.txt")
        if (
            os.environ.get("HANGMAN_TEST_DATABASE_URL" if testing else "DATABASE_URL") or ""
        ).startswith(("postg", "pgsql")):
            install("requirements-postgres.txt")
        if testing:
            install("requirements-test.txt")
    except OSError as error:
        sys.exit("Cannot write to " + str(VENV) + ": " + str(error.strerror) + ".")
    if testing:
        os.chdir(ROOT)
        hand_over(["-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *arguments[1:]])
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    os.environ["HANGMAN_COMMAND"] = ("py" if os.name == "nt" else "python3") + " run.py"
    hand_over([str(ROOT / "manage.py"), *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
