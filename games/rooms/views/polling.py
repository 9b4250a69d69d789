"""How a room's page keeps up where it has no stream."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from games.common.errors import NotFound

from .scoreboard import scoreboard_of
from .visits import member_place, watched_room

PULSE_SECONDS = 3


@require_safe
def state(request: HttpRequest, code: str | None = None) -> HttpResponse:
    """What the stream would send, for a page that has none."""
    return JsonResponse(scoreboard_of(watched_room(request, code)).since())


@require_safe
@xframe_options_sameorigin
def pulse(request: HttpRequest, code: str) -> HttpResponse:
    """What a page without JavaScript has in a frame: it tells of news, and keeps the seat."""
    try:
        moved_on = member_place(request, code).room.stage != request.GET.get("stage")
    except (NotFound, Http404):  # The site's own 404 page may not be framed.
        page = render(request, "rooms/pulse.html", {"moved_on": True}, status=404)
    else:
        page = render(request, "rooms/pulse.html", {"moved_on": moved_on})
        page["Refresh"] = PULSE_SECONDS
    page["Content-Security-Policy"] = "default-src 'none'; style-src 'self'; frame-ancestors 'self'"
    return page


@require_safe
def no_stream(request: HttpRequest, code: str | None = None) -> HttpResponse:
    """`games.rooms.live` answers this path under `serve`.

    Under plain WSGI, 204 tells the page to poll.
    """
    watched_room(request, code)
    return HttpResponse(status=204)
