"""Typing a game's answer from memory, and going straight on to the next."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.challenges.services import attempts
from games.common.errors import Refused
from games.common.visitor import RANDOM, form_page, player_for, visitor
from games.models import Game
from games.play.forms import SpellingForm
from games.play.services import spelling
from games.play.services.boards import board_for
from games.play.views.feedback import Feedback
from games.solo.services import tricky
from hangman_site.rules import MAX_LENGTH

from .game import page


@form_page
def spell(request: HttpRequest, game_id: int) -> HttpResponse:
    """The page's own form carries `onward`. Without it, every spelling leads back to the board."""
    player = visitor(request)
    game = spelling.game_to_spell(player, game_id)
    if request.method != "POST":
        return _form_alone(request, game)
    if "skip" in request.POST and game.is_settled:
        return _go_on(request, game, "")
    form, is_again = SpellingForm(request.POST), game.is_settled
    if form.is_valid():
        try:
            game = spelling.spell(player, game_id, form.cleaned_data["typed"], now=timezone.now())
        except ValidationError as error:
            form.add_error("typed", error)
    if form.errors:
        typed = request.POST.get("typed", "")[: 2 * MAX_LENGTH].replace("\0", "")
        return page(request, game, Feedback("", str(form.errors["typed"][0]), "typed", typed))
    if not game.is_spelt(form.cleaned_data["typed"]):
        return Feedback("again" if is_again else "").with_redirect(reverse("game", args=[game_id]))
    if "onward" not in request.POST:
        return redirect("game", game_id)
    if game.is_right:
        return _go_on(request, game, _("You spelt the last one right!"))
    return _go_on(request, game, _("That was right this time!"))


def _form_alone(request: HttpRequest, game: Game) -> HttpResponse:
    """The field without a look at the answer first, where Hangman has shown it already."""
    board = board_for(visitor(request), game)
    if game.spell_only or not (board.exercise and board.exercise.is_open):
        return page(request, game, Feedback())
    context = {"board": board, "url": reverse("game", args=[game.pk]), "covered": True}
    return render(request, "play/spell.html", context)


def _go_on(request: HttpRequest, game: Game, praise: str) -> HttpResponse:
    """Lead to the next game, or where there is none to the page that sums them up."""
    following, last_page = _after(request, game)
    if following:
        feedback = Feedback(note=praise, is_praise=bool(praise))
        return feedback.with_redirect(reverse("game", args=[following.pk]))
    if praise:
        messages.success(request, praise)
    return redirect(last_page)


def _after(request: HttpRequest, game: Game) -> tuple[Game | None, str]:
    """The game after this one in its list or sitting, if any, and the page that comes last."""
    player, now = player_for(request), timezone.now()
    if not (token := game.wish.get("token")):
        is_under_way = tricky.is_under_way(player)
        following = tricky.play(player, now=now, random=RANDOM) if is_under_way else None
        return following, reverse("tricky")
    try:
        following = attempts.play(player, token, now=now, random=RANDOM)
    except Refused:  # It was closed meanwhile, as its page will say.
        return None, reverse("attempt", args=[token])
    return following, reverse("summary", args=[token])
