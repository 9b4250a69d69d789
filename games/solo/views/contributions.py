"""Adding a sentence."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.common import limits
from games.common.errors import Refused
from games.common.visitor import form_page, player_for, posted, spend, visitor
from games.solo.forms import SentenceForm
from games.solo.services import contributions

SHOWN = 20


@form_page
def add(request: HttpRequest) -> HttpResponse:
    form = SentenceForm(posted(request))
    if form.is_valid():
        spend(request, limits.SENTENCES)
        try:
            contributions.add_sentence(player_for(request), **form.cleaned_data)
        except ValidationError as error:
            form.add_error("text", error)
        except Refused as refusal:
            form.add_error("text", str(refusal))
        else:
            messages.success(
                request, _("Added! Play it now. Others get it once a curator publishes it.")
            )
            return redirect("add-sentence")
    player = visitor(request)
    game = contributions.game_in_the_way(player)
    own = player.contributions.select_related("sentence").order_by("-pk")[:SHOWN] if player else []
    context = {
        "form": form,
        "current_id": game.pk if game else None,
        # An author's list would give away their own sentence while it is their puzzle.
        "own": [] if game else [contribution.sentence for contribution in own],
    }
    return render(request, "solo/add_sentence.html", context)
