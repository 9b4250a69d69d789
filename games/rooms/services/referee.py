"""What a room does by itself: it notices absence, keeps time and moves its round along.

Every change to a room happens inside `changing`, under the room's lock. Nothing runs on a timer:
a deadline is settled by whoever looks next, be it a page or a stream's watcher.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.dispatch import Signal

from games.models import Player, Room, Seat
from games.rooms.formats import format_of

from . import round_flow
from .places import Place, place_in

#: Unseen for this long, a player blocks nothing; and for this long, the host can be stood in for.
AWAY_AFTER = timedelta(seconds=45)
HOST_AWAY_AFTER = timedelta(minutes=5)
#: How often presence is noted.
PULSE = timedelta(seconds=10)

#: Sent after a commit, so that this process's streams need not wait for their next look.
room_changed = Signal()


@contextmanager
def changing(
    player: Player | None, code: str, now: datetime, random: Random, *, settle: bool = True
) -> Iterator[Place]:
    """Lock the room and bring it up to date; after the block, settle and publish the change."""
    with transaction.atomic():
        place = place_in(player, code, lock=True)
        room = place.room
        if _note_presence(place, now) or room.due_at <= now:
            advance(room, now, random)
        yield place
        if settle:
            advance(room, now, random)
        room.active_at = now
        _publish(room)


def current_place(player: Player | None, code: str, *, now: datetime, random: Random) -> Place:
    """The player's place in the room as it is now. It writes only when something is due."""
    place = place_in(player, code)
    if (
        place.is_member
        and not place.room.closed
        and (place.room.due_at <= now or _is_stale(place, now))
    ):
        with changing(player, code, now, random, settle=False) as place:
            return place
    return place


@transaction.atomic
def note_watching(
    seat_ids: Collection[int], hosted_room_ids: Collection[int], *, now: datetime
) -> None:
    """Note that the players of these seats, and the hosts of these rooms, have a stream open."""
    # A locked row is left for the next pulse, so that this never waits for a move, nor deadlocks.
    seats = Seat.objects.filter(pk__in=seat_ids).select_for_update(no_key=True, skip_locked=True)
    Seat.objects.filter(pk__in=seats.values("pk")).update(seen_at=now)
    rooms = Room.objects.filter(pk__in=hosted_room_ids).select_for_update(
        no_key=True, skip_locked=True
    )
    Room.objects.filter(pk__in=rooms.values("pk")).update(host_seen_at=now)


@transaction.atomic
def settle_due(room_id: int, *, now: datetime, random: Random) -> None:
    """Settle what is due in a room, for a looker who has no place in it."""
    room = Room.quick.by_id(room_id, lock=True)
    if room and room.due_at <= now:
        advance(room, now, random)
        _publish(room)


def _publish(room: Room) -> None:
    room.version += 1
    room.save_state()
    transaction.on_commit(lambda: room_changed.send(Room))


def _is_stale(place: Place, now: datetime) -> bool:
    if place.is_host and now - place.room.host_seen_at > 2 * PULSE:
        return True
    return place.seat is not None and now - place.seat.seen_at > 2 * PULSE


def _note_presence(place: Place, now: datetime) -> bool:
    """Returns whether the player is back from being away."""
    room, seat = place.room, place.seat
    back = (place.is_host and room.host_away) or bool(seat and seat.away)
    if seat and (back or _is_stale(place, now)):
        seat.seen_at, seat.away = now, False
        seat.save_presence()
    if place.is_host:
        room.host_seen_at = now
    return back


def advance(room: Room, now: datetime, random: Random) -> None:
    """Do all that follows from the time and from who is there. The caller holds the room's lock."""
    seats = list(room.seats.taken())
    on_devices = seats if format_of(room).takes_players else []
    _notice_absence(room, on_devices, now)
    present = [seat for seat in seats if not seat.away]
    current = room.round
    if current and not current.ended:
        if not current.paused_at:
            round_flow.advance(room, current, present, now, random)
        current.save()
    absences = [seat.seen_at + AWAY_AFTER for seat in on_devices if not seat.away]
    if not room.host_away:
        absences.append(room.host_seen_at + HOST_AWAY_AFTER)
    next_absence = max(
        min(absences, default=now + HOST_AWAY_AFTER), room.grace_until or now, now + PULSE / 10
    )
    room.due_at = min([next_absence, *(current.deadlines() if current else [])])


def _notice_absence(room: Room, seats: list[Seat], now: datetime) -> None:
    # If nobody looked when it was due, the server may have been down: give all time to reconnect.
    if room.grace_until is None and now - room.due_at > PULSE:
        room.grace_until = now + PULSE
    if room.grace_until is None or room.grace_until <= now:
        room.grace_until = None
        changed = [seat for seat in seats if seat.away != (now - seat.seen_at >= AWAY_AFTER)]
        for seat in changed:
            seat.away = not seat.away
        Seat.objects.bulk_update(changed, ["away"])
    room.host_away = room.host_id is None or now - room.host_seen_at >= HOST_AWAY_AFTER
    if not room.host_away or all(s.away or s.player_id != room.stand_in_id for s in seats):
        room.stand_in = None
