"""Fits a room's form to the library, so that no level, collection and kind on it is refused."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from games.play.services import offers
from games.play.views.languages import default_language, language_links, named_language
from games.rooms.forms import RoomForm
from hangman_site.rules import ALPHABETS, LEVELS


def language_for_room(request: HttpRequest) -> str:
    """A new room's initial language. One whose secrets are typed needs nothing of the library."""
    kind = request.POST.get("kind") or request.GET.get("kind")
    return default_language(request, None if kind in RoomForm.TYPED else offers.has_sentences)


def fit_to_library(
    request: HttpRequest, form: forms.Form, *, any_language: bool = True
) -> dict[str, Any]:
    """List only what one language has, and return what the page needs to link to the others.

    What a POST may hold stays as wide: the service has the last word.
    """
    fields = form.fields
    if "language" not in fields:
        return {}
    language = named_language(request) or form["language"].initial
    offer = offers.offer_in(language, now=timezone.now())
    levels, has_any = offer.levels(LEVELS.values())
    form.initial["language"] = language
    if not levels and "kind" in fields and form["kind"].initial not in RoomForm.TYPED:
        form.initial["kind"] = RoomForm.TYPED[0]
    listed = {
        "language": [],
        "mode": [(level.key, _(level.name)) for level in levels],
        "collection": [
            *([("", _("Any"))] if has_any else []),
            *((collection.slug, collection.shown_name) for collection in offer.collections),
        ],
    }
    for name in listed.keys() & fields.keys():
        if listed[name]:
            fields[name].widget.choices = listed[name]
        else:
            fields[name].widget = forms.HiddenInput()
    return {
        "languages": language_links(language, ALPHABETS if any_language else offer.languages),
        "has_nothing": not levels,
    }
