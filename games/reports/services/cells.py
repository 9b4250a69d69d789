"""Filling the cells of a report's rows."""

from collections.abc import Sequence

from games.models import Game

from .outcomes import Outcome
from .reading import Key
from .report import Cell, Column, Report, Row, Try


def cells_of(tries: Sequence[tuple[Key, Try]], columns: Sequence[Column]) -> list[Cell[Try]]:
    """A row's cells, from its games with their columns, the oldest first.

    A player's later games of a column are practice.
    """
    cells: dict[Key, Cell[Try]] = {}
    for column, one in tries:
        if column in cells:
            cells[column].practice.append(one)
        else:
            cells[column] = Cell(one, [])
    return [cells.get(column.key) or Cell(None, []) for column in columns]


def skim(report: Report, rows: Sequence[Row[Game]]) -> list[Row[Outcome]]:
    """Some of a report's rows with an `Outcome` in place of each game, by one query."""
    if report.stored is None:
        return [_with_cells(row, [_skimmed(cell) for cell in row.cells]) for row in rows]
    found = report.stored.outcomes([row.key for row in rows])
    return [_with_cells(row, cells_of(found[row.key], report.columns)) for row in rows]


def _skimmed(cell: Cell[Game]) -> Cell[Outcome]:
    first = Outcome.of(cell.first) if cell.first else None
    return Cell(first, [Outcome.of(game) for game in cell.practice])


def _with_cells(row: Row[Game], cells: list[Cell[Outcome]]) -> Row[Outcome]:
    return Row(row.name, cells, row.seat, row.removed, row.key)
