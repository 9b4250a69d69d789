"""A class, as one of its pupils sees it."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.classes.services import homework
from games.common import languages
from games.common.errors import Refused
from games.common.visitor import RANDOM, form_page
from games.models import Game, Pupil

from . import visits


@form_page
def card(request: HttpRequest, code: str) -> HttpResponse:
    """Where a card's code leads. A link preview looks too, so only the button signs anyone in."""
    pupil = visits.pupil_by_code(request, code)
    languages.speak(pupil.school_class.language)
    if request.method != "POST":
        # Whoever had the tablet last is not named on the next one's greeting.
        context = {"name": pupil.name, "signed_in_pupil": None}
        return render(request, "classes/pupil/greeting.html", context)
    visits.sign_in(request, pupil)
    return _go_on(request, pupil)


@form_page
def home(request: HttpRequest) -> HttpResponse:
    pupil = visits.pupil_of(request)
    if pupil is None:
        return _ask_for_card(request)
    if request.method == "POST":
        return _go_on(request, pupil)
    page, done = request.GET.get("page"), request.GET.get("done", "")
    desk = homework.desk_of(pupil, timezone.now(), page, done)
    context = {"name": pupil.name, "desk": desk, "just_done": desk.just_done}
    return render(request, "classes/pupil/home.html", context)


@require_POST
def work(request: HttpRequest, assignment_id: int) -> HttpResponse:
    pupil = visits.pupil_of(request)
    if pupil is None:
        return _ask_for_card(request)
    return _to_board(
        request, lambda: homework.play(pupil, assignment_id, now=timezone.now(), random=RANDOM)
    )


def _go_on(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    return _to_board(request, lambda: homework.go_on(pupil, now=timezone.now(), random=RANDOM))


def _to_board(request: HttpRequest, step: Callable[[], Game | None]) -> HttpResponse:
    try:
        if game := step():
            return redirect("game", game.pk)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("pupil-home")


def _ask_for_card(request: HttpRequest) -> HttpResponse:
    messages.info(request, _("Scan your card, or type its code below."))
    return redirect("home")
