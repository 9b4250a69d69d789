"""A player's tricky words."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from games.common.sessions import PUPIL
from games.common.visitor import RANDOM, form_page, visitor
from games.solo.services import tricky


@form_page
def words(request: HttpRequest) -> HttpResponse:
    player, now = visitor(request), timezone.now()
    if request.method == "POST":
        early = "early" in request.POST
        game = player and tricky.play(player, early=early, now=now, random=RANDOM)
        return redirect("game", game.pk) if game else redirect("tricky")
    overview = tricky.overview(player, now)
    context = {
        "overview": overview,
        "is_due": overview.under_way or overview.waiting.due,
        "is_pupil": PUPIL in request.session,
    }
    return render(request, "solo/tricky.html", context)
