"""What a player does in a room."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.common import limits, names
from games.common.errors import NotFound
from games.common.visitor import RANDOM, is_htmx, player_for, spend, visitor
from games.models import TV_CODE_LENGTH
from games.play.forms import MoveForm
from games.play.views.changes import changes_of
from games.play.views.feedback import carried_feedback, feedback_on, forget_feedback
from games.rooms.forms import ClaimForm, JoinForm, SecretForm
from games.rooms.services import moves, seating
from hangman_site.rules import Action

from .member_page import own_board, page, perform
from .visits import place_by_typed_code


def wrong_code(request: HttpRequest, typed: str, why: str = "") -> HttpResponse:
    context = {"typed": typed[:40].replace("\0", ""), "wrong": why or _("No room has that code.")}
    if len(code := names.read_code(typed)) == TV_CODE_LENGTH:
        context["tv_code"] = code
    return render(request, "rooms/wrong_code.html", context, status=404)


@require_safe
def show(request: HttpRequest, code: str) -> HttpResponse:
    try:
        place = place_by_typed_code(request, code)
    except NotFound:
        return wrong_code(request, code)
    if request.path != reverse("room", args=[code]):
        return redirect("room", code)
    return forget_feedback(request, page(request, place, carried_feedback(request)))


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    place_by_typed_code(request, code)
    form = JoinForm(request.POST)

    def deed() -> None:
        seating.join(
            player_for(request), code, **form.cleaned_data, now=timezone.now(), random=RANDOM
        )

    return perform(request, code, deed, name_form=form)


@require_POST
def avatar(request: HttpRequest, code: str) -> HttpResponse:
    def deed() -> None:
        chosen = request.POST.get("avatar", "")
        seating.choose_avatar(visitor(request), code, chosen, now=timezone.now(), random=RANDOM)

    return perform(request, code, deed)


@require_POST
def claim(request: HttpRequest, code: str) -> HttpResponse:
    place_by_typed_code(request, code)
    spend(request, limits.WRONG_CODES)
    form = ClaimForm(request.POST)

    def deed() -> None:
        typed = form.cleaned_data["seat_code"]
        seating.claim_seat(player_for(request), code, typed, now=timezone.now(), random=RANDOM)

    return perform(request, code, deed, claim_form=form)


@require_POST
def secret(request: HttpRequest, code: str) -> HttpResponse:
    form = SecretForm(request.POST)

    def deed() -> None:
        moves.set_secret(
            visitor(request), code, **form.cleaned_data, now=timezone.now(), random=RANDOM
        )

    return perform(request, code, deed, secret_form=form)


@require_POST
def take_over(request: HttpRequest, code: str) -> HttpResponse:
    return perform(
        request,
        code,
        lambda: seating.take_over(visitor(request), code, now=timezone.now(), random=RANDOM),
    )


@require_POST
def move(request: HttpRequest, code: str, game_id: int, action: Action) -> HttpResponse:
    form = MoveForm(request.POST, action=action)
    place, outcome = moves.make_move(
        visitor(request),
        code,
        game_id,
        form.move,
        seen=form.seen,
        now=timezone.now(),
        random=RANDOM,
    )
    feedback = feedback_on(form, outcome)
    if not is_htmx(request):
        return feedback.with_redirect(reverse("room", args=[code]))
    if outcome.changed and outcome.game.in_progress and outcome.game.seat_id:
        changes = changes_of(request, place.player, form, outcome)
        return changes or own_board(request, place, outcome, feedback)
    return page(request, place, feedback)
