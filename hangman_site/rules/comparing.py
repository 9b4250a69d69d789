"""A misspelling, set letter by letter against the right spelling."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from itertools import product
from typing import NamedTuple

from .alphabets import DEFAULT_LANGUAGE, SPELLED_OUT
from .spelling import TIES, is_spelt
from .text import clean, split_cells, split_words

#: Where a space may be typed, and need not be.
_TIE = ""


class Slip(StrEnum):
    NONE = "none"
    WRONG = "wrong"
    MISSING = "missing"
    EXTRA = "extra"
    SWAPPED = "swapped"
    CASE = "case"


class Pair(NamedTuple):
    """What was typed at one place, and what belongs there. A swap has two letters of each."""

    slip: Slip
    typed: str
    wanted: str


def compare(
    typed: str, text: str, language: str = DEFAULT_LANGUAGE, *, capitals: bool = False
) -> list[Pair]:
    """The letters and spaces of both, lined up with the fewest slips. `is_spelt` is the judge.

    >>> [(pair.slip.value, *pair[1:]) for pair in compare("siadd", "said") if pair.slip != "none"]
    [('swapped', 'ia', 'ai'), ('extra', 'd', '')]
    """
    given, wanted = _letters(typed, language), _letters_and_ties(text, language)

    @cache
    def alike(one: str, other: str) -> bool:
        return one == other if " " in (one, other) else is_spelt(one, other, language)

    def slip_of(one: list[str], other: str) -> Slip:
        if not alike("".join(one), other):
            return Slip.WRONG
        # Œuf is Oeuf, and ŒUF is OEUF.
        cases = zip(one, (other.isupper(), text.isupper()), strict=False)
        is_off = capitals and any(letter.isupper() != upper for letter, upper in cases)
        return Slip.CASE if is_off else Slip.NONE

    def steps(i: int, j: int) -> Iterator[tuple[Slip, int, int]]:
        """The ways on from here, the likeliest first, with how many letters each takes of both."""
        one, other = given[i : i + 2], wanted[j : j + 2]
        if other[:1] == [_TIE]:
            yield Slip.NONE, int(one[:1] == [" "]), 1
            return
        if one and other:
            if len(one) == 2 and _is_two_letters(other[0]) and " " not in one:
                yield slip_of(one, other[0]), 2, 1
            if (one[0] == " ") == (other[0] == " "):
                yield slip_of(one[:1], other[0]), 1, 1
            if len(one) == len(other) == 2 and all(map(alike, one, reversed(other))):
                yield Slip.SWAPPED, 2, 2
        if other:
            yield Slip.MISSING, 0, 1
        if one:
            yield Slip.EXTRA, 1, 0

    # The fewest slips from each pair of places to the end, and the step that leads there.
    end = len(given), len(wanted)
    fewest, best = {end: 0}, {}
    for i, j in product(range(end[0], -1, -1), range(end[1], -1, -1)):
        for slip, across, down in steps(i, j):
            slips = fewest[i + across, j + down] + _cost(slip, across)
            if (i, j) not in fewest or slips < fewest[i, j]:
                fewest[i, j], best[i, j] = slips, (slip, i + across, j + down)

    pairs, i, j = [], 0, 0
    while (i, j) != end:
        slip, next_i, next_j = best[i, j]
        pairs.append(Pair(slip, "".join(given[i:next_i]), "".join(wanted[j:next_j])))
        i, j = next_i, next_j
    return [pair for pair in pairs if pair.typed or pair.wanted]


def _cost(slip: Slip, letters_typed: int) -> int:
    """A letter in the wrong case is nearly right."""
    return {Slip.NONE: 0, Slip.CASE: 1, Slip.WRONG: 2 * letters_typed}.get(slip, 2)


def _is_two_letters(letter: str) -> bool:
    return letter in SPELLED_OUT or letter in "".join(SPELLED_OUT).lower()


def _letters(text: str, language: str) -> list[str]:
    """Each letter with its marks, and a space between words."""
    letters: list[str] = []
    for word in split_words(split_cells(text, language)):
        letters += [" ", *(cell.written for cell in word if cell.is_letter)]
    return letters[1:]


def _letters_and_ties(text: str, language: str) -> list[str]:
    letters: list[str] = []
    for part in TIES.split(clean(text)):
        letters += [_TIE, *_letters(part, language)]
    return letters[1:]
