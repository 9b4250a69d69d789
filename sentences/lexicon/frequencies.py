"""A table of how common words are, which is searched on the disk.

It is a sorted row of 8-byte records: 7 of a word's hash, and one of its Zipf value.
"""

import os
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping
from hashlib import blake2b
from math import log10
from typing import BinaryIO

from hangman_site.rules import fingerprint, get_alphabet

RECORD, STEPS_PER_ZIPF = 8, 25
# As in wordfreq, these part two words.
_BETWEEN_WORDS = re.compile(r"[\s\-‐‑–—/]+")
_APOSTROPHE = re.compile("['’ʼ]")


def _hash(word: str, language: str) -> bytes:
    """What all the ways to write one word share. wordfreq has no ß, and no vowel points."""
    for point in get_alphabet(language).points if not word.isalpha() else "":
        word = word.replace(point, "")
    pieces = (fingerprint(piece, language) for piece in _APOSTROPHE.split(word))
    letters = "'".join(pieces).strip("'").replace("ẞ", "SS")
    named = f"{language} {letters}".encode()
    return blake2b(named, digest_size=RECORD - 1).digest() if letters else b""


def table_of(lists: Mapping[str, Iterable[tuple[str, float]]]) -> bytes:
    """The table for some languages' words, each with its share of all use."""
    shares: dict[bytes, float] = defaultdict(float)
    for language, words in lists.items():
        for word, share in words:
            shares[_hash(word, language)] += share
    return b"".join(
        hashed + bytes([round(STEPS_PER_ZIPF * (9 + log10(shares[hashed])))])
        for hashed in sorted(shares)
        if hashed
    )


def look_up(table: BinaryIO, text: str, language: str) -> float:
    """The Zipf value of a text's rarest word, in a table that starts where the file stands."""
    places = range(table.tell(), table.seek(0, os.SEEK_END), RECORD)

    def record_at(place: int) -> bytes:
        table.seek(place)
        return table.read(RECORD)

    def value_of(word: str) -> float:
        hashed = _hash(word, language)
        record = record_at(places.start + RECORD * bisect_left(places, hashed, key=record_at))
        if record and record[:-1] == hashed:
            return record[-1] / STEPS_PER_ZIPF
        pieces = _APOSTROPHE.split(word)  # wordfreq has "don't" whole, and "l'eau" in two.
        return rarest(pieces) if len(pieces) > 1 else 0.0

    def rarest(words: list[str]) -> float:
        return min((value_of(word) for word in words if _hash(word, language)), default=0.0)

    return rarest(_BETWEEN_WORDS.split(text))
