"""Computer players: seating one, and a race against one in one tap."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from games.common import limits
from games.common.errors import Refused
from games.common.visitor import RANDOM, player_for, preferences_of, spend, visitor
from games.play.services import offers
from games.play.views.languages import default_language, named_language
from games.rooms.forms import ComputerForm
from games.rooms.services import computer_seats

from .member_page import perform
from .visits import place_of


def _strength(request: HttpRequest) -> str:
    """Buttons and a list choose it, so there is no field to put an error beside."""
    form = ComputerForm(request.POST)
    if not form.is_valid():
        raise Refused(form.errors["strength"][0])
    return str(form.cleaned_data["strength"])


@require_POST
def seat(request: HttpRequest, code: str) -> HttpResponse:
    place_of(request, code).hosted()

    def deed() -> None:
        computer_seats.seat_computer(
            visitor(request), code, _strength(request), now=timezone.now(), random=RANDOM
        )

    return perform(request, code, deed)


@require_POST
def race(request: HttpRequest) -> HttpResponse:
    try:
        strength = _strength(request)
        spend(request, limits.ROOMS)
        room = computer_seats.race_the_computer(
            player_for(request),
            strength,
            language=named_language(request) or default_language(request, offers.has_sentences),
            drawing=preferences_of(request)["drawing"],
            counts_down=True,
            now=timezone.now(),
            random=RANDOM,
        )
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("home")
    return redirect("room", room.code)
