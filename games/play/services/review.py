"""The review of a finished game, and the marks that it leaves on the game.

Whoever shows any of this asks `access` first, for it tells much about the answer.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from django.utils.translation import gettext as _

from games.common.write_lock import can_write_soon
from games.models import Game, Marks
from hangman_site.rules import coach
from hangman_site.rules.adversary import Dodge
from hangman_site.rules.solver import Solver
from sentences.lexicon import ready_solver, solver_for

from .narration import dodged, isolated
from .steps import Chance, ShownStep, shown


@dataclass(frozen=True)
class Review:
    steps: list[ShownStep]
    marks: Marks
    #: One sentence.
    advice: str


def review_of(game: Game) -> Review:
    """The review of a finished game, whose marks are stored now if they were not.

    It waits for the language's solver, so it is for commands and slow lanes.
    """
    solver = solver_for(game.language)
    steps = _steps(solver, game)
    if (marks := game.marks) is None:
        marks = _mark(solver, game, steps)
        _store([game])
    start = game.start()
    told = shown(start, steps, _chances, _remark, lower_case=game.lower_case)
    for dodge in (Dodge(**stored) for stored in game.dodges or []):
        told[dodge.turn] = replace(told[dodge.turn], dodge=dodged(dodge))
    return Review(told, marks, _in_words(coach.advice(steps)))


def marks_of(game: Game) -> Marks | None:
    """A finished game's marks: as stored, or else worked out and put on `game`, which is not saved.

    It never waits: while the language's solver is not ready, a game without marks gives None.
    """
    if game.marks is None and (solver := ready_solver(game.language)):
        return _mark(solver, game, _steps(solver, game))
    return game.marks


def fill_in(games: Iterable[Game], most: int = 1) -> None:
    """Work out and store the marks of the first `most` games that lack them. It never waits."""
    marked = (game for game in games if game.marks is None and marks_of(game))
    _store(list(islice(marked, most)))


def par_of(game: Game) -> int | None:
    """As `marks_of(game).par`, at half the cost where it is not stored."""
    if game.par is None and (solver := ready_solver(game.language)):
        return solver.par(game.text, game.setup, game.aids)
    return game.par


def as_lines(review: Review) -> list[str]:
    """The review as plain text, for the console."""
    lines = []
    for step in review.steps:
        chances = ", ".join(f"{c.letter} {c.percent}% ({c.label})" for c in step.chances)
        lines.append(f"{step.number:>3}. {step.masked}  {step.news}")
        lines.append(
            "     " + " ".join(filter(None, [f"{chances}.", step.fitted, step.remark, step.dodge]))
        )
    return [*lines, summary(review.marks), review.advice]


def summary(marks: Marks) -> str:
    """The marks in one line. It leaves out those that the game gave no ground for."""
    named = [(_("Skill %d"), marks.skill), (_("Luck %d"), marks.luck), (_("Par %d"), marks.par)]
    return " · ".join(name % mark for name, mark in named if mark is not None)


def _steps(solver: Solver, game: Game) -> list[coach.Step]:
    return coach.steps_of(solver, game.start(), game.moves_made)


def _mark(solver: Solver, game: Game, steps: list[coach.Step]) -> Marks:
    par = solver.par(game.text, game.setup, game.aids)
    marks = Marks(coach.skill(steps), coach.luck(steps), par)
    game.skill, game.luck, game.par = marks
    return marks


def _store(games: list[Game]) -> None:
    # Marks can be worked out again, so no page waits for an import's lock to store them.
    if games and can_write_soon():
        # Not on a board whose last move a host has taken back meanwhile.
        Game.objects.finished().bulk_update(games, Marks._fields)


def _chances(step: coach.Step) -> list[Chance]:
    """The guess's chance, if it was one, and the best letter's."""
    best = Chance(step.odds.best, coach.percent(step.best_chance), _("best"))
    if not step.is_guess:
        return [best]
    guess = Chance(step.turn.move.value, coach.percent(step.chance), _("played"), played=True)
    if guess.percent == best.percent:
        return [guess._replace(label=_("played, best"))]
    return [guess, best]


def _remark(step: coach.Step) -> str:
    if not step.is_guess:
        return ""
    is_sound = step.best_chance - step.chance <= coach.AS_GOOD
    if step.is_right:
        return _("Well chosen.") if is_sound else _("Well spotted.")
    return _("A good choice, but no luck.") if is_sound else _("There was a likelier letter.")


def _in_words(advice: coach.Advice) -> str:
    details = advice.details.items()
    return _(advice.template) % {
        name: isolated(value) if isinstance(value, str) else value for name, value in details
    }
