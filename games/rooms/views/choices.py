"""The page on which a host changes the level, language and collection between rounds."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from games.common.errors import Refused
from games.common.visitor import RANDOM, form_page, posted, visitor
from games.play.views.feedback import Feedback
from games.rooms.formats import format_of
from games.rooms.forms import ChoicesForm
from games.rooms.services import choices

from .library import fit_to_library
from .visits import place_of


@form_page
def change(request: HttpRequest, code: str) -> HttpResponse:
    room = place_of(request, code).hosted()
    form, barred = ChoicesForm(posted(request), room=room), choices.why_not_change(room)
    library = fit_to_library(request, form, any_language=not format_of(room).needs_library)
    if barred and form.is_bound:  # A round has begun since the page was opened.
        return Feedback(notice=barred).with_redirect(reverse("room", args=[code]))
    if form.is_valid():
        try:
            choices.change(
                visitor(request), code, **form.choices(), now=timezone.now(), random=RANDOM
            )
        except Refused as refusal:
            form.refuse(str(refusal))
        else:
            return redirect("room", code)
    context = {"code": code, "form": form, "barred": barred, **library}
    return render(request, "rooms/choices.html", context)
