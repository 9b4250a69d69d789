"""Opening a room, and who is in it."""

from collections.abc import Collection
from datetime import datetime
from random import Random
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from games.common import names
from games.common.errors import NotFound, Refused
from games.models import AVATARS, MAX_NAME_LENGTH, Game, Player, Pupil, Room, Round, Seat
from games.models.seats import SeatQuerySet
from games.rooms.formats import format_of

from . import presence, round_flow
from .places import Place
from .referee import changing

MAX_SEATS = 100


@transaction.atomic
def open_room(
    host: Player, *, teams: int = 2, now: datetime, random: Random, **choices: Any
) -> Room:
    """A new room with the host's `choices`, which are `Room`'s fields. No lock limits them.

    A choice of puzzles that matches none is `Refused`.
    """
    room = Room(host=host, host_seen_at=now, due_at=now, active_at=now, **choices)
    while not room.code or Room.objects.filter(code=room.code).exists():
        room.code = names.new_code(random)
    room.save()
    format_of(room).prepare(room, teams, now)
    return room


@transaction.atomic
def remove_rooms(ids: Collection[int]) -> None:
    """Delete rooms with their seats and reports. Those who played keep their finished games."""
    rooms = Room.objects.filter(pk__in=ids)
    list(rooms.order_by("pk").select_for_update().values_list("pk"))
    owned = Game.objects.finished().exclude(player=None)
    owned.filter(round__room__in=ids).update(round=None, seat=None)
    rooms.delete()


def why_not_join(place: Place) -> str:
    """Why this visitor cannot take a seat, or "" if they can."""
    room = place.room
    if room.closed:
        return _("This room has ended. Ask the host for a new code.")
    if place.removed:
        return _("The host has removed you from this room. If they undo that, reload this page.")
    if not format_of(room).takes_players:
        return _("This room is played on one screen, so nobody joins it. Call out your letters!")
    if room.locked and not place.is_host:
        return _("This room is locked. Ask the host to unlock it.")
    if room.seats.taken().count() >= MAX_SEATS:
        return _("This room is full: it has %d players.") % MAX_SEATS
    return ""


def pupil_at(place: Place) -> Pupil | None:
    """The visitor as a pupil, if the room is their class's."""
    if place.player is None or place.room.school_class_id is None:
        return None
    pupils = Pupil.objects.filter(school_class=place.room.school_class_id)
    return pupils.filter(player=place.player).first()


def join(
    player: Player, code: str, name: str, avatar: str = "", *, now: datetime, random: Random
) -> Seat:
    """Take a seat, or keep the one that the player has. A late joiner gets the running round.

    A bad or taken name is a `ValidationError`; a room that takes nobody is `Refused`. A class's
    room takes its host, and its pupils under their own names. The default avatar is a free one.
    """
    with changing(player, code, now, random) as place:
        if place.seat:
            return place.seat
        if reason := why_not_join(place):
            raise Refused(reason)
        taken = set(place.room.seats.taken().values_list("name_key", flat=True))
        if pupil := pupil_at(place):
            name = names.unlike(pupil.short_name, taken, MAX_NAME_LENGTH)
        elif place.room.school_class_id and not place.is_host:
            raise Refused(_("This room is for a class. Type the code on your card."))
        elif place.room.friendly_names:
            name = names.friendly_name(taken, random)
        else:
            name = names.check_name(name)
        if names.name_key(name) in taken:
            raise ValidationError(
                _(
                    "Someone here has that name. Pick another or, if it is you, ask the "
                    "host for a seat code."
                )
            )
        presence.end_silence(place.room, now)
        return place.room.seats.create(
            player=player, name=name, name_key=names.name_key(name), avatar=avatar, seen_at=now
        )


def choose_avatar(
    player: Player | None, code: str, avatar: str, *, now: datetime, random: Random
) -> None:
    """Give the player's seat this one of `AVATARS`. Several may have the same."""
    with changing(player, code, now, random) as place:
        if place.seat is None:
            raise NotFound
        if avatar not in AVATARS:
            raise Refused(_("Pick one of the animals shown."))
        place.seat.avatar = avatar
        place.seat.save(update_fields=["avatar"])


def _seat(seats: SeatQuerySet, seat_id: int) -> Seat:
    seat = seats.filter(pk=seat_id).first()
    if seat is None:
        raise Refused(_("That player is no longer in the room."))
    return seat


def remove(host: Player | None, code: str, seat_id: int, *, now: datetime, random: Random) -> None:
    """Take a player out until they are let back in, or a computer for good. Only the host can."""
    with changing(host, code, now, random) as place:
        seat = _seat(place.hosted().seats.removable(), seat_id)
        if seat.player_id == place.room.host_id:  # The host may stop playing, and join again.
            seat.player = None
        seat.removed, seat.claim_code = True, ""
        seat.save()


