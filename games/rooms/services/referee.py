"""What a room does by itself: it keeps time and moves its round along.

Every change to a room happens inside `changing`, under the room's lock. Nothing runs on a timer:
a deadline is settled by whoever looks next, be it a page or a stream's watcher.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from random import Random
from typing import NamedTuple

from django.db import transaction
from django.dispatch import Signal

from games.common.errors import NotFound
from games.common.write_lock import can_write_soon
from games.models import BoardProgress, Game, Player, Room
from games.rooms.formats import format_of
from games.rooms.formats.boards import people_among

from . import computer_moves, presence, round_flow
from .places import Place, place_in

#: Sent after a commit, so that this process's streams need not wait for their next look.
#: Its `own_move` is an `OwnMove`, or None for any other change.
room_changed = Signal()


class OwnMove(NamedTuple):
    """A version of a room that differs from the one before only in how far one seat's board is."""

    room_id: int
    version: int
    seat_id: int | None
    progress: BoardProgress


@contextmanager
def changing(
    player: Player | None, code: str, now: datetime, random: Random, *, settle: bool = True
) -> Iterator[Place]:
    """Lock the room and bring it up to date; after the block, settle and publish the change."""
    with transaction.atomic():
        place = place_in(player, code, lock=True)
        room = place.room
        if was_due := presence.note(place, now) or is_due(room, now):
            bring_up_to_date(place, now, random)
        yield place
        if settle:
            room.forget_seats()
            bring_up_to_date(place, now, random)
        room.active_at = now
        _publish(room, None if was_due else place.only_change)


def current_place(player: Player | None, code: str, *, now: datetime, random: Random) -> Place:
    """The player's place in the room as it is now. It writes only when something is due."""
    place = place_in(player, code)
    if not place.is_member or place.room.closed:
        return place
    if (is_due(place.room, now) or presence.is_stale(place, now)) and can_write_soon():
        with changing(player, code, now, random, settle=False) as place:
            return place
    return place


def current_room(room_id: int, *, now: datetime, random: Random) -> Room:
    """As `current_place`, for a looker who has no place in the room, and is not noted as there."""
    room = Room.quick.by_id(room_id)
    if room and not room.closed and is_due(room, now) and can_write_soon():
        settle_due(room_id, now=now, random=random)
        room = Room.quick.by_id(room_id)
    if room is None:
        raise NotFound
    Room.quick.load_round_and_seat(room, None)
    return room


@transaction.atomic
def settle_due(room_id: int, *, now: datetime, random: Random) -> None:
    """Settle what is due in a room, for a looker who has no place in it."""
    room = Room.quick.by_id(room_id, lock=True)
    if room and is_due(room, now):
        advance(room, now, random)
        _publish(room)


def _publish(room: Room, only_change: Game | None = None) -> None:
    room.version += 1
    room.save_state()
    own_move = None
    if game := only_change:
        progress = BoardProgress(game.status, game.percent_open, game.misses)
        own_move = OwnMove(room.pk, room.version, game.seat_id, progress)
    transaction.on_commit(lambda: room_changed.send(Room, own_move=own_move))


def is_due(room: Room, now: datetime) -> bool:
    """Whether something needs settling, as it also does after the clock was set back."""
    set_back = now < room.active_at - presence.PULSE or room.due_at > now + presence.HOST_AWAY_AFTER
    return room.due_at <= now or set_back or round_flow.has_too_long(room, now)


def bring_up_to_date(place: Place, now: datetime, random: Random) -> None:
    """As `advance`, and what the member had read of their board and their vote follows."""
    advance(place.room, now, random)
    place.forget_game()
    place.seat = next((seat for seat in place.room.taken_seats if seat == place.seat), place.seat)


def advance(room: Room, now: datetime, random: Random) -> None:
    """Do all that follows from the time and from who is there. The caller holds the room's lock."""
    seats = room.taken_seats
    on_devices = people_among(seats) if format_of(room).takes_players else []
    presence.notice_absence(room, on_devices, now)
    current, round_time = room.round, presence.round_time(on_devices, now)
    if current and not current.ended:
        if not current.paused_at:
            round_flow.shorten_deadlines(room, current, now)
            present = [seat for seat in seats if not seat.away]
            computer_moves.make_due(room, current, present, round_time, random)
            round_flow.advance(room, current, present, round_time, random)
            computer_moves.plan(room, current, present, current.clock(round_time), random)
        current.save_whole()
        if turn := next((seat for seat in seats if seat.pk == current.turn_id), None):
            current.turn = turn
    deadlines = current.deadlines() if current and round_time == now else []
    room.due_at = min([presence.next_check(room, on_devices, now), *deadlines])
    room.active_at = min(room.active_at, now)
