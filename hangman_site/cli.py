"""The way in for `manage.py`, `run.py` and the installed `hangman`."""

import gc
import os
import sys

from .environment import DISK_FULL, SetupError


def manage(arguments: list[str] | None = None) -> None:
    """Run a management command. A fault in the setup is one sentence, not a traceback."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hangman_site.settings")
    os.environ.setdefault("HANGMAN_COMMAND", "python manage.py")
    gc.set_threshold(10_000)  # At Python's 700, the collector keeps walking through a long list.
    from django.core.management import execute_from_command_line
    from django.db import DatabaseError

    try:
        execute_from_command_line(arguments)
    except SetupError as error:
        sys.exit(str(error))
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"The database cannot be used: {' '.join(str(error).split())}")
    except BrokenPipeError:  # As in `export_sentences | head`. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        if error.errno not in DISK_FULL or "--traceback" in sys.argv:
            raise
        sys.exit(f"Cannot write {error.filename or 'a file'} ({error.strerror}): make room for it.")


def main() -> None:
    """The installed `hangman`: with no command, it serves."""
    os.environ.setdefault("HANGMAN_COMMAND", "hangman")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    manage(["hangman", *arguments])
