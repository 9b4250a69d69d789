"""Typing a game's answer from memory."""

from datetime import datetime

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import NotFound
from games.models import Game, Player
from hangman_site.rules import clean, fingerprint

from . import learning
from .access import own_game

#: How many typings from memory are kept for one game: the first few, and the latest.
MAX_SPELLINGS = 5


def game_to_spell(player: Player | None, game_id: int, *, lock: bool = False) -> Game:
    """The player's game whose answer is now to be typed, or has been. Any other is `NotFound`."""
    game = own_game(player, game_id, lock=lock)
    if not (game.awaits_spelling or game.spellings):
        raise NotFound
    return game


@transaction.atomic
def spell(player: Player | None, game_id: int, typed: str, *, now: datetime | None = None) -> Game:
    """Note how the player typed the answer from memory. The first time is the game's result.

    A game without Hangman ends by it, as won or lost. A text without letters is a
    `ValidationError`, and the same text twice running is noted once.
    """
    game, typed = game_to_spell(player, game_id, lock=True), clean(typed)
    if not fingerprint(typed, game.language):
        raise ValidationError(_("Type it in letters."))
    earlier = game.spellings or []
    if typed not in earlier[-1:]:
        game.spellings = [*earlier[: MAX_SPELLINGS - 1], typed]
        game.save(update_fields=["spellings"])
    if not earlier:
        _settle(game, now or timezone.now())
    return game


def _settle(game: Game, now: datetime) -> None:
    """What follows from a game's first spelling."""
    if game.in_progress:
        # The typed text is no move: Hangman would take it without its accents.
        hangman = game.replay()
        if game.is_right:
            hangman.solve(game.text)
        else:
            hangman.give_up()
        game.record(hangman, now)
    learning.note(game, now)
