"""The report of a challenge or a room: the page, its CSV, and a challenge from the most missed."""

from collections.abc import Iterable

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.text import slugify

from games.challenges.views.challenges import kept
from games.common import downloads, limits
from games.common.errors import Refused
from games.common.visitor import form_page, player_for, spend
from games.models import Challenge
from games.reports import services
from games.rooms.formats.puzzles import WRITTEN
from games.rooms.views.visits import place_of
from sentences import exporting

from . import tables


def wants_semicolons(request: HttpRequest) -> bool:
    """Whether a page's first link to a CSV should ask for them."""
    return exporting.separator_for(request) == exporting.SEMICOLON


def as_csv(request: HttpRequest, title: str, rows: Iterable[Iterable[object]]) -> HttpResponseBase:
    """It has commas, unless the link asks for semicolons."""
    semicolons = request.GET.get("separator") == "semicolon"
    separator = exporting.SEMICOLON if semicolons else exporting.COMMA
    name = slugify(title, allow_unicode=True) or "report"
    lines = exporting.spreadsheet_csv(rows, separator)
    return downloads.as_file(lines, f"{name}.csv", "text/csv; charset=utf-8")


def respond(
    request: HttpRequest,
    report: services.Report,
    model: Challenge,
    back: str,
    most_rows: int = tables.CELLS_PER_PAGE,
    reteach: str = "",
) -> HttpResponseBase:
    """`reteach` is the address of a class's Reteach, which its reports offer for a new list."""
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
        return as_csv(request, report.shown_title, services.table(report))
    page = tables.page_of(report, request.GET.get("page"), most_rows)
    context = {
        "report": report,
        "matches": [(match, tables.of_match(match)) for match in report.matches],
        "page": page,
        "grids": tables.of_players(report, list(page)),
        "semicolons": wants_semicolons(request),
        "back": back,
        "reteach": reteach,
    }
    return render(request, "reports/report.html", context)


@form_page
def of_challenge(request: HttpRequest, challenge_id: int) -> HttpResponseBase:
    challenge = kept(request, challenge_id)
    return respond(
        request,
        services.of_challenge(challenge),
        challenge,
        reverse("challenge", args=[challenge_id]),
    )


@form_page
def of_room(request: HttpRequest, code: str) -> HttpResponseBase:
    room = place_of(request, code).hosted()
    model = Challenge(rules=room.rules or vars(WRITTEN), **room.look)
    return respond(request, services.of_room(room), model, reverse("room", args=[code]))