def restore(host: Player | None, code: str, seat_id: int, *, now: datetime, random: Random) -> None:
    """Undo a removal: the player has their seat, points and board again. Only the host can."""
    with changing(host, code, now, random) as place:
        seats = place.hosted().seats
        seat = seats.restorable().filter(pk=seat_id).first()
        if seat is None:
            return
        taken = set(seats.taken().values_list("name_key", flat=True))
        if len(taken) >= MAX_SEATS:
            raise Refused(_("This room is full: it has %d players.") % MAX_SEATS)
        if seat.name_key in taken:
            seat.name = names.unlike(seat.name, taken, MAX_NAME_LENGTH)
            seat.name_key = names.name_key(seat.name)
        presence.end_silence(place.room, now)
        seat.removed, seat.vote, seat.seen_at, seat.away = False, "", now, False
        seat.save()


def rename(seat: Seat, name: str) -> None:
    """Give the seat this name, with a number if another has it. The caller has locked its room."""
    others = Seat.objects.filter(room=seat.room_id).taken().exclude(pk=seat.pk)
    seat.name = names.unlike(name, set(others.values_list("name_key", flat=True)), MAX_NAME_LENGTH)
    seat.name_key = names.name_key(seat.name)
    seat.save(update_fields=["name", "name_key"])
    Room.objects.filter(pk=seat.room_id).update(version=F("version") + 1)


def was_moved(place: Place) -> bool:
    """Whether this visitor has no seat because a seat code took it to another device."""
    if place.player is None or place.seat is not None:
        return False
    return place.room.seats.taken().filter(moved_from=place.player).exists()


def offer_seat(
    host: Player | None, code: str, seat_id: int, *, now: datetime, random: Random
) -> str:
    """A code that moves this seat to whichever device it is typed on, once.

    Only the host gets it. In a class's room it is `Refused`, for results follow the seat.
    """
    with changing(host, code, now, random) as place:
        seat = _seat(place.hosted().seats.removable().people(), seat_id)
        if place.room.school_class_id:
            raise Refused(_("A pupil’s card gives them their seat on any device."))
        seat.claim_code = seat.claim_code or names.new_code(random)
        seat.save()
        return seat.claim_code


def claim_seat(player: Player, code: str, typed: str, *, now: datetime, random: Random) -> Seat:
    """Move a seat, with its points and boards, to this player. It works in a locked room too."""
    with changing(player, code, now, random) as place:
        if place.removed or place.room.closed:
            raise Refused(why_not_join(place))
        offered = place.room.seats.taken().exclude(claim_code="")
        seat = offered.filter(claim_code=names.read_code(typed)).first()
        if seat is None:
            raise ValidationError(_("That is no seat code of this room. Ask the host for it."))
        presence.end_silence(place.room, now)
        if seat.player_id != player.pk:
            seat.moved_from_id = seat.player_id
        if place.room.round and seat.player_id in place.room.round.insiders:
            place.room.round.insiders.append(player.pk)  # They know the secret that they wrote.
        # A stopgap seat that they took meanwhile makes way.
        place.room.seats.filter(player=player).exclude(pk=seat.pk).update(player=None, removed=True)
        seat.player, seat.claim_code, seat.seen_at, seat.away = player, "", now, False
        seat.save()
        seat.games.update(player=player)
        return seat


def set_locked(
    host: Player | None, code: str, locked: bool, *, now: datetime, random: Random
) -> None:
    """Keep new players out, or let them in again. Only the host can."""
    with changing(host, code, now, random) as place:
        place.hosted().locked = locked


def close(host: Player | None, code: str, *, now: datetime, random: Random) -> None:
    """End the room for everyone, and its round with it. Only the host can."""
    with changing(host, code, now, random) as place:
        room = place.hosted()
        room.closed = True
        if room.round and room.round.playing:
            round_flow.end_round(room, room.round, now)
        elif room.round and not room.round.ended:  # Its secret was never approved.
            room.round.state, room.round.insiders = Round.State.SKIPPED, []
            room.round.save()


def take_over(player: Player | None, code: str, *, now: datetime, random: Random) -> None:
    """Run the rounds until the host is back, once they have been away for 5 minutes."""
    with changing(player, code, now, random) as place:
        if place.seat is None:
            raise NotFound
        if not place.may_take_over and not place.runs:
            raise Refused(_("Someone is running this room already."))
        place.room.stand_in_id = place.seat.player_id
