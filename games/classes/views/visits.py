"""Which classes a request may keep, and which pupil it is."""

from django.contrib import messages
from django.http import HttpRequest
from django.middleware.csrf import rotate_token
from django.utils import timezone
from django.utils.translation import gettext as _

from games.challenges.views.challenges import classes_of, secrets_of
from games.classes.services import classes, roster
from games.common import sessions
from games.common.sessions import PUPIL
from games.common.visitor import by_typed_code, visitor
from games.common.write_lock import can_write_soon
from games.models import Pupil, SchoolClass


def kept(request: HttpRequest, class_id: int) -> SchoolClass:
    """The class, if this visitor keeps it. Looking at it counts as using it."""
    school_class = classes.own_class(visitor(request), class_id, secrets_of(request))
    if classes.is_unused_today(school_class, now=timezone.now()) and can_write_soon():
        classes.note_use(school_class, now=timezone.now())
    return school_class


def pupil_of(request: HttpRequest) -> Pupil | None:
    """The pupil who is signed in on this device, if any."""
    if PUPIL not in request.session:
        return None
    pupils = Pupil.objects.select_related("school_class", "player")
    return pupils.filter(player=request.session[PUPIL]).first()


def pupil_by_code(request: HttpRequest, code: str, of: SchoolClass | None = None) -> Pupil:
    """As `roster.find_pupil`, until there have been too many wrong codes."""
    return by_typed_code(request, lambda: roster.find_pupil(code, of))


def sign_in(request: HttpRequest, pupil: Pupil) -> None:
    """From now on this device plays as the pupil. Its own player waits until they sign out."""
    classes.note_use(pupil.school_class, now=timezone.now())
    if request.session.get(PUPIL) != pupil.player_id:
        if classes_of(request).filter(pk=pupil.school_class_id).exists():
            messages.info(request, _("To get back to your class, press “Sign out” at the top."))
        _change_hands(request)
        sessions.sign_pupil_in(request.session, pupil.player_id, pupil.player.prizes)


def sign_out(request: HttpRequest) -> None:
    """The device is its own player's again."""
    if PUPIL in request.session:
        _change_hands(request)
        sessions.sign_pupil_out(request.session)


def _change_hands(request: HttpRequest) -> None:
    """End the last person's streams, and their forms: sent again, one could show what it held."""
    if not request.session.is_empty():
        request.session.cycle_key()
        rotate_token(request)
