"""Who is there, and who is away.

A player is away once the other players have been heard from for 45 s without them. So when nobody
is heard from, be it that the server was down or the Wi-Fi, nobody is away, and the round waits.
All of this is about people: a computer player is never heard from, and never away.
"""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Max

from games.models import Room, Seat

from .places import Place

#: Unseen for this long, a player blocks nothing; and for this long, the host can be stood in for.
AWAY_AFTER = timedelta(seconds=45)
HOST_AWAY_AFTER = timedelta(minutes=5)
#: How often a stream notes its player's presence. A page without one does so a little less often.
PULSE = timedelta(seconds=10)
STALE_AFTER = timedelta(seconds=12)
#: With no sign of any player for longer than this, the room is silent.
SILENT_AFTER = 2 * PULSE


def is_stale(place: Place, now: datetime) -> bool:
    """Whether this member's presence is due to be noted again."""
    if place.is_host and abs(now - place.room.host_seen_at) > STALE_AFTER:
        return True
    return place.seat is not None and abs(now - place.seat.seen_at) > STALE_AFTER


def note(place: Place, now: datetime) -> bool:
    """Note that this member is here. Returns whether they are back from being away."""
    room, seat = place.room, place.seat
    back = (place.is_host and room.host_away) or bool(seat and seat.away)
    if seat and (back or is_stale(place, now)):
        if now - seat.seen_at > SILENT_AFTER:
            end_silence(room, now)
        seat.seen_at, seat.away = now, False
        seat.save_presence()
    if place.is_host:
        back = back or not _host_is_there(room, now)  # Computers may have waited for them.
        room.host_seen_at = now
    return back


def has_people(room: Room, present: list[Seat], now: datetime) -> bool:
    """Whether computers have anyone to play for: a person in a seat, or a host who is watching."""
    return any(not seat.is_computer for seat in present) or _host_is_there(room, now)


def _host_is_there(room: Room, now: datetime) -> bool:
    return now - room.host_seen_at < AWAY_AFTER


@transaction.atomic
def note_watching(
    seat_ids: Collection[int], hosted_room_ids: Collection[int], *, now: datetime
) -> None:
    """Note that the players of these seats, and the hosts of these rooms, have a stream open."""
    # A locked row is left for the next pulse, so that this never waits for a move, nor deadlocks.
    rooms = Room.objects.select_for_update(no_key=True, skip_locked=True)
    watching = Seat.objects.filter(pk__in=seat_ids)
    unheard = set(watching.filter(seen_at__lt=now - SILENT_AFTER).values_list("room", flat=True))
    for room in rooms.filter(pk__in=unheard):
        end_silence(room, now)
        room.save_state()
        unheard.remove(room.pk)
    seats = watching.exclude(room__in=unheard).select_for_update(no_key=True, skip_locked=True)
    Seat.objects.filter(pk__in=seats.values("pk")).update(seen_at=now)
    hosted = rooms.filter(pk__in=hosted_room_ids)
    Room.objects.filter(pk__in=hosted.values("pk")).update(host_seen_at=now)


def end_silence(room: Room, now: datetime) -> None:
    """A player is heard from. If nobody was for a while, give the others time to reconnect.

    After 45 s or more, the clocks also get that time back. The caller holds the room's lock.
    """
    seats = room.seats.taken().people()
    heard_at = seats.aggregate(latest=Max("seen_at"))["latest"]
    if heard_at is None or now - heard_at <= SILENT_AFTER:
        return
    if not _in_grace(room, now):
        seats.filter(seen_at__lte=heard_at - AWAY_AFTER).update(away=True)
    room.grace_until, room.due_at = now + AWAY_AFTER, now
    if now - heard_at >= AWAY_AFTER and room.round and room.round.deadlines():
        room.round.postpone(now - heard_at)
        room.round.save()


def round_time(seats: list[Seat], now: datetime) -> datetime:
    """The time by the round's clocks: now or, if all have been unseen for 45 s, when they went."""
    heard_at = _heard_at(seats, now)
    return heard_at if now - heard_at >= AWAY_AFTER else now


def notice_absence(room: Room, seats: list[Seat], now: datetime) -> None:
    """Mark who is away and who is back, the host too."""
    _forget_the_future(room, seats, now)
    heard_at, in_grace = _heard_at(seats, now), _in_grace(room, now)

    def is_away(seat: Seat) -> bool:
        return heard_at - seat.seen_at >= AWAY_AFTER and (seat.away or not in_grace)

    changed = [seat for seat in seats if seat.away != is_away(seat)]
    for seat in changed:
        seat.away = not seat.away
        seat.save_presence()
    unseen = now - room.host_seen_at >= HOST_AWAY_AFTER
    room.host_away = room.host_id is None or (unseen and (room.host_away or not in_grace))
    if not room.host_away or all(s.away or s.player_id != room.stand_in_id for s in seats):
        room.stand_in = None
    if not in_grace:
        room.grace_until = None


def next_check(room: Room, seats: list[Seat], now: datetime) -> datetime:
    """When someone may next turn out to be away."""
    times = [now + HOST_AWAY_AFTER if room.host_away else room.host_seen_at + HOST_AWAY_AFTER]
    if now - _heard_at(seats, now) <= SILENT_AFTER:
        times += [seat.seen_at + AWAY_AFTER for seat in seats if not seat.away]
    return max(min(times), room.grace_until or now, now + PULSE / 5)


def _heard_at(seats: list[Seat], now: datetime) -> datetime:
    return max((seat.seen_at for seat in seats), default=now)


def _in_grace(room: Room, now: datetime) -> bool:
    return room.grace_until is not None and now < room.grace_until


def _forget_the_future(room: Room, seats: list[Seat], now: datetime) -> None:
    """After the clock was set back, whatever seems yet to happen has just happened."""
    room.host_seen_at = min(room.host_seen_at, now)
    room.grace_until = room.grace_until and min(room.grace_until, now + AWAY_AFTER)
    ahead = [seat for seat in seats if seat.seen_at > now + PULSE]
    for seat in ahead:
        seat.seen_at = now - AWAY_AFTER if seat.away else now
        seat.save_presence()
