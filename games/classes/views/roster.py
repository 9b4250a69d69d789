"""A class's pupils and their cards, as the teacher keeps them.

No message here names a pupil: it would outlast them in a cookie, and in the form's receipt.
"""

from collections.abc import Sequence

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from games.classes.forms import PupilNameForm, PupilsForm
from games.classes.services import roster
from games.common.errors import Refused
from games.common.links import Link, link_to
from games.common.visitor import form_page, posted
from games.models import Pupil

from .visits import kept


def tell_of_namesakes(request: HttpRequest, names: Sequence[str], added: Sequence[Pupil]) -> None:
    if [pupil.name for pupil in added] != list(names):
        message = _("Pupils of the same name have been numbered. You can rename them under Pupils.")
        messages.info(request, message)


@form_page
def show(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = kept(request, class_id)
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = PupilsForm(*sent, school_class=school_class)
    if form.is_valid():
        try:
            added = roster.add(school_class, form.names, now=timezone.now())
        except Refused as refusal:
            form.add_error("pupils", str(refusal))
        else:
            message = ngettext(
                "%(count)d pupil is added.", "%(count)d pupils are added.", len(added)
            )
            messages.success(request, message % {"count": len(added)})
            tell_of_namesakes(request, form.names, added)
            return redirect("class-roster", class_id)
    form.fields["pupils"].widget.attrs |= {"rows": 4, "autofocus": form.is_bound}
    token = school_class.token
    context = {
        "school_class": school_class,
        "pupils": school_class.pupils.all(),
        "form": form,
        "link": token and link_to(request, reverse("class-link", args=[token])),
    }
    return render(request, "classes/roster.html", context)


@form_page
def edit(request: HttpRequest, class_id: int, pupil_id: int) -> HttpResponse:
    school_class = kept(request, class_id)
    pupil = roster.pupil_in(school_class, pupil_id)
    form = PupilNameForm(posted(request), initial={"name": pupil.name})
    if form.is_valid():
        try:
            roster.rename(pupil, form.cleaned_data["name"])
        except ValidationError as error:
            form.add_error("name", error)
        else:
            messages.success(request, _("Saved."))
            return redirect("class-roster", class_id)
    context = {"school_class": school_class, "pupil": pupil, "form": form}
    return render(request, "classes/edit_pupil.html", context)


@require_safe
def cards(request: HttpRequest, class_id: int, pupil_id: int | None = None) -> HttpResponse:
    school_class = kept(request, class_id)
    one = None if pupil_id is None else roster.pupil_in(school_class, pupil_id)
    pupils = [one] if one else school_class.pupils.all()
    site = link_to(request, "")
    linked = [
        (p, Link(site.url + reverse("pupil-card", args=[p.code]), site.reach)) for p in pupils
    ]
    return render(request, "classes/cards.html", {"school_class": school_class, "cards": linked})


@require_POST
def replace_card(request: HttpRequest, class_id: int, pupil_id: int) -> HttpResponse:
    roster.replace_card(roster.pupil_in(kept(request, class_id), pupil_id))
    messages.success(request, _("This is the new card. The old one no longer works."))
    return redirect("class-card", class_id, pupil_id)
