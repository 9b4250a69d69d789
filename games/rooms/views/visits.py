"""The visitor's place in the room that a request names."""

from django.http import Http404, HttpRequest
from django.utils import timezone

from games.common import limits
from games.common.errors import NotFound
from games.common.visitor import RANDOM, address_of, spend, visitor
from games.rooms.services import referee
from games.rooms.services.places import Place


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
