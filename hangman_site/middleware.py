"""What every page needs, whichever view makes it."""

import secrets
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

Handler = Callable[[HttpRequest], HttpResponse]

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; "
    "manifest-src 'self'; frame-ancestors 'none'"
)


def protective_headers(get_response: Handler) -> Handler:
    """Allow nothing inline or foreign, and keep pages, which are personal, out of every cache."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/admin/") and "%00" in request.META.get("QUERY_STRING", ""):
            raise BadRequest  # The admin would pass it to PostgreSQL, which takes no NUL.
        response = get_response(request)
        if response.status_code == 405:  # Django's own is a blank page.
            response.content = render_to_string("405.html")
        response.headers.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        response.headers.setdefault("Cache-Control", "no-store")
        if _ends_session(request, response):
            _disown_history(request, response)
        return response

    return middleware


def _ends_session(request: HttpRequest, response: HttpResponse) -> bool:
    """Whether the browser loses its session, or gets another: as when a pupil signs in or out."""
    name = settings.SESSION_COOKIE_NAME
    cookie, before = response.cookies.get(name), request.COOKIES.get(name)
    return cookie is not None and (not cookie.value or before not in (None, cookie.value))


def _disown_history(request: HttpRequest, response: HttpResponse) -> None:
    """Keep Back from showing an ended session's pages to the next person. See `back.js`."""
    response.set_cookie("turn", secrets.token_hex(4), secure=settings.HTTPS, samesite="Lax")
    # This needs no script, but is obeyed only on HTTPS and on the server's own computer.
    # Chrome keeps no such pages, and would stall for seconds while it searched its cache.
    if "Chrome/" not in request.headers.get("User-Agent", ""):
        response.headers["Clear-Site-Data"] = '"cache"'
