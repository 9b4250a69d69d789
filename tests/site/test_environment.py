import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from hangman_site import environment


@pytest.fixture
def installed(monkeypatch):
    monkeypatch.setattr(environment, "INSTALLED", True)
    for name in ("XDG_DATA_HOME", "HANGMAN_SECRET_KEY"):
        monkeypatch.delenv(name, raising=False)


def test_an_installed_sites_data_stays_where_it_has_always_been(installed):
    home = {"win32": "AppData/Local", "darwin": "Library/Application Support"}
    expected = Path.home() / home.get(sys.platform, ".local/share") / "hangman"
    assert environment.default_data_dir() == expected


def test_a_mac_ignores_xdg_data_home(installed, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert environment.default_data_dir() == Path.home() / "Library/Application Support/hangman"


def test_starts_at_once_agree_on_one_secret_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(environment.secret_key, [tmp_path / "secret_key"] * 8))) == 1
