"""Moves in words, the same for the page, the screen reader and the console."""

import unicodedata
from collections.abc import Iterable

from django.utils.translation import get_language_bidi, ngettext, pgettext
from django.utils.translation import gettext as _

from games.models import Game
from hangman_site.rules import (
    Action,
    Hangman,
    Result,
    Status,
    Turn,
    split_cells,
)
from hangman_site.rules.adversary import Dodge
from sentences.models import language_name

from .moves import Outcome


def listed(parts: Iterable[str]) -> str:
    """The parts, with the language's comma between them."""
    return pgettext("between the items of a list", ", ").join(parts)


def misses_left(remaining: int) -> str:
    """As in "3 misses left"."""
    return ngettext("%(count)d miss left", "%(count)d misses left", remaining) % {
        "count": remaining
    }


def too_late() -> str:
    """What the clock says."""
    return _("Time ran out, which costs a miss.")


def paused() -> str:
    """Why a paused round takes no move."""
    return _("The round is paused.")


def isolated(text: str) -> str:
    """A letter or a name to put in a sentence, where one of the two may run right to left."""
    if get_language_bidi() or any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return f"\u2068{text}\u2069"
    return text


def describe(turn: Turn) -> str:
    """What one move did."""
    said = {"letter": isolated(turn.move.value), "count": turn.opened}
    match turn.move.action, turn.result:
        case Action.GUESS, Result.CORRECT if turn.opened:
            return (
                ngettext(
                    "Yes! %(letter)s is in %(count)d place.",
                    "Yes! %(letter)s is in %(count)d places.",
                    turn.opened,
                )
                % said
            )
        case Action.GUESS, Result.CORRECT:
            return _("%(letter)s was showing already. No miss.") % said
        case Action.GUESS, Result.DUPLICATE:
            return _("You tried %(letter)s before, and a repeat costs a miss.") % said
        case Action.GUESS, _:
            # Translators: The letter is not in the puzzle.
            return _("No %(letter)s.") % said
        case Action.SOLVE, Result.CORRECT:
            return _("Solved!")
        case Action.SOLVE, _:
            return _("That is not the answer.")
        case Action.HINT, _:
            return (
                ngettext(
                    "The hint opened %(letter)s and cost %(count)d miss.",
                    "The hint opened %(letter)s and cost %(count)d misses.",
                    turn.cost,
                )
                % said
            )
        case Action.CLUE, _:
            return _("Here is the clue.")
        case Action.TIME_OUT, _:
            return too_late()
        case Action.STOP, _:
            return _("The round ended.")
        case _:
            return _("You gave up.")


def news(hangman: Hangman) -> str:
    """The last move and what it leaves, or how to begin."""
    if not hangman.turns:
        if hangman.repeats_cost:
            return _("Pick a letter. Careful: a repeat costs a miss.")
        return _("Pick a letter.")
    last = hangman.turns[-1]
    if last.cost and hangman.in_progress:
        return f"{describe(last)} {misses_left(hangman.remaining)}."
    return describe(last)


def dodged(dodge: Dodge) -> str:
    """How the adversary met a move, or "" if it was cornered before. It names its words."""
    if dodge.fitted == 1:
        return ""
    words = {"before": isolated(dodge.before), "after": isolated(dodge.after)}
    if dodge.before == dodge.after:
        did = _("The adversary stayed with “%(after)s”.") % words
    else:
        did = _("The adversary slipped from “%(before)s” to “%(after)s”.") % words
    if dodge.left == 1:
        left = _("It had no other word left.")
    else:
        left = _("%(left)d of its %(fitted)d words were left.") % dodge._asdict()
    return f"{did} {left}"


def why_unchanged(outcome: Outcome) -> str:
    """Why a move changed nothing. Empty if it did, and where the board says it all."""
    if outcome.note:
        return outcome.note
    hangman = outcome.hangman
    match outcome.move.action, outcome.result:
        case Action.GUESS, Result.INVALID if _is_removed(outcome.move.value, hangman):
            return _("That letter is not in it, so its key was removed. No miss.")
        case Action.GUESS, Result.INVALID:
            keys = hangman.alphabet.keys
            # Translators: The language is its name as a menu has it, such as "German".
            return _("Type one letter of the %(language)s alphabet, like %(letter)s.") % {
                "language": language_name(hangman.alphabet.code),
                "letter": keys[0],
            }
        case Action.GUESS, Result.DUPLICATE if not outcome.changed:
            return _("You tried that letter before. No miss.")
        case Action.SOLVE, Result.DUPLICATE:
            return _("That answer was tried before, and is not it. No miss.")
        case Action.SOLVE, Result.INVALID:
            return _("Type the whole answer, in letters.")
        case Action.HINT, Result.INVALID if hangman.hint_refusal:
            return hangman.hint_refusal.explain(_)
        case Action.CLUE, Result.INVALID:
            return _("This one has no clue.")
        case _:
            return ""


def _is_removed(typed: str, hangman: Hangman) -> bool:
    cells = split_cells(typed, hangman.alphabet.code)
    return len(cells) == 1 and cells[0].key in hangman.removed_keys


def why_no_points(game: Game, hangman: Hangman) -> str:
    """Why a win earned nothing, or "" if this is no such win."""
    if hangman.status is not Status.WON or game.points:
        return ""
    if not game.base_points:
        return _("This kind of game is just for fun: it earns no points.")
    return _("Hints opened over half the letters, so this win earns no points.")
