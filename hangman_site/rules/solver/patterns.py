"""Words and boards as the solver reads them: a byte for each cell.

A key's byte is its place in the alphabet. An apostrophe's is the next one.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from ..alphabets import Alphabet
from ..game import Hangman
from ..text import split_cells

APOSTROPHES = "'’ʼ"
HIDDEN, _BREAK = 255, 254


class Evidence(NamedTuple):
    """What one kind of knowledge says of a pattern."""

    #: How likely a word is to look like the pattern.
    weight: float
    #: For each open key, the part of that weight in which the word has the key.
    by_key: list[float]


class _Codes(dict[int, str]):
    """A table for `str.translate`, which learns each character when it first meets it."""

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__({ord(sign): chr(len(alphabet.keys)) for sign in APOSTROPHES})
        self.alphabet = alphabet

    def __missing__(self, point: int) -> str:
        cells = split_cells(chr(point), self.alphabet.code)
        if unicodedata.category(chr(point)) in ("Mn", "Cf"):  # Marks and joiners have no cell.
            self[point] = ""
        elif len(cells) == 1 and cells[0].key:
            self[point] = chr(self.alphabet.keys.index(cells[0].key))
        else:
            self[point] = chr(_BREAK)
        return self[point]


def encode(words: Iterable[tuple[str, float]], alphabet: Alphabet) -> dict[bytes, float]:
    """Each word that the keyboard can spell, with its share of all use.

    Words with the same keys (côte, côté) are one word.
    """
    codes, found = _Codes(alphabet), dict[bytes, float]()
    for word, frequency in words:
        coded = unicodedata.normalize("NFC", word).translate(codes).encode("latin-1")
        if coded and _BREAK not in coded and frequency > 0:
            found[coded] = found.get(coded, 0) + frequency
    total = sum(found.values())
    return {word: frequency / total for word, frequency in found.items()}


def read_board(game: Hangman) -> tuple[list[bytes], bytes]:
    """The pattern of each word on the board, and the open keys: not tried, showing or removed.

    This is all that the solver learns of a game. A hyphen, a digit or any other sign ends a
    word as a space does, except for an apostrophe between letters.
    """
    keys = game.alphabet.keys
    apostrophe = bytes([len(keys)])
    board = bytearray()
    for cell in game.cells:
        if game.is_hidden(cell):
            board.append(HIDDEN)
        elif cell.key:
            board.append(keys.index(cell.key))
        else:
            board.append(len(keys) if cell.written in APOSTROPHES else _BREAK)
    words = (word.strip(apostrophe) for word in re.split(bytes([_BREAK]), bytes(board)))
    closed = game.removed_keys.union(game.proposed)
    open_keys = (code for code, key in enumerate(keys) if code not in board and key not in closed)
    return [word for word in words if word], bytes(open_keys)
