"""A game's review, and the line of it that the end of a game shows."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.common.visitor import visitor
from games.play.services import review
from games.play.services.access import game_to_review
from games.play.services.boards import board_for


@require_safe
def show(request: HttpRequest, game_id: int) -> HttpResponse:
    player = visitor(request)
    game = game_to_review(player, game_id)
    context = {
        "review": review.review_of(game),
        "board": board_for(player, game),
        "in_room": game.round is not None,
        "back": reverse("room", args=[game.round.room.code])
        if game.round
        else reverse("game", args=[game.pk]),
    }
    return render(request, "play/review.html", context)


@require_safe
def line(request: HttpRequest, game_id: int) -> HttpResponse:
    """What `pending.js` asks for after a game's last move, which is thus as quick as any other."""
    game = game_to_review(visitor(request), game_id)
    review.fill_in([game])
    context = {"game_id": game_id, "marks": game.marks, "getting_ready": game.marks is None}
    return render(request, "play/coach.html", context)
