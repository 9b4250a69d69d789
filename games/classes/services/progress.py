"""How one pupil is doing, for their teacher: their lists, their weeks and their words."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from games.models import MAX_STARS, Pupil

from . import grades
from .grades import Grade, Line, State, Task, Total

#: A trend compares at most this many of the latest weeks with as many before them.
RECENT_WEEKS = 3
#: Fewer percentage points than this are no change: it is one word in a list of twenty.
LEAST_CHANGE = 5


class Result(NamedTuple):
    """One list of the pupil's, beside what the class made of it."""

    task: Task
    grade: Grade
    of_class: Total


class Week(NamedTuple):
    """The lists that the pupil finished in one week."""

    monday: date
    score: int
    #: The whole class's, in the same lists.
    class_score: int


class Trend(NamedTuple):
    """The mean score of the latest weeks, and of as many before them."""

    weeks: int
    before: int
    lately: int

    @property
    def direction(self) -> int:
        """1 for rising, -1 for falling, and 0 for steady."""
        change = self.lately - self.before
        return (change >= LEAST_CHANGE) - (change <= -LEAST_CHANGE)


class KnownWord(NamedTuple):
    """What a pupil knows of a word."""

    text: str
    language: str
    stars: int
    is_tricky: bool
    tries: int
    right: int
    #: The latest few, the oldest first.
    misspellings: list[str]

    @property
    def typed_as(self) -> str:
        """The misspellings in a line, each once."""
        return ", ".join(dict.fromkeys(self.misspellings))


class Progress(NamedTuple):
    line: Line
    #: The latest first.
    results: list[Result]
    #: The oldest first.
    weeks: list[Week]
    #: The tricky ones first, and among those the least known.
    words: list[KnownWord]

    @property
    def class_score(self) -> int | None:
        """The class's score in the lists that the pupil has played."""
        return grades.score_of(result.of_class for result in self.results if result.grade.played)

    @property
    def tricky(self) -> list[KnownWord]:
        return [word for word in self.words if word.is_tricky]

    @property
    def learnt(self) -> int:
        return sum(word.stars == MAX_STARS for word in self.words)


def of_pupil(pupil: Pupil, *, now: datetime) -> Progress:
    """All of the pupil's work for their class, in a flat number of queries.

    Words that they met only in games of their own are not the teacher's business, and are left out.
    """
    tasks = grades.tasks_of(pupil.school_class)
    [line] = grades.lines_of([pupil], tasks, now=now)
    results = [
        Result(*parts)
        for parts in zip(
            tasks, line.grades, grades.totals_of(pupil.school_class, tasks), strict=True
        )
        if parts[1].state is not State.NOT_ASSIGNED
    ]
    rows = pupil.player.words.exclude(school_class=None).values_list(*KnownWord._fields)
    words = sorted(
        map(KnownWord._make, rows),
        key=lambda word: (
            not word.is_tricky,
            word.stars,
            word.right - word.tries,
            word.text.lower(),
        ),
    )
    return Progress(line, results, _weeks(results), words)


def trend_of(weeks: Sequence[Week]) -> Trend | None:
    """How the score has moved. It takes two weeks to tell."""
    count = min(RECENT_WEEKS, len(weeks) // 2)
    if not count:
        return None
    scores = [week.score for week in weeks[-2 * count :]]
    return Trend(count, round(sum(scores[:count]) / count), round(sum(scores[count:]) / count))


def _weeks(results: Sequence[Result]) -> list[Week]:
    by_monday, zone = defaultdict(list), timezone.get_current_timezone()
    for result in results:
        if result.grade.finished_at:
            day = result.grade.finished_at.astimezone(zone).date()
            by_monday[day - timedelta(days=day.weekday())].append(result)
    return [
        Week(
            monday,
            grades.score_of(result.grade for result in finished) or 0,
            grades.score_of(result.of_class for result in finished) or 0,
        )
        for monday, finished in sorted(by_monday.items())
    ]
