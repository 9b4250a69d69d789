"""The standings that the rounds add up to, and the votes."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from django.template.defaultfilters import floatformat

from games.models import BoardProgress, Game, Room, RosterEntry, Seat, defaults
from games.play.services import descriptions
from games.rooms.formats import head_starts
from hangman_site.rules import contests

NO_BOARD = BoardProgress(status="", percent_open=0, misses=0)
PODIUM = 3

#: What the seats are sorted by: their points, negated, and their milliseconds.
Score = tuple[int, int]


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
    is_computer: bool = False
    #: In a few words, or "": in this round or, between rounds, in the next.
    head_start: str = ""
    avatar: str = ""
    #: How many places the round that has just ended took them up. Down is negative.
    climbed: int = 0
    #: Their time in the match, in seconds, where it is what parts them from equal points.
    tie_break: str = ""
    #: Whether `name` may be one of the site's own.
    may_be_default: bool = False

    @property
    def shown_name(self) -> str:
        return defaults.shown_name(self.name) if self.may_be_default else self.name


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

    def score(seat: RosterEntry) -> Score:
        return _score(points[seat.id], time[seat.id])

    seats = sorted(Seat.quick.roster(room.pk), key=lambda seat: (score(seat), seat.id))
    scores = [score(seat) for seat in seats]
    places, tie_breaks = contests.places(scores), _tie_breaks(scores)
    before = _places_before(room, seats, points, time)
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
            head_start=descriptions.head_start(given[seat.id]) if seat.id in given else "",
            avatar=seat.avatar,
            climbed=before.get(seat.id, place) - place,
            tie_break=tie_breaks.get(score(seat), ""),
            may_be_default=room.may_have_named(seat.player),
        )
        for place, seat in zip(places, seats, strict=True)
    ]


def _score(points: int, milliseconds: int) -> Score:
    return -points, milliseconds if points else 0


def _places_before(
    room: Room, seats: list[RosterEntry], points: Counter[int], time: Counter[int]
) -> dict[int, int]:
    """Each seat's place before the round that has just ended, if that was not the first."""
    if room.round is None or not room.round.played_out or room.round.number == 1:
        return {}
    points, time = points.copy(), time.copy()
    for result in room.round.seat_results():
        points[result.seat] -= result.points
        time[result.seat] -= result.milliseconds if room.speed_counts else 0
    ordered = sorted((_score(points[seat.id], time[seat.id]), seat.id) for seat in seats)
    places = contests.places([score for score, __ in ordered])
    return {seat: place for (__, seat), place in zip(ordered, places, strict=True)}


def _tie_breaks(scores: list[Score]) -> dict[Score, str]:
    """The times that part equal points, with as few decimals as tell them apart."""
    shown: dict[Score, str] = {}
    for __, equals in groupby(dict.fromkeys(scores), lambda score: score[0]):
        tied = list(equals)
        if len(tied) == 1:
            continue
        for decimals in (1, 2, 3):
            seconds = [floatformat(milliseconds / 1000, decimals) for __, milliseconds in tied]
            shown.update(zip(tied, seconds, strict=True))
            if len(set(seconds)) == len(tied):
                break
    return shown


def podium_of(room: Room, ranked: list[Standing]) -> list[Standing]:
    """Once the match is over, those of its standings who have points and one of the top places."""
    return [row for row in ranked if room.finished and row.place <= PODIUM and row.points]


def tally(room: Room) -> list[tuple[str, int]]:
    """The letters that have votes, the most chosen first. Beside people, computers have no say."""
    present = [seat for seat in Seat.quick.roster(room.pk) if not seat.away]
    voters = [seat for seat in present if not seat.strength] or present
    votes = Counter(seat.vote for seat in voters if seat.vote)
    return sorted(votes.items(), key=lambda pair: (-pair[1], pair[0]))
