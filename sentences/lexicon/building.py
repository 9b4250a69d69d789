"""`python -m sentences.lexicon.building KIND LANGUAGE` writes a file's contents to standard output.

Only this process reads wordfreq's long lists.
"""

import gc
import os
import pickle
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import islice

import wordfreq

from hangman_site.rules.solver import Solver

from . import frequencies, store

#: All of English. The longer lists are cut here, which bounds a worker's memory.
MOST_WORDS = 320_000
_ABROAD = ("en", "de", "es", "pl")
_NO_WORD = re.compile(r"[\d._:,]")
# wordfreq writes ß as ss. German has it after a diphthong, and after the long vowel of these stems.
_SHARP_S = re.compile(
    r"(ei|ie|äu|(?:^|dr|str)au(?=sse[nr]|ss$)|(?:pr|sch)eu|gr[oöuü]|bl[oö]|st[oö]|str[aä]|sp[aä]"
    r"|f[uü](?!ssel)|sü|m[aä](?=ssig|ssn|ssst|ssg|ssen?$|ss$)|gefä|b[uü](?=ssg|sst)"
    r"|^(?:verg|bes|fr|s)?a(?=ss(?:en)?$))ss"
)


def words_of(language: str, wordlist: str = "best") -> Iterator[tuple[str, float]]:
    """wordfreq's words, the commonest first, each with its share of all use."""
    words = (
        (word, wordfreq.cB_to_freq(-centibels))
        for centibels, band in enumerate(wordfreq.get_frequency_list(language, wordlist))
        for word in band
        if not _NO_WORD.search(word)
    )
    return islice(words, MOST_WORDS)


def with_sharp_s(words: Iterable[tuple[str, float]]) -> Iterator[tuple[str, float]]:
    """German words with their ß put back. Each also stays as the Swiss write it, but rarer."""
    for word, share in words:
        if "ss" in word and (sharp := _SHARP_S.sub(r"\1ß", word)) != word:
            yield from [(sharp, 0.8 * share), (word, 0.2 * share)]
        else:
            yield word, share


def with_rarer_names(
    words: Iterable[tuple[str, float]], language: str
) -> Iterator[tuple[str, float]]:
    """The words, with names and brands made up to ten times rarer: few puzzles are names.

    They are known by being nearly as common in two other languages.
    """
    others = [dict(words_of(other)) for other in _ABROAD if other != language]
    for word, share in words:
        abroad = sorted([other.get(word, 0) for other in others])[-2]
        yield word, share / max(1, min(10, 40 * abroad / share))


def contents_of(kind: str, language: str) -> bytes:
    if kind == store.FREQUENCIES:
        return frequencies.table_of({language: words_of(language)})
    words = with_rarer_names(words_of(language), language)
    return pickle.dumps(Solver(language, with_sharp_s(words) if language == "de" else words))


if __name__ == "__main__":
    gc.disable()  # Millions of objects, and no cycles among them.
    if sys.platform != "win32":
        os.nice(5)  # Moves come first.
    sys.stdout.buffer.write(contents_of(*sys.argv[1:]))
