"""The host's say in head starts. A change holds from the next round that begins."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from random import Random
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.common.errors import NotFound, Refused
from games.models import Player, Room, Seat
from games.rooms.formats import format_of, head_starts
from hangman_site.rules import NO_HEAD_START, HeadStart

from .places import Place
from .referee import changing


class Entry(NamedTuple):
    seat: Seat
    #: In the next round, and in the one that is running, if one is.
    upcoming: HeadStart
    running: HeadStart | None


def room_of(place: Place) -> Room:
    """The room, for its host, if it is of a kind that has head starts. Else it is `NotFound`."""
    room = place.hosted()
    if not format_of(room).has_head_starts:
        raise NotFound
    return room


def entries(room: Room) -> list[Entry]:
    """Each taken seat with its head start, in the order of joining."""
    upcoming, current = head_starts.upcoming(room), room.round
    running = current.given_head_starts() if current and not current.ended else None
    return [
        Entry(
            seat,
            upcoming.get(seat.pk, NO_HEAD_START),
            None if running is None else running.get(seat.pk, NO_HEAD_START),
        )
        for seat in room.seats.taken()
    ]


@contextmanager
def _hosting(host: Player | None, code: str, now: datetime, random: Random) -> Iterator[Room]:
    with changing(host, code, now, random) as place:
        room = room_of(place)
        if room.closed:
            raise Refused(_("This room has ended."))
        yield room


def give(
    host: Player | None,
    code: str,
    seat_id: int,
    head_start: HeadStart | None,
    *,
    now: datetime,
    random: Random,
) -> None:
    """Set a seat's head start, which "Keep it close" then leaves alone. None hands it back.

    Only the host can. A seat that has left is `Refused`.
    """
    with _hosting(host, code, now, random) as room:
        # Taking a head start away must not bar the seat from "Keep it close" later on.
        is_chosen = head_start is not None and (room.keep_close or any(head_start))
        stored = head_start._asdict() if head_start is not None and is_chosen else None
        if not room.seats.taken().filter(pk=seat_id).update(head_start=stored):
            raise Refused(_("That player is no longer in the room."))


def set_keep_close(
    host: Player | None, code: str, on: bool, *, now: datetime, random: Random
) -> None:
    """Switch "Keep it close", which goes by all the rounds so far. Only the host can."""
    with _hosting(host, code, now, random) as room:
        room.keep_close = on
        room.save(update_fields=["keep_close"])
