"""Words that become a class's list or its live room in one click. Each ends a POST."""

from collections.abc import Sequence
from datetime import date

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from games.challenges.services.challenges import Pair
from games.classes.services import assignments, rooms
from games.common import limits
from games.common.visitor import RANDOM, player_for, spend
from games.models import SchoolClass


def as_list(
    request: HttpRequest,
    school_class: SchoolClass,
    title: str,
    language: str,
    words: Sequence[Pair],
    due_on: date | None,
) -> HttpResponse:
    """Assign from 1 to 200 words to the whole class, and go to the class's page."""
    spend(request, limits.CHALLENGES)
    assignments.assign_words(
        school_class, player_for(request), title, language, words, due_on=due_on, now=timezone.now()
    )
    messages.success(request, _("The list is assigned."))
    return redirect("class", school_class.pk)


def as_room(
    request: HttpRequest,
    school_class: SchoolClass,
    title: str,
    language: str,
    words: Sequence[Pair],
) -> HttpResponse:
    """Open a race through from 1 to 200 words, and go there."""
    spend(request, limits.ROOMS)
    room = rooms.open_with_words(
        school_class, player_for(request), title, language, words, now=timezone.now(), random=RANDOM
    )
    return redirect("room", room.code)
