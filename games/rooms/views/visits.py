"""The visitor's place in the room that a request names, or the TV that the request comes from."""

from django.http import Http404, HttpRequest
from django.utils import timezone

from games.common import limits
from games.common.errors import NotFound
from games.common.visitor import RANDOM, address_of, spend, visitor
from games.models import Room, Tv
from games.rooms.services import referee, tvs
from games.rooms.services.places import Place

TV_COOKIE = "tv"


def place_of(request: HttpRequest, code: str) -> Place:
    return referee.current_place(visitor(request), code, now=timezone.now(), random=RANDOM)


def place_by_typed_code(request: HttpRequest, code: str) -> Place:
    """As `place_of`, where a stranger learns whether a code is right. Wrong ones are limited."""
    try:
        place = place_of(request, code)
    except NotFound:
        spend(request, limits.WRONG_CODES)
        raise
    if not place.is_member:
        limits.check(limits.WRONG_CODES, address_of(request), visitor(request), now=timezone.now())
    return place


def member_place(request: HttpRequest, code: str) -> Place:
    place = place_of(request, code)
    if not place.is_member:
        raise Http404
    return place


def tv_of(request: HttpRequest) -> Tv | None:
    return tvs.find(request.COOKIES.get(TV_COOKIE, ""), now=timezone.now())


def room_on_tv(tv: Tv | None) -> Room:
    return tvs.room_on(tv, now=timezone.now(), random=RANDOM)


def watched_room(request: HttpRequest, code: str | None) -> Room:
    """The room with this code, for a member. Without a code, the room that this TV shows."""
    return member_place(request, code).room if code else room_on_tv(tv_of(request))
