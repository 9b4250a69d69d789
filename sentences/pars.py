"""The pars of many texts at once, for a page that must stay quick.

A par takes milliseconds, and a list of them seconds. So each is worked out when a page first shows
it, within that page's time, and kept for every worker.
"""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from django.db import OperationalError
from django.db.models import Max

from hangman_site.rules import Setup

from .lexicon import ready_solver
from .lexicon.store import edition
from .models import Par

#: The oldest beyond these are dropped: most belong to texts that were edited or deleted since.
MOST_KEPT = 200_000


class Opening(NamedTuple):
    """A text that the rules accept, and the setup that gives its first board."""

    text: str
    language: str
    setup: Setup

    def digest(self) -> str:
        return hashlib.sha256(edition() + repr(self).encode()).hexdigest()[:32]


def pars_of(
    openings: Iterable[Opening], seconds: float, clock: Callable[[], float] = monotonic
) -> dict[Opening, int]:
    """The pars that are kept, and as many more as can be begun within `seconds`, in order.

    It never waits for a language's index: while that is being built, its texts are left out.
    """
    deadline = clock() + seconds
    wanted = {opening.digest(): opening for opening in openings}
    kept = dict(Par.objects.filter(digest__in=wanted).values_list("digest", "misses"))
    new = {}
    for digest, (text, language, setup) in wanted.items():
        if digest not in kept and clock() < deadline and (solver := ready_solver(language)):
            new[digest] = solver.par(text, setup)
    if new:
        _keep(new)
    return {wanted[digest]: misses for digest, misses in (kept | new).items()}


def _keep(pars: dict[str, int]) -> None:
    # Sorted, so that two workers cannot wait for each other's rows.
    rows = [Par(digest=digest, misses=misses) for digest, misses in sorted(pars.items())]
    with suppress(OperationalError):  # A full disk is no reason to refuse a page that only reads.
        Par.objects.bulk_create(rows, ignore_conflicts=True)
        newest = Par.objects.aggregate(newest=Max("pk"))["newest"]
        Par.objects.filter(pk__lte=newest - MOST_KEPT).delete()
