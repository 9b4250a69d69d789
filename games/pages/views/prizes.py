"""The page where a player sees what wins unlock, and picks among what they have."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.common.prizes import KINDS, prizes_of
from games.common.sessions import PUPIL
from games.common.visitor import (
    form_page,
    keep_preferences,
    next_page,
    posted,
    preferences_of,
    visitor,
)
from games.pages.forms import PrizesForm
from games.play.services import stats


@form_page
def choose(request: HttpRequest) -> HttpResponse:
    wins, _ = stats.standing(visitor(request))
    in_use, for_pupil = preferences_of(request), PUPIL in request.session
    form = PrizesForm(posted(request), wins=wins, in_use=in_use, for_pupil=for_pupil)
    if form.is_valid():
        keep_preferences(request, form.picked)
        return redirect(next_page(request) or "prizes")
    shelves = [
        {
            "kind": kind,
            "name": name,
            "prizes": prizes_of(kind, for_pupil),
            "in_use": in_use[kind],
            "errors": form[kind].errors,
        }
        for kind, name in KINDS.items()
    ]
    context = {"shelves": shelves, "progress": stats.progress(wins)}
    return render(request, "prizes/page.html", context)
