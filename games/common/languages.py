"""The interface's language: a pupil's class fixes it, or Settings does, or the browser says.

The languages are `settings.LANGUAGES`. A puzzle's language is another matter.
"""

from collections.abc import Callable
from functools import lru_cache

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.html import format_html
from django.utils.translation.trans_real import parse_accept_lang_header

from games.models import Player, SchoolClass
from sentences.prepared import prepared

from .sessions import PREFERENCES, PUPIL

Handler = Callable[[HttpRequest], HttpResponse]

#: Each language's name for itself, by its code.
NAMES: dict[str, str] = dict(settings.LANGUAGES)


def name_of(code: str) -> str:
    """The language's name for itself, as HTML."""
    return format_html('<bdi lang="{}">{}</bdi>', code, NAMES[code])


@lru_cache(maxsize=256)
def browsers_language(accept_language: str) -> str:
    """The best liked of ours in an Accept-Language header, or English."""
    liked = (
        tag.split("-")[0] for tag, weight in parse_accept_lang_header(accept_language) if weight
    )
    return next((code for code in liked if code in NAMES), settings.LANGUAGE_CODE)


def class_language(session: SessionBase) -> str:
    """The one that is fixed for the signed-in pupil's class, or ""."""
    return "".join(_fixed_for(session[PUPIL])) if PUPIL in session else ""


@prepared
def _fixed_for(player: Player) -> "QuerySet[SchoolClass, str]":
    return SchoolClass.objects.filter(pupils__player=player).values_list("language", flat=True)


def chosen_language(session: SessionBase) -> str:
    """The class's, or else the one from Settings. It is "" where the browser decides."""
    code = class_language(session) or session.get(PREFERENCES, {}).get("language", "")
    return code if code in NAMES else ""


def language_of(request: HttpRequest) -> str:
    """The chosen one, or else the browser's."""
    return chosen_language(request.session) or _asked_by(request)


def _asked_by(request: HttpRequest) -> str:
    return browsers_language(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))


def speak(code: str) -> None:
    """Use this language for the rest of the request, if it is one of ours."""
    if code in NAMES:
        translation.activate(code)


def as_the_browser_says(get_response: Handler) -> Handler:
    """Middleware that stands early, so that a page which has no session is translated too."""

    def middleware(request: HttpRequest) -> HttpResponse:
        translation.activate(_asked_by(request))
        try:
            response = get_response(request)
            response.headers.setdefault("Content-Language", translation.get_language())
        finally:
            translation.deactivate()
        patch_vary_headers(response, ["Accept-Language"])
        return response

    return middleware


def as_chosen(get_response: Handler) -> Handler:
    """Middleware that stands behind the session's, and overrides the browser."""

    def middleware(request: HttpRequest) -> HttpResponse:
        # The health check must answer while no session can be read.
        if settings.SESSION_COOKIE_NAME in request.COOKIES and request.path != "/healthz":
            speak(chosen_language(request.session))
        return get_response(request)

    return middleware
