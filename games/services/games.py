"""Making a move, in any game."""

from dataclasses import dataclass
from datetime import datetime
from random import Random

from django.db import transaction

from games.models import Game, Player
from hangman_site.rules import Action, Hangman, Move, Result

from .access import own_game


@dataclass(frozen=True)
class Outcome:
    """What came of a move."""

    game: Game
    hangman: Hangman
    move: Move
    #: None for a resend.
    result: Result | None
    #: False for a resend, invalid input, a free repeat and a game that is over.
    changed: bool = False


@transaction.atomic
def make_move(
    player: Player | None,
    game_id: int,
    move: Move,
    *,
    seen: int | None = None,
    now: datetime,
    random: Random,
) -> Outcome:
    """Play a move in the player's own game.

    `seen` is the number of moves on the board that the player was looking at. If the same move
    has been made since, this is a resend, and nothing changes.
    """
    game = own_game(player, game_id, lock=True)
    hangman = game.replay()
    if seen is not None and hangman.made_since(seen, move):
        return Outcome(game, hangman, move, None)
    if move.action is Action.HINT:
        result = hangman.hint(random)
    elif move.action is Action.CLUE and not game.clue:
        result = Result.INVALID
    else:
        result = hangman.play(move)
    changed = len(hangman.turns) > len(game.moves)
    if changed:
        game.record(hangman, now)
    return Outcome(game, hangman, move, result, changed)
