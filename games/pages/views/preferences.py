"""How the site looks in this browser. The choices live in the session."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _

from games.common import limits
from games.common.sessions import PREFERENCES
from games.common.visitor import form_page, next_page, preferences_of, spend
from games.pages.forms import PreferencesForm


def in_context(request: HttpRequest) -> dict[str, Any]:
    return {"preferences": SimpleLazyObject(lambda: preferences_of(request))}


@form_page
def edit(request: HttpRequest) -> HttpResponse:
    form = PreferencesForm(preferences_of(request) | request.POST.dict())
    if request.method == "POST" and form.is_valid():
        if request.session.is_empty():
            spend(request, limits.PLAYERS)
        request.session[PREFERENCES] = form.cleaned_data
        if not next_page(request):
            messages.success(request, _("Saved for this browser."))
        return redirect(next_page(request) or "preferences")
    return render(request, "pages/preferences.html", {"form": form, "next": next_page(request)})
