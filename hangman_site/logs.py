"""One line for each error, with nothing in it that a visitor or a curator typed."""

import logging
import traceback
from pathlib import Path

from django.urls import Resolver404, resolve

PROJECT = ("hangman_site", "games", "sentences")


def _route(path: str) -> str:
    """The path's pattern. It is looked up, for a middleware may fail before Django has done so."""
    try:
        return f"/{resolve(path).route}"
    except Resolver404:
        return "/?"


class SafeFormatter(logging.Formatter):
    """A path may hold a token and an error's message an answer, so neither is written.

    The route, the kind of error and the line of our code that raised it are.
    """

    def format(self, record: logging.LogRecord) -> str:
        parts = [self.formatTime(record), record.levelname, record.name]
        if request := getattr(record, "request", None):
            parts += [
                str(getattr(record, "status_code", "")),
                getattr(request, "method", ""),
                _route(getattr(request, "path_info", "")),
            ]
        else:
            parts.append(" ".join(str(record.msg).split())[:200])  # Without its arguments.
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)
            ours = [
                frame for frame in frames if set(Path(frame.filename).parts[-4:-1]) & set(PROJECT)
            ]
            cause = error.__cause__
            code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)
            parts += [type(error).__name__, code or ""]
            parts += [
                f"at {'/'.join(Path(f.filename).parts[-2:])}:{f.lineno}"
                for f in (ours or frames)[-1:]
            ]
        return " ".join(filter(None, parts))
