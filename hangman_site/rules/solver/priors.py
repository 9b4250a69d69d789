"""How likely each known word is to be chosen for a puzzle, which is not how often it is used.

Nobody sets "the" for being common, few set a plural, and much of a frequency list's tail is no
word at all. The constants were fitted to English word lists (see docs/solver.md).
"""

from collections import Counter
from collections.abc import Mapping
from heapq import nlargest
from math import log10
from typing import NamedTuple

#: A sentence is expected to keep to this many of the commonest words.
SENTENCE_WORDS = 100_000
#: The share of single words that are everyday ones, and not just any from a dictionary.
EVERYDAY = 0.8
#: Each tenfold of use makes a common word this much likelier still: learners' lists favour them.
BASIC = 3
#: The letter model learns from the words that are at least this likely to be in a dictionary.
LEARN_FROM = 0.2
#: Of a language's commonest endings, the first few inflect a word and the rest derive a new one.
ENDINGS, INFLECTIONS = 10, 3


class Priors(NamedTuple):
    #: Each word's weight as a whole puzzle, and as one word of several.
    alone: dict[bytes, float]
    in_sentence: dict[bytes, float]
    #: The words that unknown ones should resemble.
    typical: list[bytes]


def priors_of(shares: Mapping[bytes, float]) -> Priors:
    """The weights of words, from each one's share of all use."""
    commonest = nlargest(SENTENCE_WORDS, shares, key=shares.__getitem__)
    endings = _endings(commonest[:15_000])
    # A word is more surely a word if it is made from another, or if others are made from it.
    made_by, offspring = dict[bytes, int](), Counter[bytes]()
    for rank, ending in enumerate(endings):
        for word in [word for word in shares if word.endswith(ending)]:
            if len(stem := word[: -len(ending)]) >= 3 and stem in shares:
                if shares[stem] > shares[word] / 2:
                    made_by.setdefault(word, rank)
                if shares[word] > shares[stem] / 30:
                    offspring[stem] += 1

    everyday, listed = {}, {}
    for word, share in shares.items():
        zipf, family = 9 + log10(share), min(2, offspring.get(word, 0))
        inflected = made_by.get(word, ENDINGS) < INFLECTIONS
        made = 1.4 if inflected else 0.9 if word in made_by else 0
        listed[word] = _rising(0.6 * (zipf - 2.75 + made + 0.85 * family + 0.2 * (len(word) - 7)))
        everyday[word] = _rising(1.35 * (zipf - 3.1 + 0.5 * made + 0.45 * family))
        everyday[word] *= BASIC ** max(0, min(2, zipf - 3.5))
        if inflected:
            everyday[word] *= 0.04
    all_everyday, all_listed = sum(everyday.values()), sum(listed.values())
    return Priors(
        alone={
            word: EVERYDAY * everyday[word] / all_everyday + (1 - EVERYDAY) * chance / all_listed
            for word, chance in listed.items()
        },
        in_sentence={word: shares[word] ** 0.8 for word in commonest},
        typical=[word for word, chance in listed.items() if chance >= LEARN_FROM],
    )


def _endings(words: list[bytes]) -> list[bytes]:
    """The endings that most often make one of these words from another: s, ing and ed."""
    stems = {word for word in words if len(word) >= 4}
    found = Counter(word[-n:] for word in words for n in range(1, 5) if word[:-n] in stems)
    return [ending for ending, _ in found.most_common(ENDINGS)]


def _rising(x: float) -> float:
    """From 0 to 1, and a half at 0."""
    return 1 / (1 + 10**-x)
