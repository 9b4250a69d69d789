"""The standings that the rounds add up to, and the votes."""

from collections import Counter
from typing import NamedTuple

from games.models import BoardProgress, Game, Room, RosterEntry, Seat
from games.play.services import narration
from games.rooms.formats import head_starts
from hangman_site.rules import contests

NO_BOARD = BoardProgress(status="", percent_open=0, misses=0)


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
    is_computer: bool
    #: In a few words, or "": in this round or, between rounds, in the next.
    head_start: str


def standings(room: Room) -> list[Standing]:
    """The seats by their points in this match. Where the host wants it, speed breaks ties."""
    current = room.round
    running = current if current and not current.ended else None
    points = running.points_credited() if running else Counter()
    time: Counter[int] = Counter()
    if current and (current.number > 1 or current.ended):
        for result in current.results_so_far():
            points[result.seat] += result.points
            time[result.seat] += result.milliseconds if room.speed_counts else 0
    gained = {result.seat: result.points for result in current.seat_results()} if current else {}
    boards = Game.quick.progress_by_seat(current.pk) if current else {}
    given = running.given_head_starts() if running else head_starts.upcoming(room)

    def score(seat: RosterEntry) -> tuple[int, int]:
        return -points[seat.id], time[seat.id] if points[seat.id] else 0

    seats = sorted(Seat.quick.roster(room.pk), key=lambda seat: (score(seat), seat.id))
    places = contests.places([score(seat) for seat in seats])
    return [
        Standing(
            seat.id,
            seat.player,
            seat.name,
            place,
            points[seat.id],
            gained.get(seat.id, 0),
            bool(seat.away),
            *boards.get(seat.id, NO_BOARD),
            has_turn=running is not None and seat.id == running.turn_id,
            voted=bool(seat.vote),
            is_computer=bool(seat.strength),
            head_start=narration.head_start(given[seat.id]) if seat.id in given else "",
        )
        for place, seat in zip(places, seats, strict=True)
    ]


def tally(room: Room) -> list[tuple[str, int]]:
    """The letters that have votes, the most chosen first. Beside people, computers have no say."""
    present = [seat for seat in Seat.quick.roster(room.pk) if not seat.away]
    voters = [seat for seat in present if not seat.strength] or present
    votes = Counter(seat.vote for seat in voters if seat.vote)
    return sorted(votes.items(), key=lambda pair: (-pair[1], pair[0]))
