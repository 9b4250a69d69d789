"""The home page: what is waiting, one button, the daily, the code field and three ways on."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.challenges.services import attempts
from games.classes.views import classes
from games.common.sessions import GUEST
from games.common.visitor import visitor
from games.daily import views as daily
from games.duels.views import lists as duels
from games.models import Attempt, Player, Room
from games.play.services import offers
from games.play.services.boards import board_for
from games.play.views.languages import offered_language
from games.solo.services import starting, tricky
from sentences.prepared import prepared

#: How many rooms and challenges, and how many classes, fit in two screens of a phone.
#: The pages of the three ways list the rest.
WAYS_BACK, CLASSES = 2, 3


@prepared
def _open_rooms(player: Player) -> QuerySet[Room, Any]:
    return Room.objects.open_to(player).values_list("code", flat=True)[:WAYS_BACK]


@prepared
def _homework(player: Player) -> QuerySet[Attempt, tuple[str, str]]:
    return attempts.under_way(player)[:WAYS_BACK]


def _waiting(request: HttpRequest, player: Player | None) -> dict[str, Any]:
    """For `pages/waiting.html`. It is empty if nothing is."""
    taught = classes.listed(request)
    waiting = {
        "classes": taught[:CLASSES],
        "has_more_classes": len(taught) > CLASSES,
        "duels": duels.strip(request),
        "rooms": _open_rooms(player.pk) if player else [],
        "homework": _homework(player.pk) if player else [],
        "tricky": tricky.waiting(player, timezone.now()).due,
    }
    return waiting if any(waiting.values()) else {}


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    game = starting.current_game(player)
    language = offered_language(request, offers.has_sentences)
    context = {
        "language": language,
        "current": board_for(player, game) if game else None,
        "gives_up": game is not None and not starting.Wish(language=language).is_met_by(game),
        "undecided": GUEST in request.session,
        "waiting": _waiting(request, player),
        "daily": daily.strip(request),
    }
    return render(request, "pages/home.html", context)
