"""From a list to a challenge, and back to the list's grid."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from games.challenges.forms import ChallengeForm, ChallengeListForm
from games.challenges.services import challenges, pastes
from games.common import limits
from games.common.visitor import form_page, player_for, spend
from games.models import MAX_ENTRIES, Challenge, Paste
from games.play.views.languages import default_language, remember_language
from sentences.lists import Limits, Reading

from .challenges import to_change

LIMITS = Limits(max_bytes=500_000, max_rows=MAX_ENTRIES)


def forms_for(
    request: HttpRequest, like: Challenge | None = None
) -> tuple[ChallengeForm, ChallengeListForm]:
    """The `form` and `list_form` of `challenges/list_form.html`, set `like` an earlier list."""
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = ChallengeForm(*sent, earlier=ChallengeForm.initial_from(like) if like else None)
    initial = {"language": like.language if like else default_language(request)}
    return form, ChallengeListForm(*sent, limits=LIMITS, initial=initial)


def challenge_from(
    request: HttpRequest, form: ChallengeForm, list_form: ChallengeListForm, untitled: str = ""
) -> Challenge | None:
    """The visitor's new challenge, or None if the forms have to be shown first.

    `untitled` is its title if none was typed, in place of the language and the day.
    """
    if not (list_form.is_valid() and form.is_valid() and list_form.ready and list_form.reading):
        return None
    spend(request, limits.CHALLENGES)
    player, reading = player_for(request), list_form.reading
    choices = {"language": reading.language, **form.choices(reading.language)}
    if untitled and not form.cleaned_data["title"]:
        choices["title"] = untitled
    with transaction.atomic():
        challenge = challenges.create(player, _pairs(reading), now=timezone.now(), **choices)
        pastes.keep(challenge, list_form.fields_to_reopen(), is_checked=not list_form.is_at_once)
    remember_language(request)
    return challenge


def _pairs(reading: Reading) -> list[challenges.Pair]:
    return [(entry.text, entry.clue) for entry in reading.entries]


@form_page
def new(request: HttpRequest) -> HttpResponse:
    form, list_form = forms_for(request)
    if challenge := challenge_from(request, form, list_form):
        return redirect("challenge", challenge.pk)
    return render(request, "challenges/new.html", {"form": form, "list_form": list_form})


@form_page
def grid(request: HttpRequest, challenge_id: int) -> HttpResponse:
    challenge = to_change(request, challenge_id)
    if request.method == "POST":
        data = request.POST.dict()
    elif paste := Paste.objects.filter(challenge=challenge).first():
        data = paste.fields
    else:
        return redirect("challenge-edit", challenge.pk)
    # Entries are never replaced unseen.
    data = {"language": challenge.language, **data, "previewed": "1"}
    list_form, changes = ChallengeListForm(data, request.FILES, limits=LIMITS), None
    if list_form.is_valid() and (reading := list_form.reading) and reading.entries:
        entries = _pairs(reading)
        if list_form.ready:
            pastes.replace_list(challenge, entries, reading.language, list_form.fields_to_reopen())
            messages.success(request, _("Saved. Games that have begun keep the old text."))
            return redirect("challenge", challenge.pk)
        changes = pastes.changes(challenge, entries, reading.language)
    context = {"challenge": challenge, "list_form": list_form, "changes": changes}
    return render(request, "challenges/grid.html", context)
