"""The solver: known and unknown words blended for each word of a board, and the words together."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..alphabets import get_alphabet
from ..game import Hangman
from ..setups import Setup
from .known import KnownWords
from .patterns import HIDDEN, Evidence, encode, read_board
from .unknown import UnknownWords


class Odds(NamedTuple):
    #: For each key that is neither tried nor showing, how likely it is to be right.
    chances: dict[str, float]
    #: The key that the solver plays: the likeliest, and of equals the first on the keyboard.
    #: It is "" only once every key is used.
    best: str
    #: How many known words fit. Of several words, it counts for the unfinished one that most fit.
    fitting: int


class Prior(NamedTuple):
    """How people choose the words of a puzzle."""

    #: A word's weight is its frequency to this power,
    power: float
    #: and grows no further beyond this share of all use.
    ceiling: float
    #: The share of words that the solver does not know.
    unknown: float


ALONE = Prior(power=0.7, ceiling=3e-5, unknown=0.15)
IN_SENTENCE = Prior(power=0.9, ceiling=1, unknown=0.01)
#: Where this many known words fit, they speak for the unknown ones too.
PLENTY = 150
#: The contexts that one move may follow, over all its gaps, and the most at one gap.
EFFORT, WIDEST_BEAM = 200, 40


class Solver:
    """A player of one language, who knows the given words, each with its frequency in any unit."""

    def __init__(self, language: str, words: Iterable[tuple[str, float]]) -> None:
        alphabet = get_alphabet(language)
        shares = encode(words, alphabet)
        symbols = len(alphabet.keys) + 1
        self.language = language
        self._known = KnownWords(shares, symbols)
        self._unknown = UnknownWords(shares, symbols)
        self._weights = {prior: self._weights_by(prior) for prior in (ALONE, IN_SENTENCE)}

    def _weights_by(self, prior: Prior) -> dict[float, float]:
        sizes = self._known.sizes
        weights = {share: min(share, prior.ceiling) ** prior.power for share in sizes}
        total = sum(weights[share] * size for share, size in sizes.items())
        return {share: weight / total for share, weight in weights.items()}

    def odds(self, game: Hangman) -> Odds:
        """The odds on this board. They depend on nothing but the board and the keys tried."""
        if game.alphabet.code != self.language:
            raise ValueError(f"This solver plays {self.language}, not {game.alphabet.code}.")
        words, open_keys = read_board(game)
        prior = ALONE if len(words) == 1 else IN_SENTENCE
        patterns = Counter(word for word in words if HIDDEN in word)
        fits = {word: self._known.fitting(word, open_keys) for word in patterns or words}
        counts = {word: fit.bit_count() for word, fit in fits.items()}
        gaps = sum(word.count(HIDDEN) for word in patterns if counts[word] < PLENTY)
        beam = max(1, min(WIDEST_BEAM, EFFORT // max(gaps, 1)))
        absent = [1.0] * len(open_keys)
        for word, times in patterns.items():
            known = self._known.weigh(fits[word], len(word), open_keys, self._weights[prior])
            if counts[word] < PLENTY:
                known = _blend(known, self._unknown.weigh(word, open_keys, beam), prior.unknown)
            if known.weight:
                absent = [
                    chance * max(0, 1 - weight / known.weight) ** times
                    for chance, weight in zip(absent, known.by_key, strict=True)
                ]
        keys = [game.alphabet.keys[code] for code in open_keys]
        best = keys[absent.index(min(absent))] if keys else ""
        chances = {key: 1 - chance for key, chance in zip(keys, absent, strict=True)}
        return Odds(chances, best, max(counts.values()))

    def play(self, game: Hangman) -> Hangman:
        """Guess the best key until the game ends, and return the game."""
        while game.in_progress:
            game.guess(self.odds(game).best)
        return game

    def par(self, text: str, setup: Setup) -> int:
        """The solver's misses on this text from this setup's opening, with no limit on misses."""
        endless = replace(setup, max_misses=len(get_alphabet(self.language).keys))
        return self.play(endless.start(text, self.language)).misses


def _blend(known: Evidence, unknown: Evidence, share: float) -> Evidence:
    return Evidence(
        (1 - share) * known.weight + share * unknown.weight,
        [(1 - share) * a + share * b for a, b in zip(known.by_key, unknown.by_key, strict=True)],
    )
