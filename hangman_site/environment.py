"""What the settings learn from the machine: its folders, the secret key, the time zone."""

import errno
import importlib.util
import os
import secrets
import sys
import tempfile
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import dj_database_url
from filelock import FileLock
from platformdirs import user_data_path

from sentences.files import replacing

DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
SQLITE = "django.db.backends.sqlite3"
PACKAGE = Path(__file__).resolve().parent
#: A wheel has the templates, static files and fixtures inside the package; a checkout, beside it.
INSTALLED = (PACKAGE / "templates").is_dir()
ASSETS = PACKAGE if INSTALLED else PACKAGE.parent


class SetupError(Exception):
    """The site cannot start. The message is one sentence that says what to do."""


def default_data_dir() -> Path:
    """`data/` in a checkout; once installed, where this system keeps a user's data."""
    if not INSTALLED:
        return ASSETS / "data"
    if sys.platform == "darwin":  # platformdirs follows XDG_DATA_HOME, which would move it.
        return Path("~/Library/Application Support/hangman").expanduser()
    return user_data_path("hangman", appauthor=False)


def data_dir() -> Path:
    """The folder for all that the site writes, made if it is missing."""
    path = Path(os.environ.get("HANGMAN_DATA_DIR") or default_data_dir()).expanduser().absolute()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        (path / "static").mkdir(exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        if error.errno in DISK_FULL and (path / "static").is_dir():
            return path  # It can still be read, for a backup.
        raise SetupError(
            f"Cannot write to the data directory {path} ({error.strerror}): "
            "set HANGMAN_DATA_DIR to a folder that you can write to."
        ) from None
    return path


def secret_key(path: Path) -> str:
    """The key in `path`, made on first use. A new key would end every player's session."""
    if given := os.environ.get("HANGMAN_SECRET_KEY"):
        return given
    try:
        if not path.exists():
            _make_key(path)
    except OSError as error:
        raise SetupError(f"Cannot write the secret key to {path}: {error.strerror}.") from None
    try:
        key = path.read_text(encoding="utf-8").strip()
    except (OSError, UnicodeError):
        key = ""
    if not key:
        raise SetupError(f"Cannot read the secret key in {path}: mend its contents or its rights.")
    return key


def _make_key(path: Path) -> None:
    """Write a new key. Of two processes that try at once, the first wins."""
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            with replacing(path, 0o600) as file:
                file.write(secrets.token_urlsafe(50).encode())


def database(folder: Path) -> dict[str, Any]:
    """The database of `DATABASE_URL`, or else an SQLite file in `folder`."""
    config: dict[str, Any] = {"ENGINE": SQLITE, "NAME": str(folder / "hangman.sqlite3")}
    if url := os.environ.get("DATABASE_URL"):
        try:
            config = dict(dj_database_url.parse(url))
        except ValueError:
            raise SetupError(
                "DATABASE_URL cannot be read: write it as postgres://user:password@host/name."
            ) from None
    if config["ENGINE"] == SQLITE:
        # A transaction that reads and then writes cannot wait for the lock, so each takes it first.
        config["OPTIONS"] = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    elif importlib.util.find_spec("psycopg") is None:
        raise SetupError(
            'PostgreSQL needs its driver: pip install "psycopg[binary]", or use run.py.'
        )
    else:
        config["OPTIONS"] = {"connect_timeout": 5, **config.get("OPTIONS", {})}
    return config | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}


def time_zone() -> str:
    name = os.environ.get("HANGMAN_TIME_ZONE") or "UTC"
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise SetupError(
            f"HANGMAN_TIME_ZONE is “{name}”, which is no time zone: use one like Europe/Paris."
        ) from None
    return name


def listed(name: str) -> list[str]:
    """The comma-separated values of an environment variable."""
    return os.environ.get(name, "").replace(",", " ").split()


def switched_on(name: str) -> bool:
    return os.environ.get(name, "").lower() in ("1", "true", "yes", "on")
