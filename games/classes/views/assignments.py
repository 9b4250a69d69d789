"""A class's lists: assigning one, changing its terms, and playing one live."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.challenges.forms import ListRoomForm
from games.challenges.services import challenges
from games.challenges.views import lists
from games.challenges.views.challenges import classes_of, keeps, secrets_of
from games.classes.forms import ChooseListForm, TermsForm
from games.classes.services import assignments, rooms
from games.common import limits
from games.common.errors import Refused
from games.common.visitor import RANDOM, form_page, player_for, posted, spend, visitor
from games.models import Challenge, SchoolClass, defaults
from games.rooms.forms import RoomForm
from games.rooms.views.library import fit_to_library, language_for_room

from .visits import kept


def _terms_form(request: HttpRequest, school_class: SchoolClass) -> TermsForm:
    others = list(classes_of(request).exclude(pk=school_class.pk))
    return TermsForm(posted(request), school_class, others)


def _assign(
    request: HttpRequest, school_class: SchoolClass, challenge: Challenge, form: TermsForm
) -> HttpResponse:
    assignments.assign_to_several(
        school_class, form.other_classes(), challenge, now=timezone.now(), **form.terms()
    )
    messages.success(request, _("The list is assigned."))
    return redirect("class", school_class.pk)


@form_page
def new(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = kept(request, class_id)
    terms = _terms_form(request, school_class)
    form, list_form = lists.forms_for(request, like=assignments.last_list(school_class))
    list_form.is_valid()  # Its preview stays on the page whatever is wrong with the terms.
    if terms.is_valid():
        untitled = defaults.LIST % {"number": school_class.assignments.count() + 1}
        if challenge := lists.challenge_from(request, form, list_form, untitled):
            return _assign(request, school_class, challenge, terms)
    list_form.fields["entries"].widget.attrs["autofocus"] = not list_form.is_bound
    context = {
        "school_class": school_class,
        "form": form,
        "list_form": list_form,
        "terms": terms,
        "has_lists": _lists(request).exists(),
    }
    return render(request, "classes/assign.html", context)


def _lists(request: HttpRequest) -> QuerySet[Challenge]:
    return assignments.lists_to_assign(visitor(request), secrets_of(request))


@form_page
def existing(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = kept(request, class_id)
    terms = _terms_form(request, school_class)
    initial = {"challenge": request.GET.get("challenge")}
    form = ChooseListForm(posted(request), lists=list(_lists(request)), initial=initial)
    if form.is_valid() and terms.is_valid():
        chosen = form.chosen()
        has_it = school_class.assignments.filter(challenge=chosen).exists()
        if not keeps(request, chosen) and (terms.other_classes() or not has_it):
            # Its maker's report would show the pupils of a class that they may not keep.
            spend(request, limits.CHALLENGES)
            chosen = challenges.copy(chosen, player_for(request), chosen.title, now=timezone.now())
        return _assign(request, school_class, chosen, terms)
    context = {"school_class": school_class, "form": form, "terms": terms}
    return render(request, "classes/assign_existing.html", context)


@form_page
def show(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    school_class = kept(request, class_id)
    assignment = assignments.assignment_in(school_class, assignment_id)
    challenge = assignment.challenge
    terms = TermsForm(posted(request), school_class, assignment=assignment)
    if terms.is_valid():
        assignments.assign(school_class, challenge, now=timezone.now(), **terms.terms())
        messages.success(request, _("Saved."))
        return redirect("class", class_id)
    changeable = challenges.changeable_by(visitor(request), secrets_of(request))
    context = {
        "school_class": school_class,
        "assignment": assignment,
        "challenge": challenge,
        "entries": challenge.entries.all(),
        "terms": terms,
        "keeps": keeps(request, challenge),
        "may_change": changeable.filter(pk=challenge.pk).exists(),
    }
    return render(request, "classes/assignment.html", context)


@require_POST
def withdraw(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    assignments.withdraw(assignments.assignment_in(kept(request, class_id), assignment_id))
    messages.success(request, _("The class no longer has that list."))
    return redirect("class", class_id)


@form_page
def room(request: HttpRequest, class_id: int, assignment_id: int | None = None) -> HttpResponse:
    """With one of the class's lists, or else from the library."""
    school_class, challenge = kept(request, class_id), None
    form: RoomForm
    if assignment_id is None:
        last = assignments.last_list(school_class)
        language = last.language if last else language_for_room(request)
        form = RoomForm(posted(request), defaults={"language": language})
    else:
        challenge = assignments.assignment_in(school_class, assignment_id).challenge
        form = ListRoomForm(posted(request), challenge=challenge)
    del form.fields["friendly_names"]
    library = fit_to_library(request, form)
    if form.is_valid():
        spend(request, limits.ROOMS)
        try:
            opened = rooms.open_room(
                school_class,
                player_for(request),
                challenge,
                now=timezone.now(),
                random=RANDOM,
                **form.choices(),
            )
        except Refused as refusal:
            form.add_error("collection", str(refusal))
        else:
            return redirect("room", opened.code)
    context = {
        "school_class": school_class,
        "challenge": challenge,
        "assignments": [] if challenge else assignments.newest_first(school_class)[:8],
        **library,
        "form": form,
    }
    return render(request, "classes/room.html", context)
