"""Which of a challenge's entries are the hardest, before anyone has played them."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from games.common.write_lock import can_write_soon
from games.models import Challenge, Entry
from sentences.pars import Opening, pars_of

#: How long one look at the page may work on pars: enough for a week's spelling list.
SECONDS = 0.4
HARDEST_SHARE = 0.25


class RatedEntry(NamedTuple):
    entry: Entry
    #: The solver's misses from the challenge's opening board. None is not worked out yet.
    par: int | None
    is_hardest: bool


def rated_entries(challenge: Challenge) -> list[RatedEntry]:
    """The entries in their order, for whoever keeps the challenge.

    A long list gets its pars over several calls, and none is the hardest until all have one.
    """
    entries, setup = list(challenge.entries.all()), challenge.level.setup
    openings = [Opening(entry.text, challenge.language, setup) for entry in entries]
    pars = pars_of(openings, SECONDS if can_write_soon() else 0)
    hardest = hardest_of([pars[each] for each in openings]) if set(openings) <= set(pars) else set()
    return [
        RatedEntry(entry, pars.get(opening), pars.get(opening) in hardest)
        for entry, opening in zip(entries, openings, strict=True)
    ]


def hardest_of(pars: Sequence[int]) -> set[int]:
    """The pars of a list's hardest quarter, without a tie that would reach beyond it.

    A tie for the highest always counts, unless the whole list is in it.

    >>> sorted(hardest_of([0, 7, 1, 2, 4, 3, 3, 1])), hardest_of([0, 7, 1, 2, 4, 4, 3, 1])
    ([4, 7], {7})
    >>> hardest_of([5, 5, 5, 1]), hardest_of([3, 3, 3])
    ({5}, set())
    """
    if len(set(pars)) < 2:
        return set()
    ranked, quarter = sorted(pars, reverse=True), ceil(len(pars) * HARDEST_SHARE)
    return {ranked[0]} | {par for par in pars if par > ranked[quarter]}
