"""A race: the same puzzle for all, each on their own board."""

from datetime import datetime, timedelta
from random import Random

from games.models import Game, Puzzle, Room, Round, Seat, SeatResult
from games.play.services import moves
from hangman_site.rules import Status, contests

from . import head_starts, puzzles
from .base import Boards, Format, Proposal
from .boards import new_game


def begin(room: Room, current: Round, typed: Puzzle, now: datetime, random: Random) -> None:
    """Draw the puzzle, and fix the head starts."""
    puzzles.pose_drawn(room, current, typed, now, random)
    current.give_head_starts(head_starts.upcoming(room))


def move(proposal: Proposal) -> moves.Outcome:
    """Play it on the racer's own board."""
    return moves.apply(
        proposal.game, proposal.move, seen=proposal.seen, now=proposal.now, random=proposal.random
    )


def advance(room: Room, current: Round, racers: list[Seat], now: datetime, random: Random) -> bool:
    """Give a board to each racer who has none. It is over when all who are there are done."""
    done = dict(current.games.values_list("seat", "finished_at"))
    if waiting := [seat for seat in racers if seat.pk not in done]:
        aids = head_starts.aids_by_seat(current)
        Game.objects.bulk_create(
            new_game(room, current, now, seat=seat, player_id=seat.player_id, **vars(aids[seat.pk]))
            for seat in waiting
        )
    return any(done.values()) and all(done.get(seat.pk) for seat in racers)


def score(room: Room, current: Round, boards: Boards, now: datetime) -> list[SeatResult]:
    """Each board's points, and the time that it took to solve, or else the whole round's."""
    results = []
    for game, hangman in boards:
        solved_at = game.finished_at if hangman.status is Status.WON else None
        took = ((solved_at or now) - current.started_at) // timedelta(milliseconds=1)
        if game.seat_id:
            results.append(SeatResult(game.seat_id, contests.race_points(hangman), max(0, took)))
    return results


FORMAT = Format(begin, move, advance, score, templates=("race",), has_head_starts=True)
