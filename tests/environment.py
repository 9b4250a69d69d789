"""Loaded before the settings, so that tests never touch a real site's data."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("HANGMAN_")]:
    if name != "HANGMAN_BROWSER":
        del os.environ[name]
os.environ.pop("DATABASE_URL", None)
os.environ["HANGMAN_DATA_DIR"] = tempfile.mkdtemp(prefix="hangman-tests-")
atexit.register(shutil.rmtree, os.environ["HANGMAN_DATA_DIR"], ignore_errors=True)
