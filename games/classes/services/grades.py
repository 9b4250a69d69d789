"""How far each pupil is with each assignment. It reads attempts' counts, and never a game."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import NamedTuple

from django.db.models import Count, QuerySet, Sum, TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models import Assignment, Attempt, Pupil, SchoolClass, defaults


class State(TextChoices):
    NOT_ASSIGNED = "not-assigned", _("not assigned")
    NOT_BEGUN = "not-begun", _("not begun")
    UNDER_WAY = "under-way", _("under way")
    #: Its due day is over, and it is not finished.
    LATE = "late", _("late")
    DONE = "done", _("done")
    DONE_LATE = "done-late", _("done late")


def percent(right: int, played: int) -> int | None:
    """The share that was right, or None if nothing was played. With any mistake it is below 100."""
    if not played:
        return None
    return 100 if right == played else min(99, round(100 * right / played))


@dataclass(frozen=True, eq=False)
class Task:
    """An assignment, with all that it takes to grade it."""

    id: int
    challenge_id: int
    title: str
    #: How many entries it has.
    size: int
    starts_on: date | None
    due_on: date | None
    created_at: datetime
    #: The end of its due day.
    deadline: datetime | None
    #: The players of the pupils who have it, or None for the whole class. A pupil who has begun it
    #: keeps it, whoever it is for now.
    players: frozenset[int] | None

    @property
    def day(self) -> date:
        """Its place in the term."""
        return self.due_on or self.starts_on or timezone.localdate(self.created_at)


class Grade(NamedTuple):
    """One pupil's first tries at one list."""

    state: State
    right: int = 0
    played: int = 0
    finished_at: datetime | None = None


class Line(NamedTuple):
    """One pupil's grades, in the order of the tasks."""

    pupil: Pupil
    grades: list[Grade]

    @property
    def score(self) -> int | None:
        return score_of(self.grades)

    @property
    def given(self) -> int:
        return sum(grade.state is not State.NOT_ASSIGNED for grade in self.grades)

    @property
    def done(self) -> int:
        return sum(grade.finished_at is not None for grade in self.grades)

    @property
    def late(self) -> int:
        return sum(grade.state is State.LATE for grade in self.grades)


class Total(NamedTuple):
    """What a whole class has made of one list."""

    done: int = 0
    right: int = 0
    played: int = 0


def score_of(results: Iterable[Grade | Total]) -> int | None:
    """The percentage of all their first tries that was right."""
    right = played = 0
    for result in results:
        right, played = right + result.right, played + result.played
    return percent(right, played)


def pupils_of(school_class: SchoolClass) -> QuerySet[Pupil]:
    """The roster in its order, as `lines_of` needs it."""
    return school_class.pupils.select_related("player")


def tasks_of(school_class: SchoolClass) -> list[Task]:
    """The class's assignments, the latest in the term first, in three queries."""
    players: defaultdict[int, set[int]] = defaultdict(set)
    for_some = school_class.assignments.filter(for_all=False)
    chosen = for_some.values_list("challenge", "pupils__player")
    begun = _attempts(school_class, for_some.values("challenge")).values_list("challenge", "player")
    for challenge_id, player_id in [*chosen, *begun]:
        if player_id:
            players[challenge_id].add(player_id)
    rows = school_class.assignments.values_list(
        "pk", "challenge", "challenge__title", "starts_on", "due_on", "created_at", "for_all"
    ).annotate(size=Count("challenge__entries"))
    tasks = [
        Task(
            id=pk,
            challenge_id=challenge_id,
            title=defaults.shown_title(title),
            size=size,
            starts_on=starts_on,
            due_on=due_on,
            created_at=created_at,
            deadline=_end_of(due_on) if due_on else None,
            players=None if for_all else frozenset(players[challenge_id]),
        )
        for pk, challenge_id, title, starts_on, due_on, created_at, for_all, size in rows
    ]
    return sorted(tasks, key=lambda task: (task.day, task.id), reverse=True)


def lines_of(pupils: Sequence[Pupil], tasks: Sequence[Task], *, now: datetime) -> list[Line]:
    """A line for each of these pupils, in one query.

    Nobody is late with old work that was due before they joined the class.
    """
    attempts = Attempt.objects.filter(player__in=[p.player_id for p in pupils], current=True)
    rows = attempts.values_list("player", "challenge", "right", "played", "finished_at")
    found = {row[:2]: row[2:] for row in rows}
    return [
        Line(
            pupil,
            [
                _grade(pupil, task, found.get((pupil.player_id, task.challenge_id)), now)
                for task in tasks
            ],
        )
        for pupil in pupils
    ]


def totals_of(school_class: SchoolClass, tasks: Sequence[Task]) -> list[Total]:
    """For each task, what all the pupils' attempts come to. Other players' are left out."""
    attempts = _attempts(school_class, [task.challenge_id for task in tasks])
    rows = attempts.values_list("challenge").annotate(
        Count("finished_at"), Sum("right"), Sum("played")
    )
    found = {challenge_id: Total(*sums) for challenge_id, *sums in rows}
    return [found.get(task.challenge_id, Total()) for task in tasks]


def _attempts(
    school_class: SchoolClass, challenges: Collection[int] | QuerySet[Assignment, object]
) -> QuerySet[Attempt]:
    players = school_class.pupils.values("player")
    return Attempt.objects.filter(challenge__in=challenges, player__in=players, current=True)


def _end_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time.max))


def _grade(
    pupil: Pupil, task: Task, attempt: tuple[int, int, datetime | None] | None, now: datetime
) -> Grade:
    if task.players is not None and pupil.player_id not in task.players:
        return Grade(State.NOT_ASSIGNED)
    right, played, finished_at = attempt or (0, 0, None)
    is_late = (
        task.deadline is not None
        and (finished_at or now) > task.deadline
        and pupil.player.created_at <= max(task.deadline, task.created_at)
    )
    if finished_at:
        return Grade(State.DONE_LATE if is_late else State.DONE, right, played, finished_at)
    if is_late:
        return Grade(State.LATE, right, played)
    return Grade(State.UNDER_WAY if attempt else State.NOT_BEGUN, right, played)
