"""The home page, and starting a game from it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from games.forms.solo import CustomGameForm, NewGameForm
from games.models import Game, Room
from games.services import attempts, daily, solo, stats
from games.services.boards import board_for
from games.services.errors import Refused
from games.sessions import GUEST
from hangman_site.rules import ADAPTIVE, CUSTOM, LEVELS, SENTENCE
from sentences.models import Collection, Sentence

from . import challenges
from .players import RANDOM, form_page, player_for, posted, visitor

#: How many open rooms and unfinished challenges get a card, and how many reports a link.
WAYS_BACK, REPORTS = 3, 50


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    game = solo.current_game(player)
    today = timezone.localdate()
    todays = daily.game_of(player, today)
    collections = list(Collection.objects.playable())
    rooms = list(Room.objects.open_to(player)[:WAYS_BACK]) if player else []
    hosted = (
        player.rooms.order_by("-pk").only("code", "host", "active_at")[:REPORTS] if player else []
    )

    def gives_up(**options: Any) -> bool:
        return game is not None and not solo.Wish(**options).is_met_by(game)

    context = {
        "current": board_for(player, game) if game else None,
        "gives_up": gives_up(),
        "collections": [(c, gives_up(collection=c)) for c in collections if not c.is_word_list],
        "categories": [c for c in collections if c.is_word_list],
        "levels": [level for level in [*LEVELS.values(), ADAPTIVE] if level.words],
        "languages": Sentence.objects.languages(of_words=True),
        "sentence_languages": Sentence.objects.languages(of_words=False),
        "rooms": rooms,
        "earlier_rooms": [room for room in hosted if room not in rooms],
        "homework": attempts.under_way(player)[:WAYS_BACK] if player else [],
        "undecided": GUEST in request.session,
        "challenges": challenges.listed(request),
        "daily_status": todays.status if todays else "",
        "streak": daily.streak(player, today),
        "chosen": request.session.get("word_options", {}),
        "progress": stats.progress(player.games.wins() if player else 0),
    }
    return render(request, "games/home.html", context)


def remember(request: HttpRequest, name: str, choice: dict[str, Any]) -> None:
    if request.session.get(name) != choice:
        request.session[name] = choice


def start(request: HttpRequest, wish: solo.Wish) -> Game:
    return solo.start_game(player_for(request), wish, now=timezone.now(), random=RANDOM)


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    form: NewGameForm | CustomGameForm = NewGameForm(request.POST)
    if request.POST.get("mode") == CUSTOM.key:
        form = CustomGameForm(request.session.get("custom", {}))
    try:
        if not form.is_valid():
            raise Refused(str(next(iter(form.errors.values()))[0])[:200])
        wish = form.wish()
        if wish.level.key not in (SENTENCE.key, CUSTOM.key):
            remember(request, "word_options", wish.stored() | {"clock_off": wish.clock_off})
        return redirect("game", start(request, wish).pk)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("home")


@form_page
def custom(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    form = CustomGameForm(posted(request), initial=request.session.get("custom"))
    form.offer(wins=player.games.wins() if player else 0)
    if form.is_valid():
        try:
            game = start(request, form.wish())
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            remember(request, "custom", form.as_posted())
            return redirect("game", game.pk)
    context = {"form": form, "gives_up": solo.current_game(player) is not None}
    return render(request, "games/custom.html", context)
