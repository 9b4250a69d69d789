"""How each kind of room is played: a module for each row of `KINDS`, under that row's key.

All of it runs under the room's lock, which `referee.changing` takes.
"""

from importlib import import_module

from games.models import KINDS, Room

from .base import Format

FORMATS: dict[str, Format] = {kind: import_module(f"{__name__}.{kind}").FORMAT for kind in KINDS}


def format_of(room: Room) -> Format:
    """How this room is played."""
    return FORMATS[room.kind]
