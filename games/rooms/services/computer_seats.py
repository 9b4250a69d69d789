"""Seating computer players. The host takes one out as any other, by `seating.remove`."""

from datetime import datetime
from random import Random
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from games.common import names
from games.common.errors import Refused
from games.models import MAX_NAME_LENGTH, Player, Room, Seat, defaults
from games.rooms.formats import format_of
from hangman_site.rules import DEFAULT_LANGUAGE
from hangman_site.rules.computers import DEFAULT_STRENGTH, STRENGTHS
from sentences.lexicon import loaded_solver

from . import host_commands, seating
from .referee import changing

MAX_COMPUTERS = 5
RACE_ROUNDS = 3


def why_not_seat(room: Room) -> str:
    """Why this room takes no further computer, or "" if it does."""
    if room.closed:
        return _("This room has ended.")
    if not format_of(room).takes_players:
        return _("This room is played on one screen, so no computer joins it.")
    if room.school_class_id and format_of(room).shares_board:
        return _("This board counts in the class’s results, so no computer plays on it.")
    seats = Seat.quick.roster(room.pk)
    if sum(bool(seat.strength) for seat in seats) >= MAX_COMPUTERS:
        return _("A room has at most %d computer players.") % MAX_COMPUTERS
    if len(seats) >= seating.MAX_SEATS:
        return _("This room is full: it has %d players.") % seating.MAX_SEATS
    return ""


def has_one_person(room: Room) -> bool:
    """Whether one person is playing with computers, and with nobody else."""
    strengths = [seat.strength for seat in Seat.quick.roster(room.pk)]
    return strengths.count("") == 1 and len(strengths) > 1


def seat_computer(
    host: Player | None,
    code: str,
    strength: str = DEFAULT_STRENGTH,
    *,
    now: datetime,
    random: Random,
) -> Seat:
    """Seat a computer of one of `STRENGTHS`, in a locked room and during a round too.

    Only the host can. A sixth is `Refused`, and so is one in a room that is full or seats none.
    """
    with changing(host, code, now, random) as place:
        room = place.hosted()
        if reason := why_not_seat(room):
            raise Refused(reason)
        wanted = defaults.COMPUTER % {"strength": STRENGTHS[strength].name}
        taken = {seat.name_key for seat in room.taken_seats}
        name = names.unlike(wanted[:MAX_NAME_LENGTH], taken, MAX_NAME_LENGTH)
        loaded_solver(room.language)  # So that it is there by the first move.
        return room.seats.create(
            strength=strength, name=name, name_key=names.name_key(name), seen_at=now
        )


@transaction.atomic
def race_the_computer(
    player: Player,
    strength: str = DEFAULT_STRENGTH,
    *,
    now: datetime,
    random: Random,
    **choices: Any,
) -> Room:
    """A race between this player, who hosts it, and one computer, with its first round begun.

    `choices` are as `open_room` takes them. With nothing to play, it is `Refused`.
    """
    choices = {"language": DEFAULT_LANGUAGE, "round_count": RACE_ROUNDS, **choices, "kind": "race"}
    room = seating.open_room(player, now=now, random=random, **choices)
    seating.join(player, room.code, defaults.YOU, now=now, random=random)
    seat_computer(player, room.code, strength, now=now, random=random)
    host_commands.start(player, room.code, now=now, random=random)
    room.refresh_from_db()
    return room
