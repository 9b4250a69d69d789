"""A game's page, and its moves."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from games.forms.solo import MoveForm
from games.models import Game, Venue
from games.services import games, stats
from games.services.boards import board_for
from hangman_site.rules import Action, Hangman

from . import daily, replies
from .players import RANDOM, visitor
from .preferences import next_page
from .replies import Reply, is_htmx


def solo_ending(request: HttpRequest, game: Game) -> dict[str, Any]:
    wins, unfinished = stats.standing(visitor(request))
    return {"unfinished": unfinished, "progress": stats.progress(wins) if game.points else None}


def challenge_ending(request: HttpRequest, game: Game) -> dict[str, Any]:
    typed = game.spellings[-1] if game.spellings else ""
    return {
        "awaits_spelling": game.awaits_spelling,
        "spelling": typed,
        "spelt_right": game.is_spelt(typed),
    }


#: For each venue: the template that extends the one board, and what its ending needs.
VENUES: dict[str, tuple[str, Callable[[HttpRequest, Game], dict[str, Any]]]] = {
    Venue.SOLO: ("games/solo_board.html", solo_ending),
    Venue.DAILY: ("daily/board.html", daily.ending),
    Venue.CHALLENGE: ("challenges/board.html", challenge_ending),
}


def page(
    request: HttpRequest, game: Game, reply: Reply, hangman: Hangman | None = None
) -> HttpResponse:
    """The game's page, or to htmx its board alone. The template gets the board, never the game."""
    player, (template, ending) = visitor(request), VENUES[game.venue]
    context = {
        "board": board_for(player, game, hangman),
        "board_template": template,
        "url": reverse("game", args=[game.pk]),
        "wish": {name: value for name, value in game.wish.items() if name != "own"},
        "day": game.day,
        "name": game.attempt.name if game.attempt else "",
        "practice": game.practice,
        "reply": reply,
        **({} if game.in_progress else ending(request, game)),
    }
    return render(request, template if is_htmx(request) else "games/game.html", context)


@require_safe
def show(request: HttpRequest, game_id: int) -> HttpResponse:
    game = games.look(visitor(request), game_id, now=timezone.now())
    return replies.forget(request, page(request, game, replies.carried(request)))


@require_POST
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
        return page(request, outcome.game, reply, outcome.hangman)
    return reply.with_redirect(next_page(request) or reverse("game", args=[game_id]))
