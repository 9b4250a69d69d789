"""The home page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.challenges.services import attempts
from games.challenges.views import challenges
from games.common.sessions import GUEST
from games.common.visitor import visitor
from games.daily import services as daily
from games.models import Room
from games.play.services import stats
from games.play.services.boards import board_for
from games.solo.services import starting
from hangman_site.rules import MODES
from sentences.models import Collection, Sentence

#: How many open rooms and unfinished challenges get a card, and how many reports a link.
WAYS_BACK, REPORTS = 3, 50


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    game = starting.current_game(player)
    today = timezone.localdate()
    todays = daily.game_of(player, today)
    yesterdays = daily.left_from_yesterday(player, today)
    collections = list(Collection.objects.playable())
    rooms = list(Room.objects.open_to(player)[:WAYS_BACK]) if player else []
    hosted = (
        player.rooms.order_by("-pk").only("code", "host", "active_at")[:REPORTS] if player else []
    )

    def gives_up(**options: Any) -> bool:
        return game is not None and not starting.Wish(**options).is_met_by(game)

    context = {
        "current": board_for(player, game) if game else None,
        "gives_up": gives_up(),
        "collections": [(c, gives_up(collection=c)) for c in collections if not c.is_word_list],
        "categories": [c for c in collections if c.is_word_list],
        "levels": [level for level in MODES.values() if level.words and not level.custom],
        "languages": Sentence.objects.languages(of_words=True),
        "sentence_languages": Sentence.objects.languages(of_words=False),
        "rooms": rooms,
        "earlier_rooms": [room for room in hosted if room not in rooms],
        "homework": attempts.under_way(player)[:WAYS_BACK] if player else [],
        "undecided": GUEST in request.session,
        "challenges": challenges.listed(request),
        "daily_status": todays.status if todays else "",
        "yesterdays": yesterdays.pk if yesterdays else None,
        "streak": daily.streak(player, today),
        "chosen": request.session.get("word_options", {}),
        "progress": stats.progress(player.games.wins() if player else 0),
    }
    return render(request, "pages/home.html", context)
