"""Stump the computer."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common.visitor import form_page, posted
from games.play.views.languages import default_language
from games.solo.forms import StumpForm
from games.solo.services.stump import stump


@form_page
def play(request: HttpRequest) -> HttpResponse:
    """The reply to the POST is the game itself: a redirect would have to carry or store the secret.

    It changes nothing, so it is safe to send twice.
    """
    form = StumpForm(posted(request), defaults={"language": default_language(request)})
    game = None
    if form.is_valid():
        data = form.cleaned_data
        try:
            game = stump(data["secret"], data["language"], data["max_misses"])
        except ValidationError as error:
            form.add_error("secret", error)
        else:
            form = StumpForm(defaults={name: data[name] for name in ("language", "max_misses")})
    return render(request, "solo/stump.html", {"form": form, "game": game})
