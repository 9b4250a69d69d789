"""The player behind a request."""

from collections.abc import Callable
from functools import wraps
from random import SystemRandom
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone

from games.models import Player
from games.services import players
from games.services.errors import NotFound

SESSION_KEY = "player"
View = Callable[..., HttpResponse]

#: The random source that views hand to services.
RANDOM = SystemRandom()


def visitor(request: HttpRequest) -> Player | None:
    """The session's player, or None. It costs no query: fields load only if they are read."""
    player_id = request.session.get(SESSION_KEY)
    return Player.from_db("default", ["id"], [player_id]) if player_id else None


def player_for(request: HttpRequest) -> Player:
    """The session's player, made now if there is none. Only a POST calls this."""
    player = players.find_or_create(request.session.get(SESSION_KEY), now=timezone.now())
    if request.session.get(SESSION_KEY) != player.pk:
        request.session[SESSION_KEY] = player.pk
    return player


def or_404(view: View) -> View:
    """Answer a service's `NotFound` with the 404 page."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except NotFound:
            raise Http404 from None

    return guarded
