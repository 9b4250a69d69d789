"""The grid of pupils by assignments, cut into tables that each fit a sheet of paper."""

from collections.abc import Sequence
from typing import NamedTuple

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.classes.services import grades
from games.classes.services.grades import Grade, Line, Task, Total
from games.common.fragments import include_cached
from games.models import SchoolClass

LISTS_PER_TABLE = 8


class Heading(NamedTuple):
    """A list at the top of its column, with the whole class's figures."""

    task: Task
    address: str
    given: int
    done: int
    score: int | None


class Table(NamedTuple):
    headings: list[Heading]
    #: Each pupil's line, with the HTML of their name and of their cells.
    rows: list[tuple[Line, SafeString, SafeString]]


def tables(
    school_class: SchoolClass,
    tasks: Sequence[Task],
    totals: Sequence[Total],
    lines: Sequence[Line],
    class_size: int,
) -> list[Table]:
    """The latest lists come first. With no list or no pupil there is no table."""
    headings = [
        Heading(
            task,
            report_address(school_class, task),
            class_size if task.players is None else len(task.players),
            total.done,
            grades.score_of([total]),
        )
        for task, total in zip(tasks, totals, strict=True)
    ]
    cells = Cells()
    rows = [(line, _name(line), list(map(cells.of, tasks, line.grades))) for line in lines]
    cuts = [slice(at, at + LISTS_PER_TABLE) for at in range(0, len(tasks), LISTS_PER_TABLE)]
    return [
        Table(
            headings[cut], [(line, name, SafeString("".join(row[cut]))) for line, name, row in rows]
        )
        for cut in cuts
        if rows
    ]


def report_address(school_class: SchoolClass, task: Task) -> str:
    return reverse("class-report", args=[school_class.pk, task.id])


class Cells:
    """Grades as HTML. A page has a thousand, and only a few dozen different ones."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, int, int, int], SafeString] = {}

    def of(self, task: Task, grade: Grade) -> SafeString:
        facts = (grade.state, grade.right, grade.played, task.size)
        if facts not in self._seen:
            self._seen[facts] = include_cached(
                "classes/results/cell.html",
                state=grade.state,
                right=grade.right,
                played=grade.played,
                size=task.size,
            )
        return self._seen[facts]


def _name(line: Line) -> SafeString:
    address = reverse("class-pupil", args=[line.pupil.school_class_id, line.pupil.pk])
    return format_html(
        '<th scope="row"><a href="{}"><bdi>{}</bdi></a></th>', address, line.pupil.name
    )
