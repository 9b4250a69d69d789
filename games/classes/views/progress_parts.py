"""The parts of the page on one pupil: the chart of their weeks, their words and their lists."""

from collections.abc import Sequence
from datetime import date
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.classes.services import grades
from games.classes.services.grades import Task
from games.classes.services.progress import KnownWord, Progress, Week
from games.models import MAX_STARS, SchoolClass

from . import grids

#: The other tricky words are listed by their stars, as all the rest are.
MOST_IN_TABLE = 20
#: The chart's box runs from (LEFT, TOP) at 100% to (RIGHT, TOP + 100) at 0%.
LEFT, RIGHT, TOP = 32, 352, 8
LABEL_WIDTH = 50


class Chart(NamedTuple):
    #: The `points` of the pupil's line, and of the class's.
    points: str
    class_points: str
    #: Where some of the weeks are, and their Mondays.
    labels: list[tuple[int, date]]
    #: The pupil's line in words.
    scores: str


class Group(NamedTuple):
    stars: int
    #: The HTML of its words.
    items: SafeString


class ResultRow(NamedTuple):
    task: Task
    address: str
    cell: SafeString
    class_score: int | None


def chart(weeks: Sequence[Week]) -> Chart | None:
    """A dot for each week. A week without work, such as a holiday, leaves a gap."""
    if not weeks:
        return None
    days = [(week.monday - weeks[0].monday).days for week in weeks]
    places = [round(LEFT + (RIGHT - LEFT) * (day + 3.5) / (days[-1] + 7)) for day in days]
    dots = list(zip(places, weeks, strict=True))
    labels: list[tuple[int, date]] = []
    for x, week in dots:
        if x <= RIGHT - LABEL_WIDTH / 4 and (not labels or x >= labels[-1][0] + LABEL_WIDTH):
            labels.append((x, week.monday))
    return Chart(
        points=" ".join(f"{x},{TOP + 100 - week.score}" for x, week in dots),
        class_points=" ".join(f"{x},{TOP + 100 - week.class_score}" for x, week in dots),
        labels=labels,
        scores=", ".join(f"{week.score}%" for week in weeks),
    )


def by_stars(words: Sequence[KnownWord]) -> list[Group]:
    """The words in groups, the fewest stars first."""
    groups = ([word for word in words if word.stars == n] for n in range(MAX_STARS + 1))
    return [
        Group(group[0].stars, SafeString("".join(map(_item, group)))) for group in groups if group
    ]


def _item(word: KnownWord) -> str:
    """A year has 800 words, and a template's loop over them would be most of the page's time."""
    typed = f" <small>({escape(word.typed_as)})</small>" if word.misspellings else ""
    return f'<li lang="{escape(word.language)}" dir="auto">{escape(word.text)}{typed}</li>'


def results(school_class: SchoolClass, progress: Progress) -> list[ResultRow]:
    cells = grids.Cells()
    return [
        ResultRow(
            task,
            grids.report_address(school_class, task),
            cells.of(task, grade),
            grades.score_of([of_class]),
        )
        for task, grade, of_class in progress.results
    ]
