"""A room, as its host runs it."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from games.common import limits
from games.common.errors import Refused
from games.common.visitor import RANDOM, form_page, player_for, posted, spend, visitor
from games.models import KINDS
from games.play.services import offers
from games.play.views.feedback import carried_feedback, forget_feedback
from games.play.views.languages import remember_language
from games.rooms.forms import HiddenSecretForm, RetypeForm, RoomForm
from games.rooms.services import host_commands, seating

from . import tvs, wall
from .library import fit_to_library, language_for_room
from .member_page import perform
from .visits import place_of

#: The commands that take no input but the round's mark, by their name in the URL.
COMMANDS: dict[str, Callable[..., None]] = {
    "pause": host_commands.pause,
    "resume": host_commands.resume,
    "end": host_commands.end,
    "skip": host_commands.skip,
    "approve": host_commands.approve,
    "turn-down": host_commands.turn_down,
    "play-vote": host_commands.play_vote,
    "again": host_commands.play_again,
    "undo": host_commands.undo,
    "one-more": host_commands.one_more_miss,
    "lock": lambda host, code, mark, **when: seating.set_locked(host, code, True, **when),
    "unlock": lambda host, code, mark, **when: seating.set_locked(host, code, False, **when),
    "close": lambda host, code, mark, **when: seating.close(host, code, **when),
}
SEAT_COMMANDS: dict[str, Callable[..., object]] = {
    "remove": seating.remove,
    "restore": seating.restore,
    "offer": seating.offer_seat,
}


@form_page
def new(request: HttpRequest) -> HttpResponse:
    """Open a room. Whoever comes from a TV's code has it as `tv` in the address."""
    kind, tv_code = request.GET.get("kind", ""), request.GET.get("tv")
    form = RoomForm(
        posted(request),
        initial={"kind": kind} if kind in KINDS else None,
        defaults={"language": language_for_room(request)},
    )
    library = fit_to_library(request, form)
    if form.is_valid():
        spend(request, limits.ROOMS)
        try:
            room = seating.open_room(
                player_for(request), **form.choices(), now=timezone.now(), random=RANDOM
            )
        except Refused as refusal:
            form.add_error("collection", str(refusal))
        else:
            remember_language(request, offers.has_sentences)
            if tv_code and (why_not := tvs.pair_by_code(request, room.code, tv_code)):
                messages.error(request, why_not)
                return redirect("pair-tv", room.code)
            return redirect("room", room.code)
    return render(request, "rooms/new.html", {"form": form, **library})


@require_POST
def start(request: HttpRequest, code: str) -> HttpResponse:
    form = HiddenSecretForm(request.POST)

    def deed() -> None:
        host_commands.start(
            visitor(request), code, **form.cleaned_data, now=timezone.now(), random=RANDOM
        )

    return perform(request, code, deed, secret_form=form)


@require_POST
def retype(request: HttpRequest, code: str) -> HttpResponse:
    form, mark = RetypeForm(request.POST), request.POST.get("mark", "")

    def deed() -> None:
        host_commands.retype(
            visitor(request), code, mark, **form.cleaned_data, now=timezone.now(), random=RANDOM
        )

    return perform(request, code, deed, retype_form=form)


@require_POST
def command(request: HttpRequest, code: str, name: str) -> HttpResponse:
    def deed() -> None:
        mark = request.POST.get("mark", "")
        COMMANDS[name](visitor(request), code, mark, now=timezone.now(), random=RANDOM)

    return perform(request, code, deed)


@form_page
def players(request: HttpRequest, code: str) -> HttpResponse:
    room = place_of(request, code).hosted()
    if request.method != "POST":
        seats, removed = room.seats.removable(), room.seats.restorable()
        context = {
            "code": code,
            "seats": seats,
            "removed": removed,
            "has_cards": bool(room.school_class_id),
        }
        return render(request, "rooms/players.html", context)
    for name, deed in SEAT_COMMANDS.items():
        if (seat := request.POST.get(name, "")[:18]).isdecimal():
            try:
                deed(visitor(request), code, int(seat), now=timezone.now(), random=RANDOM)
            except Refused as refusal:
                messages.error(request, str(refusal))
    return redirect("players", code)


@require_safe
def projector(request: HttpRequest, code: str) -> HttpResponse:
    room = place_of(request, code).hosted()
    page = wall.page(request, room, carried_feedback(request), on_tv=False)
    return forget_feedback(request, page)
