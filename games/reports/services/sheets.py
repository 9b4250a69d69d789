"""A report as the rows of a spreadsheet. Programs read it: add columns at the end only."""

from collections.abc import Iterator
from functools import lru_cache

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.models import Round
from games.models.games import STATUS_NAMES
from hangman_site.rules import Status

from .cells import skim
from .matches import Score
from .outcomes import Outcome
from .report import Column, Report, Row

#: About how many games are read at a time.
BATCH_SIZE = 600
NO_RESULT = ("", "", "", "")


def table(report: Report) -> Iterator[list[str]]:
    """A heading, then a row for each game.

    A room's rows also have the match, round, points and place. There, a team, a team's member and
    a setter get a row for each round, with no result: they had no board of their own.

    Where spelling is asked, the result is that of the first spelling, and two more columns tell
    the spelling and the Hangman apart.

    The games are read a few players at a time, and no cursor stays open between rows.
    """
    heading = [
        _("Player"),
        _("Entry"),
        _("Clue"),
        pgettext("column: first or practice", "Try"),
        _("Result"),
        _("Misses"),
    ]
    heading += [_("Typed from memory"), _("Misspellings")]
    if report.matches:
        heading += [
            pgettext("a series of rounds", "Match"),
            _("Round"),
            _("Points"),
            _("Match points"),
            _("Place"),
        ]
        heading += [_("Removed")]
    if report.asks_spelling:
        heading += [_("Spelling"), _("Hangman")]
    yield heading
    earned: dict[tuple[int | None, Round], tuple[Score, int]] = {
        (score.seat, played): (score, points)
        for match in report.matches
        for score in match.scores
        for played, points in zip(match.rounds, score.by_round, strict=True)
        if points is not None
    }
    result, parts = lru_cache(maxsize=10_000)(_result), lru_cache(maxsize=10_000)(_parts)
    for row, column, outcome, kind in _games(report):
        cells = [row.name, column.text, column.clue, kind, *result(outcome)]
        if column.round:
            cells += _standing(column.round, *earned.pop((row.seat, column.round), (None, 0)))
        if report.asks_spelling:
            cells += parts(outcome)
        yield cells
    for (seat, played), (score, points) in earned.items():
        kind = _("setter") if seat == played.turn_id else _("no move")
        cells = [score.name, played.text, played.clue, _("team") if report.shared else kind]
        yield [*cells, *NO_RESULT, *_standing(played, score, points)]


def _games(report: Report) -> Iterator[tuple[Row[Outcome], Column, Outcome, str]]:
    first, practice = pgettext("try", "first"), _("practice")
    players = max(1, BATCH_SIZE // (len(report.columns) or 1))
    for at in range(0, len(report.rows), players):
        for row in skim(report, report.rows[at : at + players]):
            for column, cell in zip(report.columns, row.cells, strict=True):
                if cell.first:
                    yield row, column, cell.first, first
                for outcome in cell.practice:
                    yield row, column, outcome, practice


def _result(outcome: Outcome) -> tuple[str, ...]:
    is_final = outcome.is_settled and not outcome.was_stopped
    status = Status.WON if outcome.is_right else Status.LOST
    return (
        str(STATUS_NAMES[status]) if is_final else _("not finished"),
        str(outcome.misses),
        " / ".join(outcome.spellings),
        " / ".join(outcome.misspelt),
    )


def _parts(outcome: Outcome) -> tuple[str, str]:
    """How the spelling went, and the Hangman. Each is empty where there was none."""
    spelling = ""
    if outcome.spellings:
        spelling = _("right") if outcome.is_right else _("wrong")
    return spelling, "" if outcome.spell_only else str(STATUS_NAMES[outcome.status])


def _standing(played: Round, score: Score | None, points: int) -> list[str]:
    when = [str(played.match), str(played.number)]
    if score is None:
        return [*when, "", "", "", ""]
    removed = _("yes") if score.removed else ""
    return [*when, str(points), str(score.points), str(score.place or ""), removed]
