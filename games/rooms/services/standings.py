"""Ending a round, and the standings that the rounds add up to."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from games.models import Game, Room, Round, Seat, rows
from hangman_site.rules import contests


class Standing(NamedTuple):
    """All that everyone in a room may know of one seat. It holds no letter."""

    seat: int
    player: int | None
    name: str
    place: int
    points: int
    #: What the round that has just ended added.
    gained: int
    away: bool
    #: The status of their own board in this round, or "" without one.
    status: str
    percent_open: int
    misses: int
    has_turn: bool
    voted: bool


def _credited(current: Round) -> Counter[int]:
    earned: Counter[int] = Counter()
    for seats, points in current.credits:
        earned.update(dict.fromkeys(seats, points))
    return earned


def standings(room: Room) -> list[Standing]:
    """The seats by their points in this match. Where the host wants it, speed breaks ties."""
    current = room.round
    points = _credited(current) if current and not current.ended else Counter()
    time: Counter[int] = Counter()
    if current and (current.number > 1 or current.ended):
        ended = room.rounds.filter(match=room.match, state=Round.State.ENDED)
        for seat, earned, took in chain.from_iterable(ended.values_list("results", flat=True)):
            points[seat] += earned
            time[seat] += took if room.speed_counts else 0
    gained = {seat: earned for seat, earned, _ in current.results} if current else {}
    progress = (
        rows.values(Game, ("seat", "status", "percent_open", "misses"), round=current.pk)
        if current
        else []
    )
    boards = {seat: (status, percent, misses) for seat, status, percent, misses in progress}
    turn = current.turn_id if current and not current.ended else None

    def score(seat: int) -> tuple[int, int]:
        return -points[seat], time[seat] if points[seat] else 0

    taken = rows.values(Seat, ("id", "player", "name", "away", "vote"), room=room.pk, removed=False)
    seats = sorted(taken, key=lambda seat: (score(seat[0]), seat[0]))
    places = contests.places([score(seat[0]) for seat in seats])
    return [
        Standing(
            pk,
            player,
            name,
            place,
            points[pk],
            gained.get(pk, 0),
            bool(away),
            *boards.get(pk, ("", 0, 0)),
            pk == turn,
            bool(vote),
        )
        for place, (pk, player, name, away, vote) in zip(places, seats, strict=True)
    ]


def tally(room: Room) -> list[tuple[str, int]]:
    """The letters that have votes, the most chosen first."""
    votes = Counter(
        room.seats.taken().filter(away=False).exclude(vote="").values_list("vote", flat=True)
    )
    return sorted(votes.items(), key=lambda pair: (-pair[1], pair[0]))
