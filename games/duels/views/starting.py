"""The ways into a duel: starting it, accepting it, and coming back on another device."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from games.common import limits
from games.common.errors import Refused
from games.common.visitor import form_page, player_for, posted, spend, visitor
from games.duels.forms import AcceptForm, StartForm
from games.duels.services import duels, standing
from games.models import Duel
from games.models.duels import STARTER, TAKER
from games.play.views.languages import default_language, remember_language
from hangman_site.rules.duels import DUEL


@form_page
def new(request: HttpRequest) -> HttpResponse:
    known_as = standing.last_name(visitor(request))
    defaults = {"language": default_language(request)}
    form = StartForm(posted(request), initial={"name": known_as}, defaults=defaults)
    if form.is_valid():
        player = player_for(request)
        spend(request, limits.DUELS)
        duel = duels.start(player, form.cleaned_data["name"], form.puzzle, now=timezone.now())
        remember_language(request)
        return redirect("duel", duel.token)
    context = {"form": form, "misses": DUEL.setup.max_misses, "has_duels": bool(known_as)}
    return render(request, "duels/new.html", context)


def invitation(request: HttpRequest, duel: Duel) -> HttpResponse:
    """The link, to someone who has no side. A chat app makes its preview from this page."""
    if duel.is_over or duel.side(TAKER):
        return render(request, "duels/taken.html", {"is_over": duel.is_over})
    form = AcceptForm(posted(request), initial={"name": standing.last_name(visitor(request))})
    if form.is_valid():
        name = form.cleaned_data["name"]
        try:
            game = duels.play(player_for(request), duel.token, name, now=timezone.now())
        except Refused:  # Someone was quicker, as the link now says.
            game = None
        return redirect("game", game.pk) if game else redirect("duel", duel.token)
    context = {
        "form": form,
        "starter": duel.name_of(STARTER),
        "misses": DUEL.setup.max_misses,
    }
    return render(request, "duels/invitation.html", context)


@form_page
def come_back(request: HttpRequest, key: str) -> HttpResponse:
    """A side's private link. It acts only on a POST, since a chat app opens links too."""
    side = duels.side_by_key(key)
    if request.method != "POST":
        return render(request, "duels/come_back.html", {"name": side.name})
    try:
        duels.come_back(player_for(request), key)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("duel", side.duel.token)
