"""How a pupil gets in without opening their card's link, and out again."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.classes.services import classes
from games.common import languages
from games.common.errors import NotFound
from games.common.visitor import RANDOM, by_typed_code, form_page, next_page
from games.models import Pupil, SchoolClass
from games.play.views.feedback import Feedback
from games.rooms.forms import CardForm
from games.rooms.services import seating
from games.rooms.views import member_page
from games.rooms.views.visits import place_by_typed_code

from . import visits

#: In the session of a pupil who came by the class's link, to which the device then goes back.
CAME_BY_LINK = "came_by_link"


def in_context(request: HttpRequest) -> dict[str, Any]:
    """For the site's header. An error page may be rendered before there is a session."""
    has_session = hasattr(request, "session")
    return {"signed_in_pupil": SimpleLazyObject(lambda: has_session and visits.pupil_of(request))}


def _tapped(request: HttpRequest, school_class: SchoolClass) -> Pupil | None:
    """The pupil whose name was tapped, where the teacher allows that."""
    tapped = request.POST.get("pupil", "")[:18]
    if school_class.token is None or not tapped.isdecimal():
        return None
    return school_class.pupils.filter(pk=int(tapped)).first()


@form_page
def tap_your_name(request: HttpRequest, token: str) -> HttpResponse:
    school_class = by_typed_code(request, lambda: classes.find_by_link(token))
    languages.speak(school_class.language)
    if pupil := _tapped(request, school_class):
        visits.sign_in(request, pupil)
        request.session[CAME_BY_LINK] = school_class.token
        return redirect("pupil-home")
    context = {"title": school_class.shown_title, "names": school_class.names_to_tap()}
    return render(request, "classes/tap_your_name.html", context)


@require_POST
def join_room(request: HttpRequest, code: str) -> HttpResponse:
    """Sign in at the door of a class's room, by a card's code or a tap, and take a seat."""
    place = place_by_typed_code(request, code)
    school_class, form = place.room.school_class, CardForm(request.POST)
    if school_class is None:
        raise NotFound
    pupil = _tapped(request, school_class) or _card_holder(request, form, school_class)
    if pupil is None:
        return member_page.page(request, place, Feedback(), card_form=form)
    visits.sign_in(request, pupil)
    return member_page.perform(
        request,
        code,
        lambda: seating.join(pupil.player, code, "", now=timezone.now(), random=RANDOM),
    )


def _card_holder(request: HttpRequest, form: forms.Form, school_class: SchoolClass) -> Pupil | None:
    if not form.is_valid():
        return None
    try:
        return visits.pupil_by_code(request, form.cleaned_data["card"], of=school_class)
    except NotFound:
        form.add_error("card", _("No card of this class has that code. Check it and try again."))
        return None


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    pupil, token = visits.pupil_of(request), request.session.get(CAME_BY_LINK)
    visits.sign_out(request)
    if pupil and token and token == pupil.school_class.token and not next_page(request):
        return redirect("class-link", token)
    return redirect(next_page(request) or "home")
