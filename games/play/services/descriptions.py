"""Levels, rules and head starts in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Game, Venue
from hangman_site.rules import (
    MAX_LENGTH,
    Hangman,
    HeadStart,
    Level,
    Setup,
    Words,
    adaptive,
    level_of,
)

from .narration import listed, news


def kind_of_game(venue: str, mode: str) -> str:
    """A solo game goes by its level, and any other by where it was played."""
    return _(level_of(mode).name) if venue == Venue.SOLO else str(Venue(venue).label)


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
