"""The pages for machines, and the page for when something breaks."""

import shutil
import sys

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.models import Milestone

LEAST_FREE_BYTES = 1_000_000


def unavailable(content: str, content_type: str = "text/html") -> HttpResponse:
    return HttpResponse(
        content, f"{content_type}; charset=utf-8", 503, headers={"Retry-After": "5"}
    )


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """200 if the database takes a write, and else 503. A full disk could still be read."""
    if (
        connection.vendor == "sqlite"
        and shutil.disk_usage(settings.DATA_DIR).free < LEAST_FREE_BYTES
    ):
        return unavailable("the disk is full\n", "text/plain")
    try:
        Milestone.objects.update_or_create(name=Milestone.CHECKED, defaults={"at": timezone.now()})
    except (DatabaseError, InterfaceError):
        return unavailable("the database is down, or its disk is full\n", "text/plain")
    return HttpResponse("ok\n", content_type="text/plain")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # All but the home page is someone's own. The named robots only make a shared link's preview.
    rules = (
        "User-agent: *\nAllow: /$\nAllow: /static/app/\nDisallow: /\n\n"
        "User-agent: Twitterbot\nUser-agent: facebookexternalhit\n"
        "User-agent: LinkedInBot\nAllow: /\n"
    )
    return HttpResponse(rules, content_type="text/plain")


def server_error(request: HttpRequest) -> HttpResponse:
    """The 500 or 503 page, rendered without the request, whose session may be unreadable."""
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return unavailable(render_to_string("503.html"))
    return HttpResponse(render_to_string("500.html"), status=500)
