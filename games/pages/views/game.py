"""A game's page, and its moves."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from games.common.sessions import PUPIL
from games.common.visitor import RANDOM, is_htmx, next_page, visitor
from games.daily import views as daily
from games.duels.views import duel
from games.models import Game, Venue
from games.play.forms import MoveForm
from games.play.services import moves, review
from games.play.services.boards import board_for
from games.play.views.changes import changes_of
from games.play.views.feedback import Feedback, carried_feedback, feedback_on, forget_feedback
from games.solo.views import starting
from hangman_site.rules import Action, Hangman

#: For each venue: the template that extends the one board, and what its ending needs.
VENUES: dict[str, tuple[str, Callable[[HttpRequest, Game], dict[str, Any]] | None]] = {
    Venue.SOLO: ("solo/board.html", starting.ending),
    Venue.DAILY: ("daily/board.html", daily.ending),
    Venue.CHALLENGE: ("challenges/board.html", None),
    Venue.DUEL: ("duels/board.html", duel.ending),
    Venue.TRICKY: ("solo/tricky_board.html", None),
}


def page(
    request: HttpRequest, game: Game, feedback: Feedback, hangman: Hangman | None = None
) -> HttpResponse:
    """The game's page, or to htmx its board alone. The template gets the board, never the game."""
    player, (template, ending) = visitor(request), VENUES[game.venue]
    # A script asks for the coach's marks afterwards, so that a game's last move is as quick as any.
    lacks_marks = not (
        game.in_progress or not game.is_coached or is_htmx(request) or review.marks_of(game)
    )
    context = {
        "getting_ready": lacks_marks,
        "board": board_for(player, game, hangman),
        "board_template": template,
        "url": reverse("game", args=[game.pk]),
        "wish": {name: value for name, value in game.wish.items() if name != "own"},
        "day": game.day,
        "name": game.attempt.name if game.attempt else "",
        "practice": game.practice,
        "in_class": game.venue == Venue.CHALLENGE or PUPIL in request.session,
        "feedback": feedback,
        **(ending(request, game) if ending and not game.in_progress else {}),
    }
    return render(request, template if is_htmx(request) else "pages/game.html", context)


@require_safe
def show(request: HttpRequest, game_id: int) -> HttpResponse:
    game = moves.game_to_show(visitor(request), game_id, now=timezone.now())
    return forget_feedback(request, page(request, game, carried_feedback(request)))


@require_POST
def move(request: HttpRequest, game_id: int, action: Action) -> HttpResponse:
    player, form = visitor(request), MoveForm(request.POST, action=action)
    outcome = moves.make_move(
        player,
        game_id,
        form.move,
        seen=form.seen,
        now=timezone.now(),
        random=RANDOM,
    )
    if changes := changes_of(request, player, form, outcome):
        return changes
    feedback = feedback_on(form, outcome)
    if is_htmx(request):
        return page(request, outcome.game, feedback, outcome.hangman)
    return feedback.with_redirect(next_page(request) or reverse("game", args=[game_id]))
