"""A computer that keeps changing its word, and never lies.

It needs no engine of its own. Any word that fits every answer so far replays to the same turns, so
the game goes on as if that had been its word all along.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from random import Random
from typing import NamedTuple

from .game import Hangman
from .moves import Action, Move, Result
from .text import BLANK, split_cells


class Dodge(NamedTuple):
    """How the adversary met one move."""

    #: How many moves came before it.
    turn: int
    #: The word that it had in mind, and the one that it went on with. They may be the same.
    before: str
    after: str
    #: How many of its words fitted the board, before the move and after it.
    fitted: int
    left: int


def dodge(
    game: Hangman, word: str, move: Move, words: Iterable[str], met: Collection[str], random: Random
) -> Dodge:
    """Choose the word to meet `move` with, in a game of `word` from a blank board and no hints.

    The words that fit fall into families, by the board that the move would leave. It keeps the one
    with the most words that are not in `met`. But it dodges a whole answer, and takes the last
    miss, whenever it can. It changes its word only when it must. `move` is as a game records it.

    >>> game = Hangman("cat").replay([Move(Action.GUESS, "a")])
    >>> dodge(game, "cat", Move(Action.GUESS, "T"), ["cat", "man", "dog"], [], Random(1))
    Dodge(turn=1, before='cat', after='man', fitted=2, left=1)
    """
    fitting = sorted({word, *(other for other in words if fits(game, other))})
    families: dict[str, list[str]] = defaultdict(list)
    for other in fitting:
        families[_board_after(game, other, move)].append(other)

    def merit(board: str) -> tuple[int, ...]:
        is_miss, family = board == game.masked, families[board]
        wins_or_must = is_miss and (game.remaining == 1 or move.action is Action.SOLVE)
        return wins_or_must, sum(other not in met for other in family), len(family), is_miss

    best = max(map(merit, families))
    family = families[random.choice([board for board in families if merit(board) == best])]
    choices = [other for other in family if other not in met] or family
    after = word if word in choices else random.choice(choices)
    return Dodge(len(game.turns), word, after, len(fitting), len(family))


def fits(game: Hangman, word: str) -> bool:
    """Whether the moves of `game` would have gone just the same with this word."""
    if _board(game, word, game.proposed) != game.masked:
        return False
    answers = [move for move in game.moves if move.action is Action.SOLVE]
    return not answers or _new(game, word, len(answers) + 1).replay(answers).in_progress


def _board_after(game: Hangman, word: str, move: Move) -> str:
    if move.action is Action.SOLVE:
        other = _new(game, word, 1)
        return other.masked if other.play(move) is Result.CORRECT else game.masked
    return _board(game, word, {*game.proposed, move.value})


def _board(game: Hangman, word: str, keys: Collection[str]) -> str:
    """As `Hangman.masked` after guessing these keys, without the cost of a game."""
    cells = split_cells(word, game.alphabet.code)
    return "".join(BLANK if cell.key and cell.key not in keys else cell.upper for cell in cells)


def _new(game: Hangman, word: str, max_misses: int) -> Hangman:
    return Hangman(word, max_misses, language=game.alphabet.code)
