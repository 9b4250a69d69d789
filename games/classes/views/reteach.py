"""What a class does not know yet, and the list or room that is made of it."""

from datetime import timedelta

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.classes.forms import DueForm
from games.classes.services import reteach
from games.common.errors import Refused
from games.common.visitor import form_page, posted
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
    form = DueForm(posted(request), initial={"due_on": timezone.localdate() + timedelta(weeks=1)})
    if "room" in request.POST or form.is_valid():
        return _use(request, school_class, form)
    gaps = reteach.gaps_of(school_class)
    # A list has one language, so a page has: that of the widest gap, unless another is asked for.
    languages = list(dict.fromkeys(gap.language for gap in gaps))
    language = request.POST.get("language") or request.GET.get("language")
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
        "form": form,
        "ticked": request.POST.getlist("word") or [one.gap.key for one in lessons[:TICKED]],
        "page": page,
        "semicolons": wants_semicolons(request),
    }
    return render(request, "classes/results/reteach.html", context)


def _use(request: HttpRequest, school_class: SchoolClass, form: DueForm) -> HttpResponse:
    language, keys = request.POST.get("language", ""), set(request.POST.getlist("word")[:SHOWN])
    chosen = reteach.chosen_words(school_class, language, keys)
    title = defaults.RETEACH % {"day": defaults.stored_day(timezone.localdate())}
    try:
        if not chosen:
            raise Refused(_("Tick at least one word."))
        if "room" in request.POST:
            return shortcuts.as_room(request, school_class, title, language, chosen)
        due_on = form.cleaned_data["due_on"]
        return shortcuts.as_list(request, school_class, title, language, chosen, due_on)
    except Refused as refusal:
        messages.error(request, str(refusal))
    query = {"language": language} if language in ALPHABETS else None
    return redirect(reverse("class-reteach", args=[school_class.pk], query=query))
