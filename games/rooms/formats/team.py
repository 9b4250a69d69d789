"""A team: one board, on which a few take turns and more vote."""

from collections import Counter
from datetime import datetime
from random import Random

from django.utils.translation import gettext as _

from games.models import Game, Room, Round, Seat, SeatResult, after
from games.play.services.moves import Outcome
from games.play.services.narration import isolated
from hangman_site.rules import Action, Move, Result, Status, contests

from . import puzzles
from .base import Boards, Format, Proposal
from .boards import people_among, play_shared, refuse_shared, results_of, seat_after

MOST_FOR_TURNS = 4


def move(proposal: Proposal) -> Outcome:
    """Play it for whoever has the turn, count it as a vote, or play it for the host."""
    current, seat = proposal.round, proposal.seat
    voting = current.turn_id is None
    if refused := refuse_shared(proposal):
        return refused
    if seat and seat.pk == current.turn_id:
        by = [seat.pk]
    elif seat and voting and proposal.move.action is Action.GUESS:
        return _vote(proposal, seat)
    elif proposal.runs and (voting or seat is None):
        by = []
    elif current.turn:
        return proposal.not_played(_("It is %s’s turn.") % isolated(current.turn.shown_name))
    else:
        return proposal.not_played(_("Vote for a letter, or tell the host your idea."))
    return play(
        proposal.room, current, proposal.game, proposal.move, by, proposal.now, proposal.random
    )


def _vote(proposal: Proposal, seat: Seat) -> Outcome:
    game, seen = proposal.game, proposal.seen
    trial = game.replay()
    # It was meant for a vote that has closed: else those who press late would make a second move.
    if seen is not None and any(made.action is not Action.CLUE for made in trial.moves[seen:]):
        return proposal.not_played(_("That vote came too late. Vote again."))
    result = trial.play(proposal.move)
    if result in (Result.INVALID, Result.DUPLICATE):
        return Outcome(game, game.replay(), proposal.move, result)
    seat.vote = trial.moves[-1].value
    seat.save_vote()
    return proposal.not_played()


def play(
    room: Room, current: Round, game: Game, move: Move, by: list[int], now: datetime, random: Random
) -> Outcome:
    """Make a move in the name of these seats. One that changes the board ends the turn or vote."""
    outcome = play_shared(current, game, move, by, now, random)
    if outcome.changed and move.action is not Action.CLUE:
        room.clear_votes()
        _next_turn(room, current, [seat for seat in room.taken_seats if not seat.away], now)
    return outcome


def play_the_vote(
    room: Room, current: Round, game: Game, seats: list[Seat], now: datetime, random: Random
) -> bool:
    """Play the most chosen letter, by lot among equals. Returns whether anyone had voted.

    Computers never outvote people: their votes only decide between letters that are level.
    """
    tally = Counter(seat.vote for seat in _deciding(seats) if seat.vote)
    if not tally:
        return False
    everyone = Counter(seat.vote for seat in seats)
    support = {letter: (count, everyone[letter]) for letter, count in tally.items()}
    most = max(support.values())
    letter = random.choice(sorted(letter for letter in support if support[letter] == most))
    voters = [seat.pk for seat in seats if seat.vote == letter]
    play(room, current, game, Move(Action.GUESS, letter), voters, now, random)
    return True


def _deciding(seats: list[Seat]) -> list[Seat]:
    """Those whose votes count, and whom the clock is for: the people, if there are any."""
    return people_among(seats) or seats


def _clock(room: Room, present: list[Seat], now: datetime) -> datetime | None:
    """The end of a turn or vote that begins now. One person keeps nobody waiting, so has none."""
    return after(now, room.turn_seconds) if len(_deciding(present)) > 1 else None


def advance(room: Room, current: Round, present: list[Seat], now: datetime, random: Random) -> bool:
    """Pass the turn or close the vote where that is due. It is over with its board."""
    game, late = current.shared_game, current.turn_is_over(now)
    if len(present) > MOST_FOR_TURNS and current.turn_id is None:
        closing = game.in_progress and (late or all(seat.vote for seat in _deciding(present)))
        played = closing and play_the_vote(room, current, game, present, now, random)
        if not played and (late or current.turn_deadline is None):
            current.turn_deadline = _clock(room, present, now)
    elif late or len(present) > MOST_FOR_TURNS or current.turn_id not in {s.pk for s in present}:
        _next_turn(room, current, present, now)
    elif current.turn_deadline is None:  # They may have been alone until now.
        current.turn_deadline = _clock(room, present, now)
    return not game.in_progress


def _next_turn(room: Room, current: Round, present: list[Seat], now: datetime) -> None:
    if len(present) > MOST_FOR_TURNS or not present:
        current.turn = None
    elif current.turn_id is None:
        current.turn = present[(current.number - 1) % len(present)]
    else:
        current.turn = seat_after(current.turn_id, present)
    current.turn_deadline = _clock(room, present, now)


def score(room: Room, current: Round, boards: Boards, now: datetime) -> list[SeatResult]:
    """What each was credited with, and for a win a bonus for all who are there."""
    points = current.points_credited()
    if any(hangman.status is Status.WON for __, hangman in boards):
        points.update({seat.pk: contests.TEAM_WIN for seat in room.seats.present()})
    return results_of(points)


FORMAT = Format(puzzles.pose_drawn, move, advance, score, templates=("team",), shares_board=True)
