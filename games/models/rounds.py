"""The rounds of a room. What they keep as JSON is read and written through named records."""

from collections import Counter
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db import models
from django.utils.functional import cached_property

from hangman_site.rules import HeadStart, Setup
from sentences.prepared import prepared

from . import rows
from .games import Game
from .puzzles import Puzzle, PuzzleCopy

#: The 3-2-1 before the guessing.
COUNTDOWN = timedelta(seconds=3)


class Credit(NamedTuple):
    """Who made a move on the shared board, and what it earned each of them."""

    seats: list[int]
    points: int


class SeatResult(NamedTuple):
    """What a seat earned in a round, and how long that took."""

    seat: int
    points: int
    milliseconds: int


class Mark(NamedTuple):
    """Where a round stands. A host's command names it, so that sending it twice does it once."""

    round_id: int
    shared_moves: int
    max_misses: int | None
    turned_down: int

    def __str__(self) -> str:
        return ".".join(map(str, self))


class Round(PuzzleCopy):
    class State(models.TextChoices):
        WRITING = "writing"
        APPROVAL = "approval"
        PLAYING = "playing"
        ENDED = "ended"
        SKIPPED = "skipped"

    room = models.ForeignKey("Room", models.CASCADE, related_name="rounds")
    match = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    state = models.CharField(max_length=8, choices=State)

    #: The `Setup` that it is played by.
    rules = models.JSONField(default=dict)
    #: The `HeadStart` of each seat that had one when the round began, by the seat's id.
    head_starts = models.JSONField(default=dict)
    #: The ids of the players who know the secret from writing or approving it. They do not race.
    insiders = models.JSONField(default=list)

    #: How many of the present setter's secrets the host has refused.
    turned_down = models.PositiveSmallIntegerField(default=0)

    #: Who is to move on the shared board (nobody: all vote), or who sets the secret.
    turn = models.ForeignKey("Seat", models.SET_NULL, null=True, related_name="+")
    turn_deadline = models.DateTimeField(null=True)
    #: A `Credit` for each move on the shared board.
    credits = models.JSONField(default=list)
    #: Once it has ended: a `SeatResult` for each who took part.
    results = models.JSONField(default=list)

    #: When the guessing starts, and every clock with it. During the countdown it lies ahead.
    started_at = models.DateTimeField()
    deadline = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    #: As it is stored, `computer_deadlines`.
    computers_due = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["room", "match", "number"],
                condition=~models.Q(state="skipped"),
                name="each_round_once",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.room_id}: {self.match}.{self.number}"

    @property
    def ended(self) -> bool:
        return self.state in (self.State.ENDED, self.State.SKIPPED)

    @property
    def played_out(self) -> bool:
        """Whether it ended with its answer shown, as a skipped one does not."""
        return self.state == self.State.ENDED

    @property
    def playing(self) -> bool:
        return self.state == self.State.PLAYING

    @property
    def setup(self) -> Setup:
        return Setup(**self.rules)

    @property
    def mark(self) -> str:
        """Its `Mark`, as a form carries it."""
        return str(Mark(self.pk, len(self.credits), self.rules.get("max_misses"), self.turned_down))

    @property
    def computer_deadlines(self) -> dict[int, datetime]:
        """When each computer player that has a move to make will make it, by seat."""
        return {int(seat): datetime.fromisoformat(at) for seat, at in self.computers_due.items()}

    @computer_deadlines.setter
    def computer_deadlines(self, deadlines: dict[int, datetime]) -> None:
        self.computers_due = {str(seat): at.isoformat() for seat, at in deadlines.items()}

    def has_mark(self, mark: str) -> bool:
        """Whether a command with this mark, or with none, is meant for the round as it stands."""
        return mark in ("", self.mark)

    def had_mark(self, mark: str) -> bool:
        """As `has_mark`, whatever has happened in the round since."""
        return not mark or f"{mark}.".startswith(f"{self.pk}.")

    def turn_is_over(self, now: datetime) -> bool:
        """Whether the time for a turn, a vote or writing the secret has run out."""
        return self.turn_deadline is not None and self.turn_deadline <= now

    def is_counting_down(self, now: datetime) -> bool:
        """Whether its start is just ahead. One that is far ahead means a clock was set back."""
        return self.playing and now < self.started_at < now + 2 * COUNTDOWN

    def clock(self, now: datetime) -> datetime:
        """The time to count a period from: now or, during the countdown, its end."""
        return self.started_at if self.is_counting_down(now) else now

    def postpone(self, by: timedelta) -> None:
        """Move its deadlines, for a time in which nobody could play."""
        self.deadline = self.deadline and self.deadline + by
        self.turn_deadline = self.turn_deadline and self.turn_deadline + by
        self.computer_deadlines = {seat: at + by for seat, at in self.computer_deadlines.items()}

    def credit(self, seats: list[int], points: int) -> None:
        """Note who made the latest move on the shared board."""
        self.credits.append(list(Credit(seats, points)))

    def points_credited(self) -> Counter[int]:
        """What the moves on the shared board have earned so far, by seat."""
        earned: Counter[int] = Counter()
        for credit in map(Credit._make, self.credits):
            earned.update(dict.fromkeys(credit.seats, credit.points))
        return earned

    def results_so_far(self) -> list[SeatResult]:
        """The results of every round of its match that has been played out."""
        stored = _results(self.room_id, self.match)
        return [SeatResult(*result) for results in stored for result in results]

    def seat_results(self) -> list[SeatResult]:
        """What each seat earned. It is empty until the round has ended."""
        return list(map(SeatResult._make, self.results))

    @cached_property
    def shared_game(self) -> Game:
        """The one board of a round that has one for all, read once."""
        game = Game.quick.shared_in(self.pk)
        if game is None:
            raise Game.DoesNotExist
        game.round = self
        return game

    def save_whole(self) -> None:
        """As `save`, for a round that is stored already, by SQL that is built once."""
        rows.store(self, [field.name for field in self._meta.fields if not field.primary_key])

    def follows_skip(self) -> bool:
        """Whether it stands in for one that the host skipped."""
        return bool(_skipped(self.room_id, self.match, self.number))

    def pose(self, puzzle: Puzzle, setup: Setup) -> None:
        self.set_puzzle(puzzle)
        self.rules = vars(setup).copy()

    def give_head_starts(self, by_seat: dict[int, HeadStart]) -> None:
        """Fix what each seat has in this round, whatever is chosen after it has begun."""
        self.head_starts = {str(seat): given._asdict() for seat, given in by_seat.items()}

    def given_head_starts(self) -> dict[int, HeadStart]:
        """The head starts of this round, by seat. A seat without one is left out."""
        return {int(seat): HeadStart(**given) for seat, given in self.head_starts.items()}

    def deadlines(self) -> list[datetime]:
        """The deadlines that are running."""
        if self.ended or self.paused_at:
            return []
        clocks = [at for at in (self.deadline, self.turn_deadline) if at]
        return [*clocks, *self.computer_deadlines.values()]


@prepared
def _skipped(room_id: int, match: int, number: int) -> models.QuerySet[Round, int]:
    same = Round.objects.filter(room=room_id, match=match, number=number)
    return same.filter(state=Round.State.SKIPPED).values_list("pk", flat=True)[:1]


@prepared
def _results(room_id: int, match: int) -> models.QuerySet[Round, Any]:
    ended = Round.objects.filter(room=room_id, match=match, state=Round.State.ENDED)
    return ended.values_list("results", flat=True)
