"""The home page, and starting a game from it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from games.forms import NewGameForm
from games.services import solo
from games.services.boards import board_for
from games.services.errors import Refused
from sentences.models import Collection

from .players import RANDOM, or_404, player_for, visitor


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    game = solo.current_game(player)

    def gives_up(wish: solo.Wish) -> bool:
        return game is not None and not wish.is_met_by(game)

    context = {
        "current": board_for(player, game) if game else None,
        "gives_up": gives_up(solo.Wish()),
        "collections": [
            (collection, gives_up(solo.Wish(collection=collection)))
            for collection in Collection.objects.playable()
        ],
    }
    return render(request, "games/home.html", context)


@require_POST
@or_404
def new(request: HttpRequest) -> HttpResponse:
    form = NewGameForm(request.POST)
    if not form.is_valid():
        messages.error(request, str(next(iter(form.errors.values()))[0])[:200])
        return redirect("home")
    try:
        game = solo.start_game(player_for(request), form.wish(), now=timezone.now(), random=RANDOM)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("home")
    return redirect("game", game.pk)
