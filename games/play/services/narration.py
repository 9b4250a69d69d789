"""Moves in words, the same for the page, the screen reader and the console."""

import unicodedata
from collections.abc import Iterable

from django.utils.translation import get_language_bidi, ngettext, pgettext
from django.utils.translation import gettext as _

from games.models import Game, Venue
from hangman_site.rules import (
    MAX_LENGTH,
    Action,
    Hangman,
    HeadStart,
    Level,
    Result,
    Setup,
    Status,
    Turn,
    Words,
    adaptive,
    level_of,
    split_cells,
)
from hangman_site.rules.adversary import Dodge

from .moves import Outcome


def listed(parts: Iterable[str]) -> str:
    """The parts, with the language's comma between them."""
    return pgettext("between the items of a list", ", ").join(parts)


def misses_left(remaining: int) -> str:
    """As in "3 misses left"."""
    return ngettext("%(count)d miss left", "%(count)d misses left", remaining) % {
        "count": remaining
    }


def kind_of_game(venue: str, mode: str) -> str:
    """A solo game goes by its level, and any other by where it was played."""
    return _(level_of(mode).name) if venue == Venue.SOLO else str(Venue(venue).label)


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


def opening(game: Game, hangman: Hangman) -> str:
    """What a board says before the first move."""
    if level_of(game.mode).dodges:
        return _("Pick a letter. The computer may swap its word for any that fits.")
    if game.run_step == 1:
        return _("Pick a letter. These misses must last the whole run.")
    if game.venue == Venue.DAILY:
        is_word, no_clue = level_of(game.mode).words, game.clue_mode == Game.Clue.AT_THE_END
        return rules(game.setup, is_word=bool(is_word), offers_clue=not no_clue)
    if game.venue == Venue.ROOM and (given := aids(game, hangman)):
        return _("Your head start: %(given)s.") % {"given": given}
    return news(hangman)


def head_start(promised: HeadStart) -> str:
    """A head start in a few words, for everyone to see. Without one, it is ""."""
    parts = [_spare(promised.misses), _letters_open(promised.letters)]
    if promised.clue:
        parts.append(_("free clue"))
    if promised.keys:
        parts.append(_("%(percent)d%% of wrong keys gone") % {"percent": promised.keys})
    return listed(filter(None, parts))


def aids(game: Game, hangman: Hangman) -> str:
    """What a head start came to on this board, for its own player. Without one, it is ""."""
    parts = [_spare(hangman.spare_misses), _letters_open(len(hangman.open_keys))]
    if hangman.free_clue and game.clue:
        parts.append(_("free clue"))
    if count := len(hangman.removed_keys):
        parts.append(
            ngettext("%(count)d wrong key gone", "%(count)d wrong keys gone", count)
            % {"count": count}
        )
    return listed(filter(None, parts))


def _spare(count: int) -> str:
    return (
        ngettext("%(count)d more miss", "%(count)d more misses", count) % {"count": count}
        if count
        else ""
    )


def _letters_open(count: int) -> str:
    return (
        ngettext("%(count)d letter open", "%(count)d letters open", count) % {"count": count}
        if count
        else ""
    )


def rules(setup: Setup, *, is_word: bool, offers_clue: bool) -> str:
    """A game's rules in one line: what is guessed, the opening, the misses and the clue."""
    if not setup.reveal_edges:
        word, sentence = _("A word from a blank board"), _("A sentence from a blank board")
    elif setup.first_letters_only:
        word, sentence = _("A word from its first letters"), _("A sentence from its first letters")
    else:
        word = _("A word from its first and last letters")
        sentence = _("A sentence from its first and last letters")
    if offers_clue:
        # Translators: The puzzle is such as "A word from a blank board".
        line = ngettext(
            "%(puzzle)s, with %(count)d miss.",
            "%(puzzle)s, with %(count)d misses.",
            setup.max_misses,
        )
    else:
        line = ngettext(
            "%(puzzle)s, with %(count)d miss and no clue.",
            "%(puzzle)s, with %(count)d misses and no clue.",
            setup.max_misses,
        )
    return line % {"puzzle": word if is_word else sentence, "count": setup.max_misses}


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
                "language": _(hangman.alphabet.name),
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


def summary(level: Level) -> str:
    """A level's options in one line."""
    setup, words = level.setup, level.words
    parts = [_lengths(words)] if words else []
    parts.append(
        ngettext("%(count)d miss", "%(count)d misses", setup.max_misses)
        % {"count": setup.max_misses}
    )
    parts.append(_hints(setup.max_hints))
    if level.seconds:
        parts.append(
            ngettext("%(count)d second a guess", "%(count)d seconds a guess", level.seconds)
            % {"count": level.seconds}
        )
    return listed(parts)


def _lengths(words: Words) -> str:
    if words.longest == MAX_LENGTH:
        return ngettext("%(count)d letter or more", "%(count)d letters or more", words.shortest) % {
            "count": words.shortest
        }
    if words.longest == words.shortest:
        return ngettext("%(count)d letter", "%(count)d letters", words.shortest) % {
            "count": words.shortest
        }
    return ngettext(
        "%(shortest)d to %(longest)d letter", "%(shortest)d to %(longest)d letters", words.longest
    ) % vars(words)


def _hints(count: int | None) -> str:
    if not count:
        return _("any number of hints") if count is None else _("no hints")
    return ngettext("%(count)d hint", "%(count)d hints", count) % {"count": count}


def adaptation(rating_before: int | None, rating: int) -> str:
    """What the adaptive level changed since the player's last game of it."""
    new = adaptive.level_at(rating)
    if rating_before is None:
        return _("To begin with: %s.") % summary(new)
    old = adaptive.level_at(rating_before)
    if old == new or not (old.words and new.words):
        return _("No change: %s.") % summary(new)
    harder = rating > rating_before
    changes = []
    if _lengths(old.words) != _lengths(new.words):
        changes.append(_("shorter words") if harder else _("longer words"))
    if commoner := new.words.rarest + new.words.commonest - old.words.rarest - old.words.commonest:
        changes.append(_("commoner words") if commoner > 0 else _("rarer words"))
    if old.setup.max_misses != new.setup.max_misses:
        changes.append(_("fewer misses") if harder else _("more misses"))
    if old.setup.max_hints != new.setup.max_hints:
        changes.append(_("fewer hints") if harder else _("more hints"))
    return (_("A step up: %s.") if harder else _("A step down: %s.")) % listed(changes)


def why_no_points(game: Game, hangman: Hangman) -> str:
    """Why a win earned nothing, or "" if this is no such win."""
    if hangman.status is not Status.WON or game.points:
        return ""
    if not game.base_points:
        return _("This kind of game is just for fun: it earns no points.")
    return _("Hints opened over half the letters, so this win earns no points.")
