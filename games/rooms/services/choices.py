"""What a room's rounds are drawn from, which its host may change between them.

A round and its games keep their own copy of the puzzle and the rules, so no earlier one changes.
"""

from datetime import datetime
from random import Random

from django.utils.translation import gettext as _

from games.common.errors import Refused
from games.models import Player, Room
from games.rooms.formats import format_of, puzzles
from sentences.models import Collection

from .referee import changing


def why_not_change(room: Room) -> str:
    """Why the host cannot change the puzzles just now, or "" if they can."""
    if room.closed:
        return _("This room has ended.")
    if room.puzzles:
        return _("This room plays your own list, in its language and by its rules.")
    if room.round and not room.round.ended:
        return _("Wait until this round is over, or end it.")
    return ""


def change(
    host: Player | None,
    code: str,
    *,
    mode: str,
    language: str,
    collection: Collection | None,
    now: datetime,
    random: Random,
) -> None:
    """Play the coming rounds at this level, in this language and from this collection.

    Only the host can. It is `Refused` during a round and for a room with a list of its own, and
    where the library has nothing that fits, unless people type the room's secrets.
    """
    with changing(host, code, now, random) as place:
        room = place.hosted()
        if reason := why_not_change(room):
            raise Refused(reason)
        room.mode, room.language, room.collection = mode, language, collection
        if format_of(room).needs_library:
            puzzles.pool_of(room, now)
        room.save(update_fields=["mode", "language", "collection"])
