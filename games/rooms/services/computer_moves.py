"""What computer players do in a round. The caller holds the room's lock.

A computer that has a move to make has a deadline on the round. The referee calls `make_due` and
then `plan` whenever it looks, so a move needs no timer, and is made once whoever looks.
"""

from datetime import datetime, timedelta
from random import Random

from games.models import Game, Room, Round, Seat
from games.rooms.formats import format_of
from games.rooms.formats.base import Proposal
from games.rooms.formats.boards import people_among
from hangman_site.rules import Action, Move
from hangman_site.rules.computers import STRENGTHS, chances_on
from sentences.lexicon import loaded_solver

from . import presence

#: The seconds for a move once no person is left in the race.
HURRIED = 0.25
#: On a shared board people wait for each move, so it takes this share of the usual time.
SHARED_PACE = 0.4
#: A page without a stream looks only now and then, so a look also makes the moves that fell due
#: within this time. That bounds the work under the lock, and what an outage gives a computer.
CATCH_UP = timedelta(seconds=2)


def make_due(
    room: Room, current: Round, present: list[Seat], now: datetime, random: Random
) -> None:
    """Make each move whose time has come, as a person's is made: through the room's format.

    Once all the people have voted, so do the computers, whatever time they had left.
    """
    deadlines = current.computer_deadlines
    if not deadlines or not presence.has_people(room, present, now):
        return
    until = min(now, current.deadline or now)
    people = people_among(present)
    last_call = bool(people) and all(seat.vote for seat in people)
    waiting, pace = _to_move(room, current, present)
    for seat in waiting:
        if seat.pk not in deadlines or (deadlines[seat.pk] > until and not last_call):
            continue
        at = min(max(deadlines.pop(seat.pk), until - CATCH_UP), until)
        if format_of(room).shares_board:
            _move(room, current, seat, current.shared_game, now, random)
        elif game := Game.quick.of_seat(current.pk, seat.pk):
            while at <= until and game.in_progress:
                _move(room, current, seat, game, at, random)
                at += _pause(seat, pace, random)
            deadlines[seat.pk] = at
    current.computer_deadlines = deadlines


def plan(room: Room, current: Round, present: list[Seat], now: datetime, random: Random) -> None:
    """Give a deadline to each computer that has a move to make, and to no other.

    One that is running stays, unless it is further off than a pause can be: the people have
    finished meanwhile, or the clock was set back.
    """
    running, planned = current.computer_deadlines, {}
    if presence.has_people(room, present, now):
        waiting, pace = _to_move(room, current, present)
        for seat in waiting:
            longest = HURRIED if pace is None else pace * STRENGTHS[seat.strength].seconds[1]
            at = running.get(seat.pk) or now + _pause(seat, pace, random)
            planned[seat.pk] = min(at, now + timedelta(seconds=longest))
    if planned:
        loaded_solver(current.language)  # So that it is there by the time of the move.
    current.computer_deadlines = planned


def _to_move(room: Room, current: Round, present: list[Seat]) -> tuple[list[Seat], float | None]:
    """The computers that have a move to make, and their pace. None is in a hurry."""
    computers = [seat for seat in present if seat.is_computer]
    if not (computers and current.playing):
        return [], 1
    if format_of(room).shares_board:
        if current.turn_id:
            return [seat for seat in computers if seat.pk == current.turn_id], SHARED_PACE
        return [seat for seat in computers if not seat.vote], SHARED_PACE
    boards = Game.quick.progress_by_seat(current.pk)
    racing = [seat for seat in present if seat.pk in boards and boards[seat.pk].in_progress]
    waiting = [seat for seat in racing if seat.is_computer]
    people_wait = len(present) > len(computers) and len(racing) == len(waiting)
    return waiting, None if people_wait else 1


def _pause(seat: Seat, pace: float | None, random: Random) -> timedelta:
    seconds = HURRIED if pace is None else pace * STRENGTHS[seat.strength].pause(random)
    return timedelta(seconds=seconds)


def _move(
    room: Room, current: Round, seat: Seat, game: Game, now: datetime, random: Random
) -> None:
    chances = chances_on(game.replay(), loaded_solver(game.language))
    move = Move(Action.GUESS, STRENGTHS[seat.strength].pick(chances, random))
    format_of(room).move(Proposal(room, current, game, move, None, seat, False, now, random))
