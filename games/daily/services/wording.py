"""The daily puzzle in words: a day's rules, and a result to hear or to share."""

from itertools import groupby

from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from games.models import Game
from games.play.services import descriptions, narration
from hangman_site.rules import DEFAULT_LANGUAGE, Level, Status
from sentences.models import language_name

from .results import Mark, marks_of

#: They differ in shape and in name, for those who do not see their colours.
EMOJI = {Mark.HIT: "✅", Mark.MISS: "❌", Mark.CLUE: "💡", Mark.WON: "⭐", Mark.GAVE_UP: "🛑"}


def rules_in_words(level: Level) -> str:
    """What a day is played by, as its board will say it."""
    return descriptions.rules(level.setup, is_word=bool(level.words), offers_clue=level.offers_clue)


def spoken(marks: list[Mark]) -> str:
    """A row of marks for a screen reader, as in "2 hits, 1 miss, solved"."""
    return narration.listed(_run_in_words(mark, len(list(run))) for mark, run in groupby(marks))


def _run_in_words(mark: Mark, count: int) -> str:
    if mark is Mark.HIT:
        return ngettext("%(count)d hit", "%(count)d hits", count) % {"count": count}
    if mark is Mark.MISS:
        return ngettext("%(count)d miss", "%(count)d misses", count) % {"count": count}
    return {Mark.CLUE: _("the clue"), Mark.WON: _("solved"), Mark.GAVE_UP: _("gave up")}[mark]


def share_text(game: Game, days_running: int) -> str:
    """A finished game's result in words. It gives no letter away, nor the length."""
    if game.status == Status.WON:
        result = ngettext(
            "I solved it with %(count)d miss.", "I solved it with %(count)d misses.", game.misses
        ) % {"count": game.misses}
    else:
        result = _("It beat me.")
    running = (
        ngettext(
            "That is %(count)d day in a row!", "That is %(count)d days in a row!", days_running
        )
        % {"count": days_running}
        if days_running > 1 and game.on_the_day
        else ""
    )
    return " ".join(filter(None, [_heading(game), result, running]))


def goes_unnamed(language: str) -> bool:
    """Whether a daily's links and shared result leave its language out: English, in English."""
    return language == DEFAULT_LANGUAGE == get_language()


def _heading(game: Game) -> str:
    if goes_unnamed(game.day_language):
        return _("Daily Hangman, %s:") % game.day
    said = {"language": language_name(game.day_language), "day": game.day}
    return _("Daily Hangman (%(language)s), %(day)s:") % said


def shared_result(game: Game, days_running: int, par: int | None) -> str:
    """`share_text`, and below it the row of marks, with par where that is known."""
    row = "".join(EMOJI[mark] for mark in marks_of(game))
    if par is not None:
        row += " " + _("Par %d") % par
    return f"{share_text(game, days_running)}\n{row}"
