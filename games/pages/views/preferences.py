"""How the site looks in this browser. The choices live in the session."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _

from games.common import languages
from games.common.sessions import PUPIL
from games.common.visitor import (
    form_page,
    keep_preferences,
    next_page,
    preferences_of,
    visitor,
)
from games.pages.forms import PreferencesForm
from games.play.services import stats


def in_context(request: HttpRequest) -> dict[str, Any]:
    return {"preferences": SimpleLazyObject(lambda: preferences_of(request))}


@form_page
def edit(request: HttpRequest) -> HttpResponse:
    in_use, (wins, _unfinished) = preferences_of(request), stats.standing(visitor(request))
    chosen, for_pupil = in_use | request.POST.dict(), PUPIL in request.session
    form = PreferencesForm(chosen, wins=wins, in_use=in_use, for_pupil=for_pupil)
    if languages.class_language(request.session):
        del form.fields["language"]
    if request.method == "POST" and form.is_valid():
        keep_preferences(request, form.cleaned_data)
        languages.speak(languages.language_of(request))
        if not next_page(request):
            messages.success(request, _("Saved for this browser."))
        return redirect(next_page(request) or "preferences")
    return render(request, "pages/preferences.html", {"form": form, "next": next_page(request)})
