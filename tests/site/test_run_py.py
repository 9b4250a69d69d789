"""The launcher's own decisions. `.ci/run` runs it for real, in a fresh clone."""

import importlib.util
import tomllib

import pytest

import run
from tests.servers import ROOT


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """A launcher whose environment is made, and whose installs and commands are only noted."""
    calls = []
    for name, path in {"VENV": "", "PYTHON": "python", "READY": "ready"}.items():
        monkeypatch.setattr(run, name, tmp_path / path)
    run.PYTHON.touch()
    run.READY.mkdir()
    monkeypatch.setenv("HANGMAN_COMMAND", "")
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: calls.append(["pip"]))
    monkeypatch.setattr(run, "hand_over", lambda arguments: calls.append(arguments[1:]))
    return calls


def test_a_later_start_installs_nothing(calls):
    run.main([])
    run.main(["--port", "9"])
    run.main(["migrate"])
    assert calls == [["pip"], ["serve"], ["serve", "--port", "9"], ["migrate"]]


def test_the_driver_is_installed_when_postgresql_is_asked_for(calls, monkeypatch):
    run.main([])
    monkeypatch.setenv("DATABASE_URL", "postgres://127.0.0.1/hangman")
    run.main([])
    assert calls == [["pip"], ["serve"], ["pip"], ["serve"]]


def test_a_failed_install_is_tried_again(calls, monkeypatch):
    monkeypatch.setattr(run.subprocess, "call", lambda *_, **__: 1)
    for _ in range(2):
        with pytest.raises(SystemExit, match="could not be installed"):
            run.main([])


def test_an_old_python_gets_one_sentence(calls, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(run.sys, "version_info", (3, 10, 4))
        with pytest.raises(SystemExit, match=r"needs Python 3\.11"):
            run.main([])


def test_a_python_without_venv_gets_one_sentence(calls, monkeypatch):
    run.PYTHON.unlink()
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="lacks its venv module"):
        run.main([])


def test_the_package_needs_what_requirements_txt_lists():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["dependencies"] == (ROOT / "requirements.txt").read_text().splitlines()
    postgres = (ROOT / "requirements-postgres.txt").read_text().split()
    assert project["optional-dependencies"]["postgres"] == postgres
