"""What a class does not know yet, and the list or room that is made of it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.classes.services import reteach
from games.common.errors import Refused
from games.common.visitor import form_page
from games.models import MAX_STARS, SchoolClass, defaults
from games.reports.views.reports import wants_semicolons
from hangman_site.rules import ALPHABETS
from sentences.models import language_name

from . import shortcuts
from .visits import kept

#: How many words a page has, and how many of them are ticked: about one lesson's worth.
SHOWN, TICKED = 20, 10
#: How many pupils are named beside a word.
NAMED = 8


@form_page
def words(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = kept(request, class_id)
    if request.method == "POST":
        return _use(request, school_class)
    gaps = reteach.gaps_of(school_class)
    # A list has one language, so a page has: that of the widest gap, unless another is asked for.
    languages = list(dict.fromkeys(gap.language for gap in gaps))
    language = request.GET.get("language")
    if language not in languages:
        language = next(iter(languages), None)
    gaps = [gap for gap in gaps if gap.language == language]
    page = Paginator(gaps, SHOWN).get_page(request.GET.get("page"))
    lessons = reteach.lessons_for(school_class, list(page))
    context = {
        "school_class": school_class,
        "languages": [(code, language_name(code)) for code in languages],
        "language": language,
        "lessons": [(one, one.names[:NAMED], len(one.names[NAMED:])) for one in lessons],
        "most_stars": max((MAX_STARS * one.met_by for one in lessons), default=0),
        "ticked": TICKED,
        "page": page,
        "semicolons": wants_semicolons(request),
    }
    return render(request, "classes/results/reteach.html", context)


def _use(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    language, keys = request.POST.get("language", ""), set(request.POST.getlist("word")[:SHOWN])
    chosen = reteach.chosen_words(school_class, language, keys)
    title = defaults.RETEACH % {"day": defaults.stored_day(timezone.localdate())}
    make = shortcuts.as_room if "room" in request.POST else shortcuts.as_list
    try:
        if not chosen:
            raise Refused(_("Tick at least one word."))
        return make(request, school_class, title, language, chosen)
    except Refused as refusal:
        messages.error(request, str(refusal))
    query = {"language": language} if language in ALPHABETS else None
    return redirect(reverse("class-reteach", args=[school_class.pk], query=query))
