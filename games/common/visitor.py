"""What every view needs: the player behind a request, and a few shorthands."""

from collections.abc import Callable
from functools import wraps
from random import SystemRandom
from typing import Any, TypeVar

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponseBase, QueryDict
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

from games.models import Player

from . import limits, players
from .drawings import CLASSROOM_DRAWING, DEFAULT_DRAWING
from .errors import NotFound
from .prizes import KINDS
from .sessions import ACCOUNT, PLAYER, PREFERENCES, PUPIL, sign_pupil_out

Found = TypeVar("Found")

#: The random source that views hand to services.
RANDOM = SystemRandom()
DEFAULT_PREFERENCES = {
    "language": "",
    "drawing": DEFAULT_DRAWING,
    "theme": "auto",
    "ink": "",
    "paper": "",
    "title": "",
    "keys": "alphabet",
    "typing": "anywhere",
}


def visitor(request: HttpRequest) -> Player | None:
    """The session's player, or None. It costs no query: fields load only if they are read."""
    player_id = request.session.get(PUPIL) or request.session.get(PLAYER)
    return Player.from_db("default", ["id"], [player_id]) if player_id else None


def player_for(request: HttpRequest) -> Player:
    """The session's player, made now if there is none. Only a POST calls this."""
    if pupil := players.find(request.session.get(PUPIL)):
        return pupil
    sign_pupil_out(request.session)
    player = players.find(request.session.get(PLAYER))
    if player is None:
        spend(request, limits.PLAYERS)
        player = players.new_guest(now=timezone.now())
        request.session[PLAYER] = player.pk
    return player


def signed_in_user(request: HttpRequest) -> User | None:
    """The account that is playing. A curator who signed in to the admin alone plays as a guest."""
    if ACCOUNT not in request.session:
        return None
    if isinstance(request.user, User):
        return request.user
    request.session.flush()  # An admin has disabled the account, or set its password.
    return None


#: For a view that shows a form and takes it.
form_page = require_http_methods(["GET", "HEAD", "POST"])


def not_for_pupils(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """For a page about the device's owner, or one that would act in their name."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if PUPIL in request.session:
            return render(request, "common/not_for_pupils.html", status=403)
        return view(request, *args, **kwargs)

    return guarded


def posted(request: HttpRequest) -> QueryDict | None:
    """What to bind such a view's form to."""
    return request.POST if request.method == "POST" else None


def address_of(request: HttpRequest) -> str:
    """Behind a trusted proxy, `serve` has put the client's address here already."""
    return str(request.META.get("REMOTE_ADDR", ""))


def spend(request: HttpRequest, limit: limits.Limit) -> None:
    """Count this request against a rate limit, or end it with 429."""
    limits.spend(limit, address_of(request), visitor(request), now=timezone.now())


def by_typed_code(request: HttpRequest, find: Callable[[], Found]) -> Found:
    """What `find` finds by a code. Each wrong one counts, and past the limit none is answered."""
    limits.check(limits.WRONG_CODES, address_of(request), visitor(request), now=timezone.now())
    try:
        return find()
    except NotFound:
        spend(request, limits.WRONG_CODES)
        raise


def next_page(request: HttpRequest) -> str:
    """The page of this site that the request asks to return to, or ""."""
    page = request.POST.get("next") or request.GET.get("next", "")
    is_ours = page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)
    return page if is_ours and page.isprintable() and len(page) <= 200 else ""


def is_htmx(request: HttpRequest) -> bool:
    return request.META.get("HTTP_HX_REQUEST") == "true"


def preferences_of(request: HttpRequest) -> dict[str, str]:
    """How the site looks in this browser."""
    # An error page may be rendered before the session middleware has run.
    session = getattr(request, "session", {})
    for_pupil = {"drawing": CLASSROOM_DRAWING} if PUPIL in session else {}
    chosen: dict[str, str] = session.get(PREFERENCES, {})
    return DEFAULT_PREFERENCES | for_pupil | chosen


def keep_preferences(request: HttpRequest, changes: dict[str, str]) -> None:
    """Change these for this browser. A pupil's prizes go with them to any other, too."""
    if request.session.is_empty():
        spend(request, limits.PLAYERS)
    kept = request.session[PREFERENCES] = request.session.get(PREFERENCES, {}) | changes
    if PUPIL in request.session:
        prizes = {kind: kept[kind] for kind in KINDS if kind in kept}
        Player.objects.filter(pk=request.session[PUPIL]).update(prizes=prizes)
