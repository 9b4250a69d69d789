"""The known words that fit a pattern.

A set of words of one length is an integer with a bit for each word, so one `&` asks a question of
all of them. Words that are about as likely lie side by side, in a band, and share one weight.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import log10
from typing import NamedTuple

from .patterns import HIDDEN, Evidence

#: Rarer bands are not looked at once they could add no more than this share of the weight.
NEGLIGIBLE = 0.02


class Band(NamedTuple):
    #: The chance of each of its words.
    weight: float
    size: int
    every: int
    #: For each key, which of its words have it.
    having: list[int]


class Shelf(NamedTuple):
    """The words of one length, the likeliest in the lowest bits."""

    #: For each place and key, the words with that key there.
    at: list[list[int]]
    having: list[int]
    bands: list[Band]


class KnownWords:
    def __init__(self, weights: Mapping[bytes, float], symbols: int, bands_per_decade: int) -> None:
        total = sum(weights.values())
        by_length: dict[int, dict[float, list[bytes]]] = defaultdict(lambda: defaultdict(list))
        for word, weight in weights.items():
            rarity = round(bands_per_decade * log10(total / weight)) / bands_per_decade
            by_length[len(word)][rarity].append(word)
        self.shelves = {
            length: _shelve(bands, length, symbols) for length, bands in by_length.items()
        }

    def fitting(self, pattern: bytes, open_keys: bytes) -> int:
        """The set of words that would show this pattern."""
        if not (shelf := self.shelves.get(len(pattern))):
            return 0
        words = (1 << sum(band.size for band in shelf.bands)) - 1
        shown = set(pattern) - {HIDDEN}
        barred = 0
        for code, at in zip(pattern, shelf.at, strict=True):
            if code != HIDDEN:
                words &= at[code]
            else:
                for key in shown:  # A key that shows anywhere shows everywhere.
                    barred |= at[key]
        for key, having in enumerate(shelf.having):
            if words and key not in shown and key not in open_keys:
                barred |= having
        return words ^ (words & barred)

    def weigh(self, words: int, length: int, open_keys: bytes) -> Evidence:
        """What a set of words of one length says."""
        total, by_key = 0.0, [0.0] * len(open_keys)
        left = words.bit_count()
        for weight, size, every, having in self.shelves[length].bands if words else ():
            if weight * left <= NEGLIGIBLE * total:
                break
            if here := words & every:
                count = here.bit_count()
                total, left = total + weight * count, left - count
                by_key = [
                    so_far + weight * (here & having[key]).bit_count()
                    for so_far, key in zip(by_key, open_keys, strict=True)
                ]
            words >>= size
        return Evidence(total, by_key)


def _shelve(by_rarity: Mapping[float, list[bytes]], length: int, symbols: int) -> Shelf:
    rarities = sorted(by_rarity)
    cells = b"".join(word for rarity in rarities for word in by_rarity[rarity])
    digits = [b"0" * code + b"1" + b"0" * (255 - code) for code in range(symbols)]
    columns = (cells[place::length][::-1] for place in range(length))
    at = [[int(column.translate(table), 2) for table in digits] for column in columns]
    having = [0] * symbols
    for place in at:
        having = [words | more for words, more in zip(having, place, strict=True)]
    bands, start = [], 0
    for rarity in rarities:
        size = len(by_rarity[rarity])
        every = (1 << size) - 1
        own = [(words >> start) & every for words in having]
        bands.append(Band(10**-rarity, size, every, own))
        start += size
    return Shelf(at, having, bands)
