"""The lexicon's files. Each can be made again, so a damaged or outdated one counts as missing.

A file starts with a digest of its contents and of the code that made it.
"""

import hashlib
import subprocess
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import BinaryIO

from django.conf import settings
from filelock import FileLock

from hangman_site import rules
from sentences.files import replacing

#: The kinds of file.
INDEX, FREQUENCIES = "index", "frequencies"
_HERE, _RULES = Path(__file__).resolve().parent, Path(rules.__file__).parent
_DIGEST_SIZE = hashlib.sha256().digest_size
#: For each file that `opened` has checked, its size and time then.
_sound: dict[Path, tuple[int, int]] = {}


def path_of(kind: str, language: str) -> Path:
    return Path(settings.LEXICON_DIR, f"{language}.{kind}")


@cache
def _makers() -> bytes:
    """All that decides what a file holds, so that nobody has to remember to raise a version."""
    sources = [*_HERE.glob("*.py"), *_RULES.glob("solver/*.py"), _RULES / "alphabets.py"]
    return b"".join([version("wordfreq").encode(), *map(Path.read_bytes, sorted(sources))])


@cache
def edition() -> bytes:
    """A digest that changes whenever the solver may play differently."""
    return hashlib.sha256(_makers()).digest()


def checked(kind: str, language: str) -> BinaryIO | None:
    """The file, open at the start of its contents, or None unless it is whole and up to date."""
    try:
        file = path_of(kind, language).open("rb")
    except OSError:
        return None
    digest = file.read(_DIGEST_SIZE)
    if digest != hashlib.file_digest(file, lambda: hashlib.sha256(_makers())).digest():
        file.close()
        return None
    file.seek(_DIGEST_SIZE)
    return file


def opened(kind: str, language: str) -> BinaryIO:
    """The file, open at the start of its contents: built if need be, and checked when it is new."""
    path = path_of(kind, language)
    if not path.exists() or _sound.get(path) != _state(path):
        build(kind, language)
        _sound[path] = _state(path)
    file = path.open("rb", buffering=0)
    file.seek(_DIGEST_SIZE)
    return file


def _state(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def is_sound(kind: str, language: str) -> bool:
    if file := checked(kind, language):
        file.close()
    return file is not None


def build(kind: str, language: str) -> None:
    """Make the file unless it is there. Of all a site's workers, one builds one file at a time.

    Another process does the work, which takes seconds and far more memory than its result.
    """
    if is_sound(kind, language):
        return
    path = path_of(kind, language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f"{kind}.lock")):
        if is_sound(kind, language):
            return
        for draft in path.parent.glob(f".*.{kind}.*"):  # Of a process that was killed.
            draft.unlink()
        write(kind, language, _contents(kind, language))


def write(kind: str, language: str, contents: bytes) -> None:
    """Store the file, behind its digest."""
    digest = hashlib.sha256(_makers())
    digest.update(contents)
    with replacing(path_of(kind, language), 0o600) as file:
        file.writelines([digest.digest(), contents])


def _contents(kind: str, language: str) -> bytes:
    done = subprocess.run(
        [sys.executable, "-m", f"{__package__}.building", kind, language],
        cwd=_HERE.parent.parent,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        start_new_session=True,  # Ctrl+C on the server is then no failure to report.
    )
    if done.returncode:
        reason = done.stderr.decode(errors="replace")
        raise ChildProcessError(
            f"Building {language}.{kind} ended with {done.returncode}. {reason}"
        )
    return done.stdout
