"""What several formats do with boards and turns."""

from collections import Counter
from dataclasses import replace
from datetime import datetime
from random import Random

from django.utils.translation import gettext as _

from games.models import Game, Room, Round, Seat, SeatResult, Venue
from games.play.services import moves
from hangman_site.rules import Action, Move, contests

from .base import Proposal


def new_game(room: Room, current: Round, now: datetime, **owner: object) -> Game:
    """An unsaved game of the round. It earns the room's points, and none of a player's own."""
    level = replace(room.level, setup=current.setup, seconds=None, points=0)
    return Game.of(
        current.puzzle, level, venue=Venue.ROOM, round=current, started_at=now, **room.look, **owner
    )


def people_among(seats: list[Seat]) -> list[Seat]:
    """These seats without the computer players."""
    return [seat for seat in seats if not seat.is_computer]


def seat_after(seat_id: int | None, seats: list[Seat]) -> Seat | None:
    """The next of these seats round the table."""
    return next((seat for seat in seats if seat.pk > (seat_id or 0)), seats[0] if seats else None)


def refuse_shared(proposal: Proposal) -> moves.Outcome | None:
    """The outcome of a move that no shared board takes: a resend, or giving up for everyone."""
    seen = proposal.seen
    if seen is not None and proposal.game.replay().made_since(seen, proposal.move):
        return proposal.not_played()
    if proposal.move.action is Action.GIVE_UP:
        return proposal.not_played(_("Only the host ends a shared round."))
    return None


def play_shared(
    current: Round, game: Game, move: Move, by: list[int], now: datetime, random: Random
) -> moves.Outcome:
    """Make a move on the shared board, and credit these seats with it."""
    outcome = moves.apply(game, move, now=now, random=random)
    if outcome.changed:
        current.credit(by, contests.turn_points(outcome.hangman.turns[-1]))
    return outcome


def results_of(points: Counter[int]) -> list[SeatResult]:
    """Points by seat as the results of a shared board, on which nobody is faster."""
    return [SeatResult(seat, earned, milliseconds=0) for seat, earned in points.items()]
