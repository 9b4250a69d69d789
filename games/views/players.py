"""What every view needs: the player behind a request, and a few shorthands."""

from collections.abc import Callable
from functools import wraps
from random import SystemRandom
from typing import Any

from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from games.models import Player
from games.services import players
from games.services.errors import NotFound
from games.sessions import ACCOUNT, PLAYER

View = Callable[..., HttpResponse]

#: The random source that views hand to services.
RANDOM = SystemRandom()


def visitor(request: HttpRequest) -> Player | None:
    """The session's player, or None. It costs no query: fields load only if they are read."""
    player_id = request.session.get(PLAYER)
    return Player.from_db("default", ["id"], [player_id]) if player_id else None


def player_for(request: HttpRequest) -> Player:
    """The session's player, made now if there is none. Only a POST calls this."""
    player = players.find_or_create(request.session.get(PLAYER), now=timezone.now())
    if request.session.get(PLAYER) != player.pk:
        request.session[PLAYER] = player.pk
    return player


def signed_in_user(request: HttpRequest) -> User | None:
    """The account that is playing. A curator who signed in to the admin alone plays as a guest."""
    return request.user if ACCOUNT in request.session and isinstance(request.user, User) else None


#: For a view that shows a form and takes it.
form_page = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> QueryDict | None:
    """What to bind such a view's form to."""
    return request.POST if request.method == "POST" else None


def or_404(view: View) -> View:
    """Answer a service's `NotFound` with the 404 page."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except NotFound:
            raise Http404 from None

    return guarded
