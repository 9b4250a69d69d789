"""The points and places of each of a room's matches."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from games.models import Game, Room, Round, Seat
from games.rooms.formats import format_of
from hangman_site.rules import contests


class Score(NamedTuple):
    """What one player or team made of a match."""

    seat: int
    name: str
    removed: bool
    #: None for a player who was removed without finishing its latest round.
    place: int | None
    #: The points of each round, or None where they had no part in it.
    by_round: list[int | None]
    points: int


class Match(NamedTuple):
    number: int
    rounds: list[Round]
    #: The best first.
    scores: list[Score]


def matches_of(room: Room, rounds: Sequence[Round], names: Mapping[Seat, str]) -> list[Match]:
    """The matches that these ended rounds make up, with these seats in the scoreboard's order."""
    by_match = [list(played) for _, played in groupby(rounds, lambda past: past.match)]
    # Only a removed player can lose a place by not finishing.
    boards = Game.objects.filter(round__in=[played[-1] for played in by_match], seat__removed=True)
    unfinished: dict[int | None, set[int | None]] = defaultdict(set)
    for game in boards.only("round", "seat", "moves"):
        if game.was_stopped:
            unfinished[game.round_id].add(game.seat_id)
    return [_match(room, played, names, unfinished[played[-1].pk]) for played in by_match]


def _match(
    room: Room, rounds: list[Round], names: Mapping[Seat, str], unfinished: set[int | None]
) -> Match:
    """`unfinished` is the removed seats that did not finish their board in the latest round."""
    number = rounds[0].match
    results = [{result.seat: result for result in played.seat_results()} for played in rounds]
    shared = format_of(room).shares_board

    def took_part(seat: Seat) -> bool:
        # A shared board keeps no result for those who earned nothing on it.
        is_listed = not seat.removed and (shared or number == room.match)
        return is_listed or any(seat.pk in of_round for of_round in results)

    def rank(seat: Seat) -> tuple[int, int]:
        own = [of_round[seat.pk] for of_round in results if seat.pk in of_round]
        points, time = sum(r.points for r in own), sum(r.milliseconds for r in own)
        return -points, time if points and room.speed_counts else 0

    def by_round(seat: Seat) -> list[int | None]:
        nothing = 0 if shared and not seat.removed else None
        return [found[seat.pk].points if seat.pk in found else nothing for found in results]

    seats = sorted(filter(took_part, names), key=lambda seat: (rank(seat), seat.pk))
    to_the_end = results[-1].keys() - unfinished
    placed = [seat for seat in seats if not seat.removed or seat.pk in to_the_end]
    places = dict(zip(placed, contests.places([rank(seat) for seat in placed]), strict=True))
    scores = []
    for seat in seats:
        earned = by_round(seat)
        total = sum(points or 0 for points in earned)
        scores.append(Score(seat.pk, names[seat], seat.removed, places.get(seat), earned, total))
    return Match(number, rounds, sorted(scores, key=lambda score: score.place is None))
