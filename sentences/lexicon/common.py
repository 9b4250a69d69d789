"""The common words of every language, read straight from wordfreq's short lists.

A person who hands in a list is waiting, so this has no file to build and does not import wordfreq.
"""

import gzip
import re
import unicodedata
from array import array
from bisect import bisect_left
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from zlib import crc32

import msgpack  # type: ignore[import-untyped]

from hangman_site.rules import get_alphabet

#: The commonest words of a language are kept, up to about this many.
MOST_WORDS = 30_000
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
#: Where wordfreq's spelling is not `casefold`'s.
_SPELLINGS = {"tr": str.maketrans("Iİ", "ıi"), "ro": str.maketrans("şţŞŢ", "șțșț")}


@cache
def _table(language: str) -> "array[int]":
    """Sorted numbers: a word's checksum, and then 10 bits for its Zipf value in hundredths."""
    package = find_spec("wordfreq")
    assert package
    assert package.origin
    packed = Path(package.origin).with_name("data") / f"small_{language}.msgpack.gz"
    # After a header, each band has the words that are a hundredth of a Zipf rarer than the last.
    _header, *bands = msgpack.unpackb(gzip.decompress(packed.read_bytes()), raw=True)
    records: list[int] = []
    for rarity, band in enumerate(bands):
        if len(records) < MOST_WORDS:
            records += [checksum << 10 | 900 - rarity for checksum in map(crc32, band)]
    return array("Q", sorted(records))


def look_up(text: str, language: str) -> float:
    """The Zipf value of a text's rarest word, or 0 if one is not among the common ones."""
    text = text.translate(_SPELLINGS.get(language, {})).replace("’", "'")
    for point in get_alphabet(language).points:
        text = text.replace(point, "")
    table = _table(language)

    def value_of(word: str) -> float:
        checksum = crc32(word.encode())
        record = table[bisect_left(table, checksum << 10) % len(table)]
        if record >> 10 == checksum:
            return (record & 1023) / 100
        # wordfreq has "don't" whole, and "l'eau" in two.
        return min(map(value_of, word.split("'"))) if "'" in word else 0.0

    words = _WORD.findall(unicodedata.normalize("NFC", text.casefold()))
    return min(map(value_of, words), default=0.0)
