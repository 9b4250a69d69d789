"""One side's guesses at a secret, move by move."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.common.visitor import visitor
from games.duels.services import duels, standing
from games.models.duels import opposite
from games.play.services import review

from . import wording


@require_safe
def show(request: HttpRequest, token: str, number: int) -> HttpResponse:
    player, duel = visitor(request), duels.find(token)
    side, game = duels.own_side(player, duel), standing.game_to_replay(player, duel, number)
    steps = review.review_of(game).steps  # First, for it waits for the solver, which par needs.
    secret = standing.secret_of(player, duel, game)
    other = wording.name(duel.name_of(opposite(side.number)))
    steps = [
        replace(step, news=wording.retold(step, move, secret, other))
        for step, move in zip(steps, game.moves_made, strict=True)
    ]
    context = {
        "token": token,
        "other": other,
        "secret": secret,
        "result": wording.result(secret, other),
        "steps": steps,
    }
    return render(request, "duels/replay.html", context)
