"""The three pages that the home page leads to: alone, together and teaching."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from games.challenges.services import attempts
from games.challenges.views import challenges
from games.classes.views import classes
from games.common.visitor import not_for_pupils, visitor
from games.duels.services import standing
from games.models import Player, Room
from games.play.services import offers, stats
from games.play.views.languages import language_links, named_language, offered_language
from games.rooms.forms import STRENGTH_CHOICES
from games.solo.services import runs, starting, tricky
from hangman_site.rules import (
    ADAPTIVE,
    ADVERSARY,
    BLANK_SENTENCE,
    DEFAULT_LANGUAGE,
    FIRST_LETTERS,
    LEVELS,
    RUN,
    SENTENCE,
)
from hangman_site.rules.computers import DEFAULT_STRENGTH

#: The most open rooms, unfinished challenges or reports that a page lists.
MOST_LISTED = 50
WORD_LEVELS = [*(level for level in LEVELS.values() if level.words), ADAPTIVE]
OPENINGS = (
    (SENTENCE.key, _("First and last letters")),
    (FIRST_LETTERS.key, _("First letters only")),
    # Translators: After "The board opens with".
    (BLANK_SENTENCE.key, _("Nothing")),
)


def _word_games(offer: offers.Offer, wins: int, last_mode: str | None) -> dict[str, Any]:
    levels, has_any = offer.levels(WORD_LEVELS)
    categories = [c for c in offer.collections if c.is_word_list]
    unlocked = [level.key for level in levels if level.wins_needed <= wins]
    if not unlocked or not (has_any or categories):
        return {}
    return {
        "levels": levels,
        "mode": last_mode if last_mode in unlocked else unlocked[0],
        "has_any": has_any,
        "categories": sorted(categories, key=lambda c: max(c.wins_needed, wins)),
    }


@require_safe
def alone(request: HttpRequest) -> HttpResponse:
    player, now = visitor(request), timezone.now()
    game, (wins, _unfinished) = starting.current_game(player), stats.standing(player)
    last = request.session.get("word_options", {})
    language = named_language(request) or offered_language(request, offers.has_anything)
    offer = offers.offer_in(language, now=now, wins=wins)
    # English is what a player who chose nothing gets, so it lists every collection of sentences.
    is_narrowed = offer.has_sentences and language != DEFAULT_LANGUAGE
    collections = offer.collections if is_narrowed else offer.all_collections
    context = {
        "game": game and {"id": game.pk, "is_run": bool(game.run_step)},
        "wins": wins,
        "progress": stats.progress(wins),
        "language": offer.language,
        "languages": language_links(offer.language, offer.languages),
        "words": _word_games(offer, wins, last.get("mode")),
        "clock_off": last.get("clock_off"),
        "has_adversary": offer.suits(ADVERSARY),
        "has_run": offer.suits(RUN),
        "best_run": runs.best(player),
        "tricky": tricky.waiting(player, now),
        "openings": OPENINGS,
        "collections": [c for c in collections if not c.is_word_list],
        "has_sentences": offer.has_any_sentences,
        "sentence_language": (
            language if offer.has_sentences else offered_language(request, offers.has_sentences)
        ),
    }
    return render(request, "pages/alone.html", context)


def _rooms(player: Player) -> dict[str, Any]:
    rooms = list(Room.objects.open_to(player)[:MOST_LISTED])
    hosted = Room.objects.filter(host=player).exclude(pk__in=[room.pk for room in rooms])
    earlier = hosted.order_by("-pk").values("code", "active_at")[:MOST_LISTED]
    return {"rooms": rooms, "earlier_rooms": earlier}


@require_safe
def together(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {
        "strengths": STRENGTH_CHOICES,
        "default_strength": DEFAULT_STRENGTH,
        "language": offered_language(request, offers.has_sentences),
    }
    if player := visitor(request):
        context |= {
            **_rooms(player),
            "homework": attempts.under_way(player)[:MOST_LISTED],
            "has_duels": bool(standing.listed(player)),
        }
    return render(request, "pages/together.html", context)


@require_safe
@not_for_pupils
def teach(request: HttpRequest) -> HttpResponse:
    context = {"classes": classes.listed(request), "challenges": challenges.listed(request)}
    return render(request, "pages/teach.html", context)
