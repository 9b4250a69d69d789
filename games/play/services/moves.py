"""Making a move, in any game."""

from dataclasses import dataclass
from datetime import datetime
from random import Random

from django.db import transaction
from django.utils.translation import gettext as _

from games.common.deadlines import within
from games.common.write_lock import can_write_soon
from games.models import Game, Player
from hangman_site.rules import Action, Hangman, Move, Result, level_of

from . import adversary, learning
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
    #: Whether the move came too late, so that the clock took a miss first.
    late: bool = False
    #: Why a room, or a game without Hangman, did not let it be played.
    note: str = ""


def game_to_show(player: Player | None, game_id: int, *, now: datetime) -> Game:
    """The player's game, as they are about to see it.

    An overdue game takes one miss, however late, and the time for its next guess starts now.
    """
    game = own_game(player, game_id)
    is_timed = game.in_progress and game.seconds
    if is_timed and (_needs_clock(game, now) or game.is_overdue(now)) and can_write_soon():
        with transaction.atomic():
            game = own_game(player, game_id, lock=True)
            hangman = game.replay()
            _settle_clock(game, hangman, now)
            if game.in_progress:
                _record(game, hangman, now)
    return game


def _record(game: Game, hangman: Hangman, now: datetime) -> None:
    was_open = game.in_progress
    game.record(hangman, now)
    if was_open and not game.in_progress:
        learning.note(game, now)


def _needs_clock(game: Game, now: datetime) -> bool:
    """Whether its clock has not started, or has more time on it than a guess gets."""
    return game.deadline is None or game.deadline != within(game.deadline, now, game.seconds)


def _settle_clock(game: Game, hangman: Hangman, now: datetime) -> bool:
    late = game.is_overdue(now)
    if late:
        hangman.play(Move(Action.TIME_OUT))
    if late or _needs_clock(game, now):
        game.start_clock(now)
    return late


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
    return apply(own_game(player, game_id, lock=True), move, seen=seen, now=now, random=random)


def apply(
    game: Game, move: Move, *, seen: int | None = None, now: datetime, random: Random
) -> Outcome:
    """As `make_move`, for a caller that has checked whose game it is, and holds the lock."""
    hangman = game.replay()
    if game.spell_only:
        note = _("This word has no Hangman. Type how it is spelt.")
        return Outcome(game, hangman, move, Result.INVALID, note=note)
    deadline, late = game.deadline, _settle_clock(game, hangman, now)
    before = len(hangman.turns)
    if seen is not None and hangman.made_since(seen, move):
        result = None
    elif move.action is Action.HINT:
        result = hangman.hint(random)
    elif move.action is Action.CLUE and not game.offers_clue:
        result = Result.INVALID
    else:
        result = hangman.play(move)
    changed = len(hangman.turns) > before
    if changed and level_of(game.mode).dodges:
        hangman = adversary.meet(game, hangman, now=now, random=random)
        result = hangman.turns[-1].result
    if changed and move.action is not Action.CLUE:
        game.start_clock(now)
    if changed or late or (deadline and game.in_progress and deadline != game.deadline):
        _record(game, hangman, now)
    return Outcome(game, hangman, move, result, changed, late)
