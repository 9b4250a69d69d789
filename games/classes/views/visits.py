"""Which classes a request may keep, and which pupil it is."""

from django.http import HttpRequest

from games.challenges.views.challenges import secrets_of
from games.classes.services.classes import own_class
from games.common.sessions import PUPIL
from games.common.visitor import visitor
from games.models import Pupil, SchoolClass


def kept(request: HttpRequest, class_id: int) -> SchoolClass:
    return own_class(visitor(request), class_id, secrets_of(request))


def pupil_of(request: HttpRequest) -> Pupil | None:
    """The pupil who is signed in on this device, if any."""
    if PUPIL not in request.session:
        return None
    pupils = Pupil.objects.select_related("school_class", "player")
    return pupils.filter(player=request.session[PUPIL]).first()


def sign_in(request: HttpRequest, pupil: Pupil) -> None:
    """From now on this device plays as the pupil. Its own player waits until they sign out."""
    if request.session.get(PUPIL) != pupil.player_id:
        request.session.cycle_key()
        request.session[PUPIL] = pupil.player_id
