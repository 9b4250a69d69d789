"""A game's page, and its moves."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from games.forms.solo import MAX_ANSWER_LENGTH, MoveForm
from games.models import Game
from games.services import games, narration, stats
from games.services.boards import board_for
from hangman_site.rules import Action, Hangman, Move, Result

from . import replies
from .players import RANDOM, or_404, visitor
from .preferences import next_page, preferences_of
from .replies import Reply

#: The field that each action reads.
FIELDS = {Action.GUESS: "letter", Action.SOLVE: "answer"}


def board_context(
    request: HttpRequest, game: Game, reply: Reply, hangman: Hangman | None = None
) -> dict[str, Any]:
    """All that `games/board.html` needs. It gets the board, never the game."""
    player = visitor(request)
    context: dict[str, Any] = {
        "board": board_for(player, game, hangman),
        "url": reverse("game", args=[game.pk]),
        "drawing_name": preferences_of(request)["drawing"],
        "reply": reply,
    }
    if not game.in_progress:
        wins, context["unfinished"] = stats.standing(player)
        context["wish"] = game.wish
        context["progress"] = stats.progress(wins) if game.points else None
    return context


@require_safe
@or_404
def show(request: HttpRequest, game_id: int) -> HttpResponse:
    game = games.look(visitor(request), game_id, now=timezone.now())
    context = board_context(request, game, replies.carried(request))
    page = "games/solo_board.html" if getattr(request, "htmx", False) else "games/game.html"
    return replies.forget(request, render(request, page, context))


@require_POST
@or_404
def move(request: HttpRequest, game_id: int, action: Action) -> HttpResponse:
    form = MoveForm(request.POST)
    form.is_valid()
    field = FIELDS.get(action, "")
    outcome = games.make_move(
        visitor(request),
        game_id,
        Move(action, form.cleaned_data.get(field, "")),
        seen=form.cleaned_data.get("seen"),
        now=timezone.now(),
        random=RANDOM,
    )
    typed = request.POST.get(field, "")[:MAX_ANSWER_LENGTH].replace("\0", "")
    control = request.POST.get("control", "")[:20] or f"key-{typed[:1]}"
    if field and outcome.result is Result.INVALID:
        note = str(form.errors[field][0]) if field in form.errors else ""
        reply = Reply(field, note or narration.why_unchanged(outcome), field, typed)
    else:
        reply = Reply(control, narration.why_unchanged(outcome))
    reply = replace(reply, late=outcome.late)
    if getattr(request, "htmx", False):
        context = board_context(request, outcome.game, reply, outcome.hangman)
        return render(request, "games/solo_board.html", context)
    response = redirect(next_page(request) or reverse("game", args=[game_id]))
    reply.carry(response)
    return response
