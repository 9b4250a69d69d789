"""How the site looks in this browser. The choices live in the session."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from games.forms.solo import PreferencesForm
from games.services import limits

from .players import form_page, spend

DEFAULTS = {name: field.initial for name, field in PreferencesForm.base_fields.items()}


def preferences_of(request: HttpRequest) -> dict[str, str]:
    # An error page may be rendered before the session middleware has run.
    return DEFAULTS | getattr(request, "session", {}).get("preferences", {})  # type: ignore[no-any-return]


def in_context(request: HttpRequest) -> dict[str, Any]:
    return {"preferences": SimpleLazyObject(lambda: preferences_of(request))}


def next_page(request: HttpRequest) -> str:
    """The page of this site that the request asks to return to, or ""."""
    page = request.POST.get("next") or request.GET.get("next", "")
    is_ours = page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)
    return page if is_ours and page.isprintable() and len(page) <= 200 else ""


@form_page
def edit(request: HttpRequest) -> HttpResponse:
    form = PreferencesForm(preferences_of(request) | request.POST.dict())
    if request.method == "POST" and form.is_valid():
        if request.session.is_empty():
            spend(request, limits.PLAYERS)
        request.session["preferences"] = form.cleaned_data
        if not next_page(request):
            messages.success(request, _("Saved for this browser."))
        return redirect(next_page(request) or "preferences")
    return render(request, "games/preferences.html", {"form": form, "next": next_page(request)})
