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

#: A family twice as large is drawn 16 times as often. Always the largest, and games would be alike.
GREED = 4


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

    The words that fit fall into families, by the board that the move would leave. It draws one by
    how many of its words are not in `met`. But it dodges a whole answer, and takes the last miss,
    whenever it can. It changes its word only when it must. `move` is as a game records it.

    >>> game = Hangman("cat", max_misses=1).replay([Move(Action.GUESS, "a")])
    >>> dodge(game, "cat", Move(Action.GUESS, "T"), ["cat", "man", "dog"], [], Random(1))
    Dodge(turn=1, before='cat', after='man', fitted=2, left=1)
    """
    fitting = sorted({word, *(other for other in words if fits(game, other))})
    families: dict[str, list[str]] = defaultdict(list)
    for other in fitting:
        families[_board_after(game, other, move)].append(other)

    if game.masked in families and (game.remaining == 1 or move.action is Action.SOLVE):
        families = {game.masked: families[game.masked]}
    unmet = {board: [w for w in family if w not in met] for board, family in families.items()}
    choices = unmet if any(unmet.values()) else families
    (board,) = random.choices(list(choices), [len(found) ** GREED for found in choices.values()])
    after = word if word in choices[board] else random.choice(choices[board])
    return Dodge(len(game.turns), word, after, len(fitting), len(families[board]))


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
