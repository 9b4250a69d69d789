"""The solver: known and unknown words blended for each word of a board, and the words together."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import prod
from typing import NamedTuple

from ..alphabets import get_alphabet
from ..game import Hangman
from ..setups import NO_AIDS, Aids, Setup
from .known import KnownWords
from .patterns import HIDDEN, Evidence, encode, read_board
from .priors import priors_of
from .unknown import UnknownWords


class Odds(NamedTuple):
    #: For each key that is on the keyboard, untried and not showing, how likely it is to be right.
    chances: dict[str, float]
    #: The key that the solver plays: the likeliest, and of equals the first on the keyboard.
    #: It is "" only once every key is used.
    best: str
    #: How many known words fit. Of several words, it counts for the unfinished one that most fit.
    fitting: int


class Vocabulary(NamedTuple):
    """The words expected in one kind of puzzle, and the share of its words that are not there."""

    known: KnownWords
    unknown: float


class Reading(NamedTuple):
    """A pattern, and what the known words say of it."""

    pattern: bytes
    fitting: int
    evidence: Evidence

    @property
    def unknown_weight(self) -> float:
        """A guess at what the letter model would give this pattern."""
        return WEIGHT_PER_FIT * min(self.fitting + 1, PLENTY)


UNKNOWN_ALONE, UNKNOWN_IN_SENTENCE = 0.15, 0.01
#: How likely two words are to be joined by an apostrophe, as in l'eau.
ELISION = 0.02
#: The letter model is the slow part. It is spared where this many known words fit, which then
#: speak for the unknown ones too, and where these would have less than this share anyway.
PLENTY, SLIGHT = 60, 0.01
#: The contexts that it may follow in one move, and how many fewer for each word to be looked up.
EFFORT, EFFORT_PER_WORD = 120, 5
#: About the weight of the unknown words that fit a pattern, for each known one that does.
WEIGHT_PER_FIT = 1e-5


class Solver:
    """A player of one language, who knows the given words, each with its frequency in any unit."""

    def __init__(self, language: str, words: Iterable[tuple[str, float]]) -> None:
        alphabet = get_alphabet(language)
        priors = priors_of(encode(words, alphabet))
        symbols = len(alphabet.keys) + 1
        self.language = language
        self._apostrophe = bytes([len(alphabet.keys)])
        alone = KnownWords(priors.alone, symbols, bands_per_decade=4)
        self._alone = Vocabulary(alone, UNKNOWN_ALONE)
        # Fewer bands are quicker, and a sentence can have fifty words.
        in_sentence = KnownWords(priors.in_sentence, symbols, bands_per_decade=2)
        self._in_sentence = Vocabulary(in_sentence, UNKNOWN_IN_SENTENCE)
        self._unknown = UnknownWords(priors.typical, symbols)

    def odds(self, game: Hangman) -> Odds:
        """The odds on this board. They depend on nothing but the board and the keys tried."""
        if game.alphabet.code != self.language:
            raise ValueError(f"This solver plays {self.language}, not {game.alphabet.code}.")
        words, open_keys = read_board(game)
        alone = len(words) == 1 and self._apostrophe not in words[0]
        known, unknown_share = self._alone if alone else self._in_sentence
        unfinished = [word for word in words if HIDDEN in word]
        readings = [
            (reading, times)
            for word, times in Counter(unfinished or words).items()
            for reading in self._read(word, open_keys, known)
        ]
        efforts = _efforts([reading for reading, _ in readings], unknown_share)
        absent = [1.0] * len(open_keys)
        for reading, times in readings:
            if effort := efforts.get(reading.pattern):
                unknown = self._unknown.weigh(reading.pattern, open_keys, effort)
            else:
                unknown = self._unknown.glance(reading.pattern, open_keys, reading.unknown_weight)
            evidence = _blend(reading.evidence, unknown, unknown_share)
            if evidence.weight:
                absent = [
                    chance * max(0, 1 - weight / evidence.weight) ** times
                    for chance, weight in zip(absent, evidence.by_key, strict=True)
                ]
        keys = [game.alphabet.keys[code] for code in open_keys]
        return Odds(
            chances={key: 1 - chance for key, chance in zip(keys, absent, strict=True)},
            best=keys[absent.index(min(absent))] if keys else "",
            fitting=max(reading.fitting for reading, _ in readings),
        )

    def _read(self, pattern: bytes, open_keys: bytes, known: KnownWords) -> list[Reading]:
        """A pattern as one word (don't), or as the words that its apostrophes join (l'eau)."""
        words = known.fitting(pattern, open_keys)
        whole = Reading(pattern, words.bit_count(), known.weigh(words, len(pattern), open_keys))
        if self._apostrophe not in pattern:
            return [whole]
        pieces = filter(None, pattern.split(self._apostrophe))
        parts = [self._read(piece, open_keys, known)[0] for piece in pieces]
        joined = ELISION * prod(part.evidence.weight for part in parts)
        return [whole] if whole.evidence.weight > joined else parts

    def play(self, game: Hangman) -> Hangman:
        """Guess the best key until the game ends, and return the game."""
        while game.in_progress:
            game.guess(self.odds(game).best)
        return game

    def par(self, text: str, setup: Setup, aids: Aids = NO_AIDS) -> int:
        """The solver's misses on this text from this setup's opening, with no limit on misses."""
        endless = replace(setup, max_misses=len(get_alphabet(self.language).keys))
        return self.play(endless.start(text, self.language, aids)).misses


def _efforts(readings: list[Reading], unknown_share: float) -> dict[bytes, int]:
    """The patterns that the letter model reads, the least known first, each with its effort."""
    effort = EFFORT - EFFORT_PER_WORD * len(readings)
    chosen, cells = [], 0
    for read in sorted(readings, key=lambda read: read.evidence.weight):
        doubtful = unknown_share * read.unknown_weight > SLIGHT * read.evidence.weight
        if doubtful and read.fitting < PLENTY and 3 * (cells + len(read.pattern)) <= effort:
            chosen.append(read.pattern)
            cells += len(read.pattern)
    gaps = sum(pattern.count(HIDDEN) for pattern in chosen)
    return {pattern: effort * pattern.count(HIDDEN) // max(gaps, 1) for pattern in chosen}


def _blend(known: Evidence, unknown: Evidence, share: float) -> Evidence:
    return Evidence(
        (1 - share) * known.weight + share * unknown.weight,
        [(1 - share) * a + share * b for a, b in zip(known.by_key, unknown.by_key, strict=True)],
    )
