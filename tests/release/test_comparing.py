"""The guard of the public names lets additions pass, and nothing else."""

from collections import namedtuple
from dataclasses import make_dataclass
from enum import Enum

import pytest

from . import describing
from .comparing import breaks


def broken(released, today):
    return list(breaks("it", describing.python_object(released), describing.python_object(today)))


def move(game, letter="", *, now, seen=None):
    pass


Line = namedtuple("Line", "label points")
Status = Enum("Status", {"WON": "won"})

ADDITIONS = {
    "an optional parameter at the end": (move, lambda game, letter="", x=1, *, now, seen=None: 0),
    "an optional keyword": (move, lambda game, letter="", *, x=1, now, seen=None: 0),
    "a new default": (move, lambda game, letter="", *, now=None, seen=None: 0),
    "a last field with a default": (Line, namedtuple("Line", "label points x", defaults=[1])),
    "a row of a table": ({"easy": 1}, {"new": 2, "easy": 1}),
}
BREAKS = {
    "a removed parameter": (move, lambda game, letter="", *, now: 0),
    "a renamed parameter": (move, lambda board, letter="", *, now, seen=None: 0),
    "a parameter in between": (move, lambda game, x=1, letter="", *, now, seen=None: 0),
    "a lost default": (move, lambda game, letter, *, now, seen=None: 0),
    "a required keyword": (move, lambda game, letter="", *, now, x, seen=None: 0),
    "now by keyword only": (move, lambda game, *, letter="", now, seen=None: 0),
    "now by position only": (move, lambda game, /, letter="", *, now, seen=None: 0),
    "no more free keywords": (lambda **choices: 0, lambda: 0),
    "no longer a function": (move, 7),
    "reordered fields": (Line, namedtuple("Line", "points label")),
    "a last field without a default": (Line, namedtuple("Line", "label points x")),
    "no longer a tuple": (Line, make_dataclass("Line", ["label", "points"])),
    "another value": (Status.WON, Enum("Status", {"WON": 1}).WON),
    "a lost row of a table": ({"easy": 1}, {"new": 2}),
}


@pytest.mark.parametrize(("released", "today"), ADDITIONS.values(), ids=ADDITIONS)
def test_an_addition_passes(released, today):
    assert broken(released, today) == []


@pytest.mark.parametrize(("released", "today"), BREAKS.values(), ids=BREAKS)
def test_a_change_is_reported(released, today):
    assert broken(released, today)


@pytest.mark.parametrize(
    "name",
    [
        "games.services.nothing:start",
        "hangman_site.rules:nothing",
        "hangman_site.rules:Hangman.nothing",
        "games.models:Game.objects.nothing",
    ],
)
def test_a_missing_python_name_is_gone(name):
    assert list(breaks(name, {}, describing.python_name(name))) == [f"{name} is gone"]


def test_a_route_keeps_its_name_and_its_methods():
    today = describing.route("/games/new/")
    assert not list(breaks("it", {"name": "new-game", "methods": ["POST"]}, today))
    assert len(list(breaks("it", {"name": "old", "methods": ["PATCH", "POST"]}, today))) == 2
    assert describing.route("/nothing/") is None


def test_a_command_keeps_its_flags_choices_and_defaults_and_requires_no_more():
    released = {
        "required": [],
        "options": {"--old": {}, "--port": {"default": 8000}, "--as": {"choices": ["txt", "csv"]}},
    }
    today = {
        "required": ["new"],
        "options": {"--new": {}, "--port": {"default": 80}, "--as": {"choices": ["txt", "xlsx"]}},
    }
    assert list(breaks("it", released, today)) == [
        "it: required was [], and is ['new']",
        "it --old is gone",
        "it --port: default was 8000, and is 80",
        "it --as: choices was ['txt', 'csv'], and is ['txt', 'xlsx']",
    ]
