from collections.abc import Callable

from django.http import HttpResponse
from django.urls import URLPattern, path

from hangman_site.rules import Action

MOVES = {
    "guess": Action.GUESS,
    "solve": Action.SOLVE,
    "hint": Action.HINT,
    "clue": Action.CLUE,
    "give-up": Action.GIVE_UP,
}


def move_patterns(view: Callable[..., HttpResponse], named: bool = False) -> list[URLPattern]:
    """The ways to move on a board, below its address."""
    return [
        path(f"{name}/", view, {"action": action}, name=name if named else "")
        for name, action in MOVES.items()
    ]
