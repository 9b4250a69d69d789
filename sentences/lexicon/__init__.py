"""The words of each language, from wordfreq: a solver that knows them, and how common each is.

wordfreq's lists hold names and obscenities, so nothing here gives a word back.
"""

import logging
import pickle
import threading
import time

from hangman_site.rules import get_alphabet
from hangman_site.rules.solver import Solver

from . import common, frequencies, store

#: The seconds before a build that failed in the background is tried again.
RETRY_AFTER = 60
#: A worker keeps this many languages, so that visitors who try all 18 do not fill its memory.
MOST_LOADED = 4

#: The one used longest ago comes first.
_solvers: dict[str, Solver] = {}
_building: set[str] = set()
_loading = threading.Lock()
#: Held while a thread works for `loaded_solver`, so that there is never more than one.
_fetching = threading.Lock()


def solver_for(language: str) -> Solver:
    """The solver of a language. The first call on a site waits some seconds for its index."""
    while not (solver := _load(language)):
        store.build(store.INDEX, language)
    return solver


def ready_solver(language: str) -> Solver | None:
    """The solver of a language, or None while another process builds its index."""
    if language in _building:
        return None
    if not (solver := _load(language)):
        prepare(language)
    return solver


def loaded_solver(language: str) -> Solver | None:
    """The solver of a language if it is in memory, for a caller that cannot wait even for a file.

    Else this is None, and a thread loads the solver for a later call, or starts its build.
    """
    solver = _solvers.get(language)
    if not solver and _fetching.acquire(blocking=False):
        threading.Thread(target=_fetch, args=[language], name="lexicon", daemon=True).start()
    return solver


def prepare(language: str) -> None:
    """Start to build a language's index if it is missing, and return at once."""
    get_alphabet(language)
    if store.is_sound(store.INDEX, language):
        return
    with _loading:
        if language in _building:
            return
        _building.add(language)
    threading.Thread(target=_build, args=[language], name="lexicon", daemon=True).start()


def zipf(word: str, language: str, *, common_only: bool = False) -> float:
    """How common a word is: 3 is once in a million words, 6 once in a thousand, and 0 unknown.

    Case does not matter, and accents do. Several words are as common as the rarest. The first call
    on a site for a language waits some seconds for its table, which stays on the disk.

    To compare languages, ask `common_only`: that knows 30,000 words of each, and never waits.
    """
    get_alphabet(language)
    if common_only:
        return common.look_up(word, language)
    with store.opened(store.FREQUENCIES, language) as table:
        return frequencies.look_up(table, word, language)


def _load(language: str) -> Solver | None:
    get_alphabet(language)
    with _loading:
        solver = _solvers.pop(language, None)
        if not solver and (file := store.checked(store.INDEX, language)):
            with file:
                solver = pickle.load(file)
        if solver:
            _solvers[language] = solver
        if len(_solvers) > MOST_LOADED:
            del _solvers[next(iter(_solvers))]
    return solver


def _fetch(language: str) -> None:
    try:
        ready_solver(language)
    finally:
        _fetching.release()


def _build(language: str) -> None:
    try:
        store.build(store.INDEX, language)
    except Exception:
        logging.getLogger("django.lexicon").exception("Cannot build the index of %s", language)
        time.sleep(RETRY_AFTER)
    finally:
        _building.discard(language)
