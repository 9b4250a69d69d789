"""A report's wide tables, cut up for paper, and the players' table cut into pages."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from django.template.loader import render_to_string

from games.models import Game
from games.reports import services
from games.reports.services import Cell, Outcome, Report, Row
from games.reports.services.matches import Match

#: The grid is cut into tables of this many entries, so that each fits a sheet of paper.
ENTRIES_PER_TABLE = 8
#: A page has as many players as fit: 100 for a list of 40 entries, and 20 for the longest.
CELLS_PER_PAGE = 4000


class ShownCell(NamedTuple):
    """All that the page says in a cell that was played."""

    won: bool
    stopped: bool
    asks_spelling: bool
    #: The first spelling, if it was wrong.
    typed: str
    #: None where there was no Hangman.
    misses: int | None
    practised: int
    practice_won: int


def page_of(
    report: Report, number: str | None, most_rows: int = CELLS_PER_PAGE
) -> "Page[Row[Game]]":
    """That page of the players. What is no number gives the first, and no such page the last."""
    players = max(1, CELLS_PER_PAGE // (len(report.columns) or 1))
    return Paginator(report.rows, min(players, most_rows)).get_page(number)


def of_players(report: Report, rows: Sequence[Row[Game]]) -> list[Any]:
    """(columns, lines) for each table, where a line is the HTML of a row's start and its cells."""

    # A page has thousands of cells, and far fewer different ones.
    @cache
    def rendered(cell: ShownCell | None) -> str:
        misses = "" if cell is None or cell.misses is None else f", {cell.misses}"
        context = {"cell": cell, "misses": misses, "language": report.language}
        return render_to_string("reports/cell.html", context)

    lines = [
        (
            render_to_string("reports/player.html", {"row": row}),
            [rendered(_shown(cell)) for cell in row.cells],
        )
        for row in services.skim(report, rows)
    ]
    return [
        (report.columns[cut], [(start, cells[cut]) for start, cells in lines])
        for cut in _cuts(len(report.columns))
    ]


def of_match(match: Match) -> list[Any]:
    """(rounds, lines) for each table, where a line is the HTML of a row's start, and its points."""
    lines = [
        (
            render_to_string("reports/score.html", {"score": score}),
            ["–" if points is None else str(points) for points in score.by_round],
        )
        for score in match.scores
    ]
    return [
        (match.rounds[cut], [(start, points[cut]) for start, points in lines])
        for cut in _cuts(len(match.rounds))
    ]


def _shown(cell: Cell[Outcome]) -> ShownCell | None:
    if cell.first is None:
        return None
    return ShownCell(
        won=cell.first.is_right,
        stopped=cell.first.was_stopped,
        asks_spelling=cell.first.asks_spelling,
        typed=cell.first.spellings[0] if cell.first.spellings and cell.first.missed else "",
        misses=None if cell.first.spell_only else cell.first.misses,
        practised=len(cell.practice),
        practice_won=cell.practice_won,
    )


def _cuts(count: int) -> list[slice]:
    return [slice(at, at + ENTRIES_PER_TABLE) for at in range(0, count, ENTRIES_PER_TABLE)]
