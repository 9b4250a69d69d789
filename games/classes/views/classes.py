"""A class, as its teacher keeps it."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.challenges.views.challenges import classes_of, remember_secret, secrets_of
from games.classes.forms import LanguageForm, NewClassForm, TitleForm
from games.classes.services import assignments, classes
from games.common import limits
from games.common.forms import Form
from games.common.links import link_to
from games.common.visitor import form_page, not_for_pupils, player_for, spend, visitor
from games.models import Player, SchoolClass, defaults
from sentences.prepared import prepared

from .roster import tell_of_namesakes
from .visits import kept

MOST_ROOMS = 20


def listed(request: HttpRequest) -> list[SchoolClass]:
    """This browser's classes, the newest first."""
    player = visitor(request)
    if secrets_of(request):
        return list(classes_of(request))
    return _taught_by(player.pk) if player else []


@prepared
def _taught_by(player: Player) -> QuerySet[SchoolClass]:
    return SchoolClass.objects.kept_by(player, secrets=[])


@form_page
@not_for_pupils
def new(request: HttpRequest) -> HttpResponse:
    form = NewClassForm(*((request.POST, request.FILES) if request.method == "POST" else ()))
    if form.is_valid():
        spend(request, limits.CLASSES)
        title = form.cleaned_data["title"]
        made = classes.create(player_for(request), title, form.names, now=timezone.now())
        tell_of_namesakes(request, form.names, list(made.pupils.all()))
        return redirect("class", made.pk)
    form.fields["title"].widget.attrs["autofocus"] = not form.is_bound
    return render(request, "classes/new.html", {"form": form})


@require_safe
@not_for_pupils
def open_by_secret(request: HttpRequest, secret: str) -> HttpResponse:
    """It redirects, so that the secret does not stay in an address bar that may be projected."""
    school_class = get_object_or_404(SchoolClass, secret=secret)
    remember_secret(request, secret)
    return redirect("class", school_class.pk)


@require_safe
def show(request: HttpRequest, class_id: int) -> HttpResponse:
    return _page(request, kept(request, class_id))


def _page(request: HttpRequest, school_class: SchoolClass, **refused: Form) -> HttpResponse:
    player = visitor(request)
    rooms = school_class.rooms.filter(host=player).order_by("-pk")[:MOST_ROOMS] if player else []
    lists = list(assignments.newest_first(school_class))
    context = {
        "school_class": school_class,
        "pupils": list(school_class.pupils.values_list("name", flat=True)),
        "assignments": lists,
        "rooms": rooms,
        "form": TitleForm(initial={"title": school_class.shown_title}),
        "language_form": LanguageForm(initial={"language": school_class.language}),
        "secret_link": link_to(request, reverse("open-class", args=[school_class.secret])),
    }
    if lists:
        latest = lists[0]
        done, given = assignments.count_done(latest)
        context |= {"latest_entries": latest.challenge.entries.all(), "done": done, "given": given}
    return render(request, "classes/class.html", context | refused)


@require_POST
def rename(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class, form = kept(request, class_id), TitleForm(request.POST)
    if not form.is_valid():
        return _page(request, school_class, form=form)
    title = defaults.title_after_edit(school_class.title, form.cleaned_data["title"])
    classes.rename(school_class, title)
    messages.success(request, _("Saved."))
    return redirect("class", class_id)


@require_POST
def set_language(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class, form = kept(request, class_id), LanguageForm(request.POST)
    if not form.is_valid():
        return _page(request, school_class, language_form=form)
    classes.set_language(school_class, form.cleaned_data["language"])
    messages.success(request, _("Saved."))
    return redirect("class", class_id)


@require_POST
def set_link(request: HttpRequest, class_id: int, is_on: bool) -> HttpResponse:
    classes.set_link(kept(request, class_id), is_on)
    return redirect(reverse("class-roster", args=[class_id]) + "#tap")
