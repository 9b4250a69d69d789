"""A challenge, as its players see it."""

from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from games.challenges.forms import StartForm
from games.challenges.services import attempts
from games.common.errors import Refused
from games.common.sessions import PUPIL
from games.common.visitor import RANDOM, form_page, player_for, posted, visitor
from games.models import Game
from games.play.services.boards import board_for


def front_page(
    request: HttpRequest, token: str, form: StartForm, refusal: str = ""
) -> HttpResponse:
    """It shows no entry, for the next person at this device has yet to guess them."""
    challenge = attempts.find(token)
    people = attempts.people_here(visitor(request), challenge)
    context = {
        "challenge": {
            "shown_title": challenge.shown_title,
            "token": challenge.token,
            "closed": challenge.closed,
        },
        "count": challenge.entries.count(),
        "last": next((person for person in people if person.current), None),
        "form": form,
        "refusal": refusal,
    }
    return render(request, "challenges/front.html", context)


def go_on(
    request: HttpRequest, token: str, form: StartForm, step: Callable[[], Game | None]
) -> HttpResponse:
    try:
        game = step()
    except ValidationError as error:
        form.add_error("name", error)
        return front_page(request, token, form)
    except Refused as refusal:
        return front_page(request, token, form, str(refusal))
    return redirect("game", game.pk) if game else redirect("summary", token)


@form_page
def play(request: HttpRequest, token: str) -> HttpResponse:
    form = StartForm(posted(request))
    if not form.is_valid():
        return front_page(request, token, form)
    data = form.cleaned_data
    may_ask = form.may_ask() and PUPIL not in request.session
    if data["name"] and may_ask and (question := is_that_you(request, token, data["name"])):
        return question
    return go_on(
        request,
        token,
        form,
        lambda: attempts.play(
            player_for(request),
            token,
            data["name"],
            attempt_id=data["attempt"],
            namesake=data["namesake"],
            now=timezone.now(),
            random=RANDOM,
        ),
    )


def is_that_you(request: HttpRequest, token: str, name: str) -> HttpResponse | None:
    """The page that asks, if someone of this name has played on this device."""
    challenge = attempts.find(token)
    namesakes = attempts.people_here(visitor(request), challenge, name)
    if challenge.closed or not namesakes:
        return None
    context = {
        "challenge": {"shown_title": challenge.shown_title, "token": challenge.token},
        "count": challenge.entries.count(),
        "name": name,
        "namesakes": namesakes,
    }
    return render(request, "challenges/namesake.html", context)


@require_POST
def practise(request: HttpRequest, token: str) -> HttpResponse:
    return go_on(
        request,
        token,
        StartForm({}),
        lambda: attempts.practise(player_for(request), token, now=timezone.now(), random=RANDOM),
    )


@require_safe
def summary(request: HttpRequest, token: str) -> HttpResponse:
    challenge, player = attempts.find(token), visitor(request)
    if assignment := attempts.assignment_of(player, challenge):
        return redirect(reverse("pupil-home", query={"done": assignment.pk}))
    progress = attempts.progress(player, challenge)
    if progress is None or not (progress.finished or challenge.closed):
        return redirect("attempt", token)
    context = {
        "challenge": {
            "shown_title": challenge.shown_title,
            "token": challenge.token,
            "closed": challenge.closed,
        },
        "name": progress.name,
        "total": progress.total,
        "won": progress.won_first_time,
        "missed": len(progress.missed),
        "entries": [
            (board_for(player, game), game.missed, game.spellings[0] if game.spellings else "")
            for game in progress.latest
        ],
    }
    return render(request, "challenges/summary.html", context)
