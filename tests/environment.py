"""Loaded before the settings, so that tests never touch a real site's data."""

import atexit
import gc
import os
import pickle
import shutil
import tempfile
from itertools import islice
from pathlib import Path


def scratch_folder():
    folder = tempfile.mkdtemp(prefix="hangman-tests-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


for name in [name for name in os.environ if name.startswith("HANGMAN_")]:
    if name != "HANGMAN_BROWSER" and not name.startswith("HANGMAN_TEST_"):
        del os.environ[name]
os.environ["DATABASE_URL"] = os.environ.get("HANGMAN_TEST_DATABASE_URL", "")
os.environ["HANGMAN_DATA_DIR"] = scratch_folder()
# The first process of a run makes the folder that its workers share.
if "HANGMAN_TEST_SHARED" not in os.environ:
    os.environ["HANGMAN_TEST_SHARED"] = scratch_folder()
# An index takes seconds to build, so all of a run's sites share them, and so does the next run.
os.environ["HANGMAN_LEXICON_DIR"] = str(Path(__file__).parent.parent / ".pytest_cache" / "lexicon")
# The tests start a hundred processes, each of which would compile the project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


# Else the collector would keep walking through all of Django, and of pytest.
gc.set_threshold(50_000)


def pytest_sessionstart():
    """Give the sites their indexes: all of English, and 1,000 words of every other language."""
    from hangman_site.rules import ALPHABETS
    from hangman_site.rules.solver import Solver
    from sentences.lexicon import building, store

    store.build(store.INDEX, "en")
    for language in ALPHABETS:
        if not store.is_sound(store.INDEX, language):
            solver = Solver(language, islice(building.words_of(language, "small"), 1000))
            store.write(store.INDEX, language, pickle.dumps(solver))
