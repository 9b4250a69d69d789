"""A report as the rows of a spreadsheet. Programs read it: add columns at the end only."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.models import Game, Round

from .matches import Score
from .results import Column, Report, Row, misspelt_in


def table(report: Report) -> Iterator[list[str]]:
    """A heading, then a row for each game.

    A room's rows also have the match, round, points and place. There, a team, a team's member and
    a setter get a row for each round, with no result: they had no board of their own.
    """
    heading = [_("Player"), _("Entry"), _("Clue"), _("Try"), _("Result"), _("Misses")]
    heading += [_("Typed from memory"), _("Misspellings")]
    if report.matches:
        heading += [_("Match"), _("Round"), _("Points"), _("Match points"), _("Place")]
        heading += [_("Removed")]
    yield heading
    earned: dict[tuple[int | None, Round], tuple[Score, int]] = {
        (score.seat, played): (score, points)
        for match in report.matches
        for score in match.scores
        for played, points in zip(match.rounds, score.by_round, strict=True)
        if points is not None
    }
    for row, column, game, kind in _games(report):
        cells = [row.name, column.text, column.clue, kind, *_result(game)]
        if column.round:
            cells += _standing(column.round, *earned.pop((row.seat, column.round), (None, 0)))
        yield cells
    for (seat, played), (score, points) in earned.items():
        kind = _("setter") if seat == played.turn_id else _("no move")
        cells = [score.name, played.text, played.clue, _("team") if report.shared else kind]
        yield cells + _result(None) + _standing(played, score, points)


def _games(report: Report) -> Iterator[tuple[Row, Column, Game, str]]:
    for row in report.rows:
        for column, cell in zip(report.columns, row.cells, strict=True):
            if cell.first:
                yield row, column, cell.first, _("first")
            for game in cell.practice:
                yield row, column, game, _("practice")


def _result(game: Game | None) -> list[str]:
    if game is None:
        return ["", "", "", ""]
    return [
        _("not finished") if game.was_stopped else str(game.get_status_display()),
        str(game.misses),
        " / ".join(game.spellings or []),
        " / ".join(misspelt_in(game)),
    ]


def _standing(played: Round, score: Score | None, points: int) -> list[str]:
    when = [str(played.match), str(played.number)]
    if score is None:
        return [*when, "", "", "", ""]
    removed = _("yes") if score.removed else ""
    return [*when, str(points), str(score.points), str(score.place or ""), removed]
