"""`/tv/` on the TV, and the pages on which a host pairs it."""

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.common import limits, names
from games.common.errors import Refused
from games.common.links import link_to
from games.common.visitor import RANDOM, address_of, form_page, is_htmx, posted, spend, visitor
from games.models import AVATARS, Room
from games.play.views.feedback import Feedback
from games.rooms.forms import TvForm
from games.rooms.services import tvs

from . import wall
from .visits import TV_COOKIE, place_of, room_on_tv, tv_of


@require_safe
def show(request: HttpRequest) -> HttpResponse:
    """The room that this device is paired with, or else a code for pairing it."""
    tv, shown = tv_of(request), is_htmx(request) and request.GET.get("shown")
    if tv and tv.room_id and not shown:
        return wall.page(request, room_on_tv(tv), Feedback(), on_tv=True)
    if is_htmx(request):  # The page asks whether what it shows still holds.
        holds = tv is not None and tv.room_id is None and tv.code == shown
        return HttpResponse(status=204, headers={} if holds else {"HX-Refresh": "true"})
    if tv is None:
        spend(request, limits.TVS)
        tv = tvs.switch_on(now=timezone.now(), random=RANDOM)
    link = link_to(request, f"{reverse('find-tv')}?code={tv.code}")
    page = render(
        request, "rooms/tv/code.html", {"code": tv.code, "link": link, "avatars": AVATARS}
    )
    page.set_cookie(
        TV_COOKIE,
        tv.key,
        max_age=settings.SESSION_COOKIE_AGE,
        path=reverse("tv"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return page


@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    tvs.leave(tv_of(request))
    return redirect("tv")


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    """Where a TV's QR code leads: a button for each room that the visitor hosts, or for a first.

    It does not look the code up, so it tells nobody whether a code is right.
    """
    player = visitor(request)
    hosted = Room.objects.open_to(player).filter(host=player)[:5] if player else []
    context = {
        "code": names.read_code(request.GET.get("code", "")),
        "rooms": [{"code": room.code, "kind": room.style.name} for room in hosted],
    }
    return render(request, "rooms/tv/find.html", context)


def pair_by_code(request: HttpRequest, code: str, typed: str) -> str:
    """Put the room on the TV that shows `typed`, or return why not. Wrong codes are limited."""
    host, now = visitor(request), timezone.now()
    limits.check(limits.WRONG_TV_CODES, address_of(request), host, now=now)
    try:
        tvs.pair(host, code, typed, now=now, random=RANDOM)
    except ValidationError as error:
        spend(request, limits.WRONG_TV_CODES)
        return error.messages[0]
    except Refused as refusal:
        return str(refusal)
    messages.success(request, _("The TV now shows this room."))
    return ""


@form_page
def pair(request: HttpRequest, code: str) -> HttpResponse:
    """The room's TVs, and the field for another's code."""
    room, form = place_of(request, code).hosted(), TvForm(posted(request))
    if form.is_valid():
        why_not = pair_by_code(request, code, form.cleaned_data["tv_code"])
        if not why_not:
            return redirect("room", code)
        form.add_error("tv_code", why_not)
    context = {
        "code": code,
        "form": form,
        "tvs": room.tvs.order_by("since").values("pk", "code", "since"),
        "link": link_to(request, reverse("tv")),
    }
    return render(request, "rooms/tv/pair.html", context)


@require_POST
def unpair(request: HttpRequest, code: str) -> HttpResponse:
    typed = request.POST.get("tv", "")[:18]
    tv_id = int(typed) if typed.isdecimal() else 0
    tvs.unpair(visitor(request), code, tv_id, now=timezone.now(), random=RANDOM)
    return redirect("pair-tv", code)
