"""Moves in words, the same for the page, the screen reader and the console."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from hangman_site.rules import Action, Hangman, Result, Turn

from .games import Outcome


def misses_left(remaining: int) -> str:
    """As in "3 misses left"."""
    return ngettext("%d miss left", "%d misses left", remaining) % remaining


def describe(turn: Turn) -> str:
    """What one move did."""
    said = {"letter": turn.move.value, "answer": turn.move.value, "count": turn.opened}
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


def why_unchanged(outcome: Outcome) -> str:
    """Why a move changed nothing. Empty if it did, and where the board says it all."""
    hangman = outcome.hangman
    match outcome.move.action, outcome.result:
        case Action.GUESS, Result.INVALID:
            keys = hangman.alphabet.keys
            return _("Type one letter of the %(language)s alphabet, like %(letter)s.") % {
                "language": _(hangman.alphabet.name),
                "letter": keys[0],
            }
        case Action.GUESS, Result.DUPLICATE if not outcome.changed:
            return _("You tried that letter before. No miss.")
        case Action.SOLVE, Result.INVALID:
            return _("Type the whole answer, in letters.")
        case Action.HINT, Result.INVALID if hangman.hint_refusal:
            return hangman.hint_refusal.explain(_)
        case Action.CLUE, Result.INVALID:
            return _("This one has no clue.")
        case _:
            return ""
