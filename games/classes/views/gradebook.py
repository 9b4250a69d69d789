"""A class's results: the grid, one list's report, one pupil's page, and the spreadsheet."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.classes.services import assignments, grades, progress, sheets
from games.common.visitor import form_page
from games.reports import services as reports
from games.reports.views.reports import as_csv, respond, wants_semicolons

from . import grids, progress_parts
from .visits import kept

#: A class up to this size is one page, and so prints whole. A year group comes in short pages.
MOST_ON_ONE_PAGE, PUPILS_PER_PAGE = 36, 20


def _page_size(pupils: int) -> int:
    return MOST_ON_ONE_PAGE if pupils <= MOST_ON_ONE_PAGE else PUPILS_PER_PAGE


@require_safe
def grid(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = kept(request, class_id)
    size = school_class.pupils.count()
    pages = Paginator(grades.pupils_of(school_class), _page_size(size))
    page = pages.get_page(request.GET.get("page"))
    tasks = grades.tasks_of(school_class)
    lines = grades.lines_of(list(page), tasks, now=timezone.now())
    totals = grades.totals_of(school_class, tasks)
    context = {
        "school_class": school_class,
        "page": page,
        "tables": grids.tables(school_class, tasks, totals, lines, size),
        "class_score": grades.score_of(totals),
        "semicolons": wants_semicolons(request),
    }
    return render(request, "classes/results/grid.html", context)


@form_page
def of_list(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponseBase:
    school_class = kept(request, class_id)
    challenge = assignments.assignment_in(school_class, assignment_id).challenge
    report = reports.of_challenge(challenge, school_class)
    back, reteach = (reverse(page, args=[class_id]) for page in ("class-grid", "class-reteach"))
    return respond(request, report, challenge, back, _page_size(len(report.rows)), reteach)


@require_safe
def of_pupil(request: HttpRequest, class_id: int, pupil_id: int) -> HttpResponse:
    school_class = kept(request, class_id)
    pupil = get_object_or_404(grades.pupils_of(school_class), pk=pupil_id)
    found = progress.of_pupil(pupil, now=timezone.now())
    hardest = found.tricky[: progress_parts.MOST_IN_TABLE]
    context = {
        "school_class": school_class,
        "pupil": pupil,
        "before": school_class.pupils.filter(pk__lt=pupil_id).last(),
        "after": school_class.pupils.filter(pk__gt=pupil_id).first(),
        "progress": found,
        "trend": progress.trend_of(found.weeks),
        "chart": progress_parts.chart(found.weeks),
        "hardest": hardest,
        "groups": progress_parts.by_stars(found.words[len(hardest) :]),
        "results": progress_parts.results(school_class, found),
    }
    return render(request, "classes/results/pupil.html", context)


@require_safe
def spreadsheet(request: HttpRequest, class_id: int) -> HttpResponseBase:
    school_class = kept(request, class_id)
    return as_csv(request, school_class.shown_title, sheets.table(school_class, now=timezone.now()))
