"""How a room's page keeps up where it has no stream."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from games.services.access import Place
from games.services.errors import NotFound

from .panels import panel_of
from .stages import look

PULSE_SECONDS = 3


def member(request: HttpRequest, code: str) -> Place:
    place = look(request, code)
    if not place.is_member:
        raise Http404
    return place


@require_safe
def state(request: HttpRequest, code: str) -> HttpResponse:
    """What the stream would send, for a page that has none."""
    return JsonResponse(panel_of(member(request, code).room).since())


@require_safe
@xframe_options_sameorigin
def pulse(request: HttpRequest, code: str) -> HttpResponse:
    """What a page without JavaScript has in a frame: it tells of news, and keeps the seat."""
    try:
        moved_on = member(request, code).room.stage != request.GET.get("stage")
    except (NotFound, Http404):  # The site's own 404 page may not be framed.
        page = render(request, "rooms/pulse.html", {"moved_on": True}, status=404)
    else:
        page = render(request, "rooms/pulse.html", {"moved_on": moved_on})
        page["Refresh"] = PULSE_SECONDS
    page["Content-Security-Policy"] = "default-src 'none'; style-src 'self'; frame-ancestors 'self'"
    return page


@require_safe
def no_stream(request: HttpRequest, code: str) -> HttpResponse:
    """`games.live` answers this path under `serve`.

    Under plain WSGI, 204 tells the page to poll.
    """
    member(request, code)
    return HttpResponse(status=204)
