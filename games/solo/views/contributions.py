"""Adding a sentence."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common import limits
from games.common.errors import Refused
from games.common.visitor import form_page, player_for, posted, spend, visitor
from games.models import Game, Room, Venue
from games.play.views.languages import default_language, remember_language
from games.solo.forms import SentenceForm
from games.solo.services import contributions

SHOWN = 20


@form_page
def add(request: HttpRequest) -> HttpResponse:
    form = SentenceForm(posted(request), defaults={"language": default_language(request)})
    now = timezone.now()
    guessing = contributions.guessing_in(visitor(request), now)
    if form.is_valid():
        spend(request, limits.SENTENCES)
        try:
            contributions.add_sentence(player_for(request), **form.cleaned_data, now=now)
        except ValidationError as error:
            form.add_error("text", error)
        except Refused as refusal:
            form.add_error("text", str(refusal))
        else:
            remember_language(request)
            messages.success(
                request,
                _("Thank you! If it is new, others get it once a curator publishes it.")
                if guessing
                else _("Added! Play it now. Others get it once a curator publishes it."),
            )
            return redirect("add-sentence")
    player = visitor(request)
    game = contributions.game_in_the_way(player)
    own = player.contributions.select_related("sentence").order_by("-pk")[:SHOWN] if player else []
    context = {
        "form": form,
        "current_id": game.pk if game else None,
        "is_daily": game is not None and game.venue == Venue.DAILY,
        "guessing_at": page_of(guessing) if guessing else "",
        # The list would give away an author's own puzzle, and which sentence was not new.
        "own": [] if game or guessing else [contribution.sentence for contribution in own],
    }
    return render(request, "solo/add_sentence.html", context)


def page_of(where: Game | Room) -> str:
    if isinstance(where, Room):
        return reverse("room", args=[where.code])
    return reverse("game", args=[where.pk])
