"""How a room's page keeps up where it has no stream."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from games.services.access import Place

from .panels import panel_of
from .stages import look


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
    """A page without JavaScript keeps this in a hidden frame, so that thinking is not absence."""
    member(request, code)
    policy = "default-src 'none'; frame-ancestors 'self'"
    return HttpResponse(headers={"Refresh": "15", "Content-Security-Policy": policy})


@require_safe
def no_stream(request: HttpRequest, code: str) -> HttpResponse:
    """`games.live` answers this path under `serve`.

    Under plain WSGI, 204 tells the page to poll.
    """
    member(request, code)
    return HttpResponse(status=204)
