"""The home page."""

from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from games.challenges.services import attempts
from games.challenges.views import challenges
from games.classes.views import classes
from games.common.sessions import GUEST, PUPIL
from games.common.visitor import visitor
from games.daily import views as daily
from games.duels.views import lists as duels
from games.models import Attempt, Game, Player, Room
from games.play.services import stats
from games.play.services.boards import board_for
from games.rooms.forms import STRENGTH_CHOICES
from games.solo.services import runs, starting, tricky
from hangman_site.rules import ADAPTIVE, BLANK_SENTENCE, FIRST_LETTERS, LEVELS, SENTENCE
from hangman_site.rules.computers import DEFAULT_STRENGTH
from sentences.models import Collection, playable_collections, playable_languages
from sentences.prepared import prepared

#: How many open rooms and unfinished challenges get a card, and how many reports a link.
WAYS_BACK, REPORTS = 3, 50
WORD_LEVELS = [*(level for level in LEVELS.values() if level.words), ADAPTIVE]
OPENINGS = (
    (SENTENCE.key, _("First and last letters")),
    (FIRST_LETTERS.key, _("First letters only")),
    (BLANK_SENTENCE.key, _("Nothing")),
)
NOTHING_CHOSEN = {"collection": "", "language": "", "clock_off": False}


class Card(NamedTuple):
    """A collection, as one player is offered it."""

    slug: str
    name: str
    description: str
    #: The wins that it is locked until, or 0 if it is open.
    locked_until: int
    gives_up: bool


@prepared
def _open_rooms(player: Player) -> QuerySet[Room]:
    return Room.objects.open_to(player)[:WAYS_BACK]


@prepared
def _hosted_rooms(player: Player) -> QuerySet[Room, Any]:
    rooms = Room.objects.filter(host=player).order_by("-pk")
    return rooms.values_list("code", "active_at")[:REPORTS]


@prepared
def _homework(player: Player) -> QuerySet[Attempt, tuple[str, str]]:
    return attempts.under_way(player)[:WAYS_BACK]


def _together(player: Player) -> dict[str, Any]:
    rooms = _open_rooms(player.pk)
    open_codes = {room.code for room in rooms}
    return {
        "rooms": rooms,
        "earlier_rooms": [
            {"code": code, "active_at": active_at}
            for code, active_at in _hosted_rooms(player.pk)
            if code not in open_codes
        ],
        "homework": _homework(player.pk),
    }


def _gives_up(game: Game | None, collection: Collection | None = None) -> bool:
    """Whether asking for a sentence game would give this one up."""
    return game is not None and not starting.Wish(collection=collection).is_met_by(game)


def _library(game: Game | None, wins: int) -> dict[str, Any]:
    """In tuples, as `include_cached` takes them."""

    def card(collection: Collection) -> Card:
        return Card(
            collection.slug,
            collection.name,
            collection.description,
            locked_until=collection.wins_needed if collection.wins_needed > wins else 0,
            gives_up=not collection.is_word_list and _gives_up(game, collection),
        )

    collections = playable_collections()
    return {
        "collections": tuple(card(c) for c in collections if not c.is_word_list),
        "categories": tuple(card(c) for c in collections if c.is_word_list),
        "levels": tuple((level, level.wins_needed > wins) for level in WORD_LEVELS),
        "languages": tuple(playable_languages(of_words=True)),
        "sentence_languages": playable_languages(of_words=False),
    }


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    game, (wins, _unfinished) = starting.current_game(player), stats.standing(player)
    context = {
        "current": board_for(player, game) if game else None,
        "has_game": game is not None,
        "has_moved": bool(game and game.moves),
        "gives_up": _gives_up(game),
        "undecided": GUEST in request.session,
        "is_pupil": PUPIL in request.session,
        "tricky": tricky.waiting(player, timezone.now()),
        "challenges": challenges.listed(request),
        "duels": duels.strip(request),
        "classes": classes.listed(request),
        "chosen": request.session.get("word_options", NOTHING_CHOSEN),
        "is_running": bool(game and game.run_step),
        "best_run": runs.best(player),
        "openings": OPENINGS,
        "strengths": STRENGTH_CHOICES,
        "default_strength": DEFAULT_STRENGTH,
        "progress": stats.progress(wins),
        "daily": daily.strip(request),
        **_library(game, wins),
    }
    if player:
        context |= _together(player)
    return render(request, "pages/home.html", context)
