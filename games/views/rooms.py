"""A room, as its players see it."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_POST, require_safe

from games.forms.base import Form
from games.forms.rooms import ClaimForm, HiddenSecretForm, NameForm, SecretForm
from games.forms.solo import MoveForm
from games.services import limits, names, referee, results, room_moves, rooms, rounds
from games.services.access import Place, may_know_answer
from games.services.boards import board_for
from games.services.errors import NotFound, Refused
from hangman_site.rules import Action

from . import replies
from .links import link_to
from .panels import panel_of
from .players import RANDOM, address_of, player_for, spend, visitor
from .replies import Reply, is_htmx

PODIUM = 3
#: What a template may read of a room and of its round.
ROOM_FACTS = [
    "code",
    "drawing",
    "style",
    "stage",
    "round_count",
    "round_seconds",
    "locked",
    "closed",
    "finished",
    "friendly_names",
]
ROUND_FACTS = [
    "number",
    "state",
    "ended",
    "playing",
    "paused_at",
    "turned_down",
    "mark",
    "language",
]


def look(request: HttpRequest, code: str) -> Place:
    return referee.look(visitor(request), code, now=timezone.now(), random=RANDOM)


def knock(request: HttpRequest, code: str) -> Place:
    """As `look`, for where a stranger learns whether a code is right. Wrong ones are limited."""
    try:
        place = look(request, code)
    except NotFound:
        spend(request, limits.WRONG_CODES)
        raise
    if not place.is_member:
        limits.check(limits.WRONG_CODES, address_of(request), visitor(request), now=timezone.now())
    return place


def stage_context(request: HttpRequest, place: Place, reply: Reply) -> dict[str, Any]:
    """All that `rooms/stage.html` needs. It gets no round and no game: they hold the answer."""
    room, current, game = place.room, place.room.round, place.game
    here = reverse("room", args=[room.code])
    context: dict[str, Any] = {
        "room": {name: getattr(room, name) for name in ROOM_FACTS},
        "here": here,
        "link": link_to(request, here),
        "seat": place.seat
        and {"pk": place.seat.pk, "name": place.seat.name, "vote": place.seat.vote},
        "has_list": bool(room.puzzles),
        "is_host": place.is_host,
        "runs": place.runs,
        "may_take_over": place.may_take_over,
        "reply": reply,
        "name_form": NameForm,
        "secret_form": HiddenSecretForm if room.style.one_screen else SecretForm,
    }
    if current:
        knows = may_know_answer(place.player, current)
        running = current.deadlines()
        context["round"] = {
            **{name: getattr(current, name) for name in ROUND_FACTS},
            "turn": current.turn.name if current.turn else "",
            "my_turn": place.seat is not None and current.turn_id == place.seat.pk,
            "answer": current.text if knows else "",
            "clue": current.clue if knows else "",
            "turn_seconds": room.turn_seconds * (1 if current.playing else referee.WRITING_TURNS),
            "deadline": current.deadline if running else None,
            "turn_deadline": current.turn_deadline if running else None,
        }
    if game:
        context |= {
            "board": board_for(place.player, game),
            "url": f"{here}games/{game.pk}/",
        }
    if room.finished:
        context["podium"] = [
            row for row in results.standings(room) if row.place <= PODIUM and row.points
        ]
    return context


def page(request: HttpRequest, place: Place, reply: Reply, **forms: Form) -> HttpResponse:
    """The room for a member (to htmx, only what is theirs alone), and its door for anyone else."""
    if not place.is_member:
        if is_htmx(request):
            return HttpResponse(headers={"HX-Refresh": "true"})
        context = {"name_form": NameForm, "claim_form": ClaimForm, **forms}
        room = {"code": place.room.code, "friendly_names": place.room.friendly_names}
        may_claim = not (place.removed or place.room.closed or place.room.style.one_screen)
        door = {"room": room, "barred": rooms.why_not_join(place), "may_claim": may_claim}
        return render(request, "rooms/door.html", context | door)
    stage = stage_context(request, place, reply) | forms
    if is_htmx(request):
        return render(request, "rooms/stage.html", stage)
    return render(request, "rooms/room.html", stage | {"panel": panel_of(place.room)})


def perform(
    request: HttpRequest, code: str, deed: Callable[[], object], **forms: Form
) -> HttpResponse:
    """Do something in a room, and show the room.

    A `ValidationError` goes to the form's first field.
    """
    reply, form = Reply(), next(iter(forms.values()), None)
    try:
        if form is None or form.is_valid():
            deed()
    except ValidationError as error:
        if form is not None:
            form.add_error(next(iter(form.fields)), error)
    except Refused as refusal:
        reply = Reply(notice=str(refusal))
    if form is not None and form.errors:
        return page(request, knock(request, code), reply, **forms)
    if is_htmx(request):
        return page(request, look(request, code), reply)
    return reply.with_redirect(reverse("room", args=[code]))


def wrong_code(request: HttpRequest, typed: str) -> HttpResponse:
    return render(
        request, "rooms/wrong_code.html", {"typed": typed[:40].replace("\0", "")}, status=404
    )


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    code = names.read_code(typed)
    return redirect("room", code) if code else wrong_code(request, typed)


@require_safe
def show(request: HttpRequest, code: str) -> HttpResponse:
    try:
        place = knock(request, code)
    except NotFound:
        return wrong_code(request, code)
    if request.path != reverse("room", args=[code]):
        return redirect("room", code)
    return replies.forget(request, page(request, place, replies.carried(request)))


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    knock(request, code)
    form = NameForm(request.POST)

    def deed() -> None:
        rooms.join(
            player_for(request), code, form.cleaned_data["name"], now=timezone.now(), random=RANDOM
        )

    return perform(request, code, deed, name_form=form)


@require_POST
def claim(request: HttpRequest, code: str) -> HttpResponse:
    knock(request, code)
    spend(request, limits.WRONG_CODES)
    form = ClaimForm(request.POST)

    def deed() -> None:
        typed = form.cleaned_data["seat_code"]
        rooms.claim_seat(player_for(request), code, typed, now=timezone.now(), random=RANDOM)

    return perform(request, code, deed, claim_form=form)


@require_POST
def secret(request: HttpRequest, code: str) -> HttpResponse:
    form = SecretForm(request.POST)

    def deed() -> None:
        rounds.set_secret(
            visitor(request), code, **form.cleaned_data, now=timezone.now(), random=RANDOM
        )

    return perform(request, code, deed, secret_form=form)


@require_POST
def take_over(request: HttpRequest, code: str) -> HttpResponse:
    return perform(
        request,
        code,
        lambda: rooms.take_over(visitor(request), code, now=timezone.now(), random=RANDOM),
    )


@require_POST
def move(request: HttpRequest, code: str, game_id: int, action: Action) -> HttpResponse:
    form = MoveForm(request.POST, action=action)
    place, outcome = room_moves.make_move(
        visitor(request),
        code,
        game_id,
        form.move(),
        seen=form.seen_moves(),
        now=timezone.now(),
        random=RANDOM,
    )
    reply = replies.to_move(form, outcome)
    if (
        is_htmx(request)
        and outcome.changed
        and outcome.game.in_progress
        and not place.room.style.shared
    ):
        # The usual move of a race, which changes nothing else on the page.
        context: dict[str, Any] = {
            "board": board_for(place.player, outcome.game, outcome.hangman),
            "reply": reply,
        }
        context |= {"url": request.path.rsplit("/", 2)[0] + "/"}
        return render(
            request,
            "rooms/board.html",
            context | {"room": {"style": place.room.style}, "seat": {"vote": ""}, "wall": False},
        )
    if is_htmx(request):
        return page(request, place, reply)
    return reply.with_redirect(reverse("room", args=[code]))


def member(request: HttpRequest, code: str) -> Place:
    place = look(request, code)
    if not place.is_member:
        raise Http404
    return place


@require_safe
def state(request: HttpRequest, code: str) -> HttpResponse:
    """What the stream would send, for a page that has none."""
    return JsonResponse(panel_of(member(request, code).room).since())


@require_safe
@xframe_options_sameorigin
def pulse(request: HttpRequest, code: str) -> HttpResponse:
    """A page without JavaScript keeps this in a hidden frame, so that thinking is not absence."""
    member(request, code)
    policy = "default-src 'none'; frame-ancestors 'self'"
    return HttpResponse(headers={"Refresh": "15", "Content-Security-Policy": policy})


@require_safe
def no_stream(request: HttpRequest, code: str) -> HttpResponse:
    """`games.live` answers this path under `serve`.

    Under plain WSGI, 204 tells the page to poll.
    """
    member(request, code)
    return HttpResponse(status=204)
