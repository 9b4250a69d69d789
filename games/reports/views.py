"""The report of a challenge or a room: the page, its CSV, and a challenge from the most missed."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from games.challenges.views.challenges import kept
from games.common import limits
from games.common.errors import Refused
from games.common.visitor import form_page, player_for, spend
from games.models import Challenge
from games.rooms.formats.puzzles import WRITTEN
from games.rooms.views.visits import place_of
from sentences.exporting import spreadsheet_csv

from . import services

#: The grid is cut into tables of this many entries, so that each fits a sheet of paper.
ENTRIES_PER_TABLE = 8


def respond(
    request: HttpRequest, report: services.Report, model: Challenge, back: str
) -> HttpResponse:
    if request.method == "POST":
        spend(request, limits.CHALLENGES)
        try:
            made = services.challenge_from_missed(
                report, model, player_for(request), now=timezone.now()
            )
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect(request.path)
        return redirect("challenge", made.pk)
    if request.GET.get("format") == "csv":
        name = content_disposition_header(
            True, f"{slugify(report.title, allow_unicode=True) or 'report'}.csv"
        )
        headers = {"Content-Disposition": str(name), "Content-Type": "text/csv; charset=utf-8"}
        return HttpResponse("".join(spreadsheet_csv(services.table(report))), headers=headers)
    cuts = [
        slice(at, at + ENTRIES_PER_TABLE) for at in range(0, len(report.columns), ENTRIES_PER_TABLE)
    ]
    grids = [(report.columns[cut], [(row, row.cells[cut]) for row in report.rows]) for cut in cuts]
    return render(request, "reports/report.html", {"report": report, "grids": grids, "back": back})


@form_page
def of_challenge(request: HttpRequest, challenge_id: int) -> HttpResponse:
    challenge = kept(request, challenge_id)
    return respond(
        request,
        services.of_challenge(challenge),
        challenge,
        reverse("challenge", args=[challenge_id]),
    )


@form_page
def of_room(request: HttpRequest, code: str) -> HttpResponse:
    room = place_of(request, code).hosted()
    model = Challenge(rules=room.rules or vars(WRITTEN), **room.look)
    return respond(request, services.of_room(room), model, reverse("room", args=[code]))
