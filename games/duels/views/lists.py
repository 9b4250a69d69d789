"""A player's duels: the first few for the home page, and all on a page of their own."""

from datetime import timedelta
from typing import Any
from zlib import crc32

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.common.visitor import visitor
from games.duels.services import standing

ON_HOME_PAGE, PER_PAGE = 2, 48
#: How long the home page goes on showing a duel that has ended.
STILL_NEWS = timedelta(days=7)


def strip(request: HttpRequest) -> dict[str, Any]:
    """For `duels/strip.html`. It is empty for a player without a current duel."""
    listed, since = standing.listed(visitor(request)), timezone.now() - STILL_NEWS
    first = [duel for duel in listed if not duel.is_over or duel.active_at > since][:ON_HOME_PAGE]
    if not first:
        return {}
    return {
        "listed": first,
        "has_more": len(listed) > len(first),
        "own_turns": sum(duel.is_own_turn for duel in listed),
        "is_watched": not all(duel.is_over for duel in listed),
        "mark": str(crc32(repr(listed).encode())),
    }


@require_safe
def news(request: HttpRequest) -> HttpResponse:
    """What `pending.js` asks for: the strip, or 204 while its `mark` holds."""
    duels = strip(request)
    if request.GET.get("mark") == duels.get("mark"):
        return HttpResponse(status=204)
    return render(request, "duels/strip.html", {"duels": duels})


@require_safe
def show_all(request: HttpRequest) -> HttpResponse:
    listed = standing.listed(visitor(request))
    page = Paginator(listed, PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "duels/all.html", {"page": page})
