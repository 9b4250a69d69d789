"""The short answer to a guess: only what it changed."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from games.common.visitor import is_htmx, preferences_of
from games.models import Player
from games.play.forms import MoveForm
from games.play.services.boards import board_for
from games.play.services.moves import Outcome
from hangman_site.rules import Action

from .feedback import Feedback


def changes_of(
    request: HttpRequest, player: Player | None, form: MoveForm, outcome: Outcome
) -> HttpResponse | None:
    """The answer to a script whose board is the very one before its guess. Others need it whole."""
    turns = outcome.hangman.turns
    is_next = outcome.changed and form.seen == len(turns) - 1 and "whole" not in form.data
    is_guess = outcome.move.action is Action.GUESS and outcome.game.in_progress
    if not (is_htmx(request) and is_next and is_guess):
        return None
    context = {
        "board": board_for(player, outcome.game, outcome.hangman),
        "url": request.path.removesuffix("guess/"),
        "guessed": turns[-1].move.value,
        # The letters that the move before opened are no longer marked as new.
        "puzzle_changed": any(turn.opened for turn in turns[-2:]),
        "feedback": Feedback(),
        "preferences": preferences_of(request),
    }
    return HttpResponse(render_to_string("play/changes.html", context))
