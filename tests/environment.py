"""Loaded before the settings, so that tests never touch a real site's data."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("HANGMAN_")]:
    if name not in ("HANGMAN_BROWSER", "HANGMAN_TEST_DATABASE_URL"):
        del os.environ[name]
os.environ["DATABASE_URL"] = os.environ.get("HANGMAN_TEST_DATABASE_URL", "")
os.environ["HANGMAN_DATA_DIR"] = tempfile.mkdtemp(prefix="hangman-tests-")
atexit.register(shutil.rmtree, os.environ["HANGMAN_DATA_DIR"], ignore_errors=True)
