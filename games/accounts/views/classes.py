"""A teacher's say over their pupils' data."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.accounts.services import privacy
from games.classes.services import assignments, roster
from games.classes.views.visits import kept
from games.common import downloads
from games.common.visitor import RANDOM, form_page


@require_safe
def download_pupil(request: HttpRequest, class_id: int, pupil_id: int) -> HttpResponseBase:
    pupil = roster.pupil_in(kept(request, class_id), pupil_id)
    data = privacy.download_lazily(pupil.player)
    return downloads.as_file(downloads.as_json(data), f"pupil-{pupil.pk}.json", "application/json")


@form_page
def delete_pupil(request: HttpRequest, class_id: int, pupil_id: int) -> HttpResponse:
    school_class = kept(request, class_id)
    pupil = roster.pupil_in(school_class, pupil_id)
    if request.method == "POST":
        privacy.delete(pupil.player, now=timezone.now(), random=RANDOM)
        messages.success(request, _("The pupil is erased."))
        return redirect("class-roster", class_id)
    context = {"school_class": school_class, "pupil": pupil}
    return render(request, "classes/delete_pupil.html", context)


@form_page
def delete(request: HttpRequest, class_id: int) -> HttpResponse:
    school_class = kept(request, class_id)
    if request.method == "POST":
        keep_lists = "keep_lists" in request.POST
        privacy.delete_class(school_class, keep_lists=keep_lists, now=timezone.now(), random=RANDOM)
        messages.success(request, _("The class is deleted."))
        return redirect("home")
    context = {
        "school_class": school_class,
        "pupils": school_class.pupils.count(),
        "lists": assignments.lists_of_its_own(school_class),
    }
    return render(request, "classes/delete.html", context)
