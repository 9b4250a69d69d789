"""A game's page, and its moves."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from games.forms.solo import MoveForm
from games.models import Game
from games.services import games, stats
from games.services.boards import board_for
from hangman_site.rules import Action, Hangman

from . import replies
from .players import RANDOM, or_404, visitor
from .preferences import next_page, preferences_of
from .replies import Reply, is_htmx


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
    page = "games/solo_board.html" if is_htmx(request) else "games/game.html"
    return replies.forget(request, render(request, page, context))


@require_POST
@or_404
def move(request: HttpRequest, game_id: int, action: Action) -> HttpResponse:
    form = MoveForm(request.POST, action=action)
    outcome = games.make_move(
        visitor(request),
        game_id,
        form.move(),
        seen=form.seen_moves(),
        now=timezone.now(),
        random=RANDOM,
    )
    reply = replies.to_move(form, outcome)
    if is_htmx(request):
        context = board_context(request, outcome.game, reply, outcome.hangman)
        return render(request, "games/solo_board.html", context)
    return reply.with_redirect(next_page(request) or reverse("game", args=[game_id]))
