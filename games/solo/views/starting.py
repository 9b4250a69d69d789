"""Starting a game alone, and what its end offers."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.common.errors import Refused
from games.common.visitor import RANDOM, form_page, player_for, posted, visitor
from games.models import Game
from games.play.services import offers, stats
from games.play.views.languages import (
    default_language,
    language_links,
    named_language,
    remember_language,
)
from games.solo.forms import CustomGameForm, NewGameForm, NextCustomGameForm
from games.solo.services import runs, starting
from hangman_site.rules import MODES, SENTENCE, Level, Status


def remember(request: HttpRequest, name: str, choice: dict[str, Any]) -> None:
    if request.session.get(name) != choice:
        request.session[name] = choice


def start(request: HttpRequest, wish: starting.Wish) -> Game:
    return starting.start_game(player_for(request), wish, now=timezone.now(), random=RANDOM)


def _has_for(level: Level) -> Callable[[str], bool]:
    return offers.has_words if level.words else offers.has_sentences


def wish_in(request: HttpRequest) -> starting.Wish:
    """A custom game has the rules of the game that it follows, or else this browser's last."""
    if (again := NextCustomGameForm(request.POST)).is_valid():
        return starting.custom_wish_of(visitor(request), again.cleaned_data["like"])
    level = MODES.get(request.POST.get("mode", ""), SENTENCE)
    defaults = {"language": default_language(request, _has_for(level))}
    form: NewGameForm | CustomGameForm = NewGameForm(request.POST, defaults=defaults)
    if level.custom:
        form = CustomGameForm(request.session.get("custom", {}), defaults=defaults)
    if not form.is_valid():
        raise Refused(str(next(iter(form.errors.values()))[0])[:200])
    return form.wish()


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    try:
        wish = wish_in(request)
        if wish.level.words and not wish.level.custom:
            remember(request, "word_options", {"mode": wish.level.key, "clock_off": wish.clock_off})
        game = start(request, wish)
        if "again" not in request.POST:  # One more of the same is no choice of a language.
            remember_language(request, _has_for(wish.level))
        return redirect("game", game.pk)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("alone")


@form_page
def custom(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    last, wins = request.session.get("custom", {}), player.games.wins() if player else 0
    language = named_language(request) or default_language(request, offers.has_anything)
    offer = offers.offer_in(language, now=timezone.now(), wins=wins)
    form = CustomGameForm(posted(request), initial=last, defaults={"language": language})
    form.offer(offer, wins)
    if form.is_valid():
        try:
            game = start(request, form.wish())
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            remember(request, "custom", form.as_posted())
            remember_language(request, offers.has_anything)
            return redirect("game", game.pk)
    context = {
        "form": form,
        "languages": language_links(language, offer.languages),
        "gives_up": starting.current_game(player) is not None,
    }
    return render(request, "solo/custom.html", context)


def ending(request: HttpRequest, game: Game) -> dict[str, Any]:
    wins, unfinished = stats.standing(visitor(request))
    return {
        "next_label": _next_label(game, unfinished=unfinished),
        "progress": stats.progress(wins) if game.points else None,
        "run": runs.standing_after(game) if game.run_step else None,
    }


def _next_label(game: Game, *, unfinished: bool) -> str:
    """What the button for another game of this kind will do."""
    if (
        game.run_step
        and unfinished
        and (current := starting.current_game(game.player))
        and current.run_step
    ):
        return _("Back to your run")
    if unfinished:
        return _("Give up your other game and play again")
    if game.run_step:
        return _("Next word") if game.status == Status.WON else _("New run")
    return _("Next game")
