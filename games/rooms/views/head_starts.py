"""The host's pages for head starts: all the seats, and one of them."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from games.common.errors import Refused
from games.common.visitor import RANDOM, form_page, posted, visitor
from games.play.services import descriptions
from games.rooms.forms import HeadStartForm
from games.rooms.services import head_starts

from .visits import place_of


@form_page
def overview(request: HttpRequest, code: str) -> HttpResponse:
    room = head_starts.room_of(place_of(request, code))
    if request.method == "POST":
        on = request.POST.get("keep_close") == "on"
        try:
            head_starts.set_keep_close(
                visitor(request), code, on, now=timezone.now(), random=RANDOM
            )
        except Refused as refusal:
            messages.error(request, str(refusal))
        return redirect("head-starts", code)
    rows = [
        {
            "pk": seat.pk,
            "name": seat.label,
            "given": descriptions.head_start(upcoming),
            "is_chosen": room.keep_close and seat.head_start is not None,
            "is_waiting": running is not None and running != upcoming,
        }
        for seat, upcoming, running in head_starts.entries(room)
    ]
    context = {"code": code, "keep_close": room.keep_close, "rows": rows}
    return render(request, "rooms/head_starts/overview.html", context)


@form_page
def one_seat(request: HttpRequest, code: str, seat_id: int) -> HttpResponse:
    room = head_starts.room_of(place_of(request, code))
    entry = next((e for e in head_starts.entries(room) if e.seat.pk == seat_id), None)
    if entry is None:
        raise Http404
    form = HeadStartForm(posted(request), entry.upcoming)
    if "clear" in request.POST or form.is_valid():
        chosen = None if "clear" in request.POST else form.head_start()
        try:
            head_starts.give(
                visitor(request), code, seat_id, chosen, now=timezone.now(), random=RANDOM
            )
        except Refused as refusal:
            messages.error(request, str(refusal))
        return redirect("head-starts", code)
    context = {
        "code": code,
        "form": form,
        "name": entry.seat.label,
        "keep_close": room.keep_close,
        "is_chosen": entry.seat.head_start is not None,
    }
    return render(request, "rooms/head_starts/seat.html", context)
