"""The report of a challenge or a room: the page, its CSV, and a challenge from the most missed."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.text import slugify

from games.challenges.views.challenges import kept
from games.common import limits
from games.common.errors import Refused
from games.common.visitor import form_page, player_for, spend
from games.models import Challenge
from games.rooms.formats.puzzles import WRITTEN
from games.rooms.views.visits import place_of
from sentences import exporting

from . import services
from .services.matches import Match

#: The grid is cut into tables of this many entries, so that each fits a sheet of paper.
ENTRIES_PER_TABLE = 8


def cuts(count: int) -> list[slice]:
    return [slice(at, at + ENTRIES_PER_TABLE) for at in range(0, count, ENTRIES_PER_TABLE)]


def tables_of(match: Match) -> list[Any]:
    return [
        (match.rounds[cut], [(score, score.by_round[cut]) for score in match.scores])
        for cut in cuts(len(match.rounds))
    ]


def download(request: HttpRequest, report: services.Report) -> HttpResponse:
    """It has commas, unless the link asks for semicolons."""
    semicolons = request.GET.get("separator") == "semicolon"
    separator = exporting.SEMICOLON if semicolons else exporting.COMMA
    name = slugify(report.title, allow_unicode=True) or "report"
    lines = exporting.spreadsheet_csv(services.table(report), separator)
    return exporting.download(lines, f"{name}.csv")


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
        return download(request, report)
    context = {
        "report": report,
        "matches": [(match, tables_of(match)) for match in report.matches],
        "grids": [
            (report.columns[cut], [(row, row.cells[cut]) for row in report.rows])
            for cut in cuts(len(report.columns))
        ],
        "semicolons": exporting.separator_for(request) == exporting.SEMICOLON,
        "back": back,
    }
    return render(request, "reports/report.html", context)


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
