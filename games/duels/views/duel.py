"""A duel's page, and what its two sides do there."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.common.errors import NotFound, Refused
from games.common.links import link_to
from games.common.visitor import form_page, player_for, posted, visitor
from games.duels.forms import SecretForm
from games.duels.services import duels, standing
from games.duels.services.standing import Stage
from games.models import Duel, Game, Secret, Side
from games.models.duels import TAKER, opposite
from hangman_site.rules.duels import DUEL

from . import starting, wording

PER_PAGE = 20


def _look(duel: Duel, side: Side) -> tuple[Secret, str]:
    """The latest secret, and a mark that changes whenever this side's page would."""
    lacking = standing.fill_in_pars(duel)
    latest = duels.latest_secret(duel)
    moves = len(latest.game.moves) if latest.game else 0
    is_named = bool(duel.name_of(opposite(side.number)))
    stage = standing.stage_of(side, latest)
    return latest, f"{stage}-{latest.number}-{moves}-{lacking}-{is_named:d}"


def _context(
    request: HttpRequest, duel: Duel, side: Side, latest: Secret, mark: str
) -> dict[str, Any]:
    """What the parts that keep up by themselves are made from."""
    stage, score = standing.stage_of(side, latest), standing.score_of(duel, side)
    other = wording.name(duel.name_of(opposite(side.number)))
    page = Paginator(duel.secrets.newest_first(), PER_PAGE).get_page(request.GET.get("page"))
    secrets = standing.shown(visitor(request), duel, page)
    return {
        "token": duel.token,
        "name": side.name,
        "other": other if duel.side(TAKER) else "",
        "stage": stage,
        "headline": wording.headline(stage, other, score),
        "ended_by_other": duel.ended_by == opposite(side.number),
        "score": score,
        "secrets": [(secret, wording.result(secret, other)) for secret in secrets],
        "page": page,
        "mark": mark,
        "link": link_to(request, reverse("duel", args=[duel.token])),
    }


def _page(
    request: HttpRequest, duel: Duel, form: SecretForm | None = None, refusal: str = ""
) -> HttpResponse:
    side = duels.own_side(visitor(request), duel)
    latest, mark = _look(duel, side)
    context = _context(request, duel, side, latest, mark)
    if context["stage"] is Stage.TO_WRITE:
        context["form"] = form or SecretForm(defaults={"language": latest.language})
    elif form and form.is_bound:  # So that what was typed is not lost.
        context["form"] = form
    context |= {
        "has_form": "form" in context,
        "refusal": refusal,
        "misses": DUEL.setup.max_misses,
        "private_link": link_to(request, reverse("open-duel", args=[side.key])),
    }
    return render(request, "duels/duel.html", context)


@form_page
def link(request: HttpRequest, token: str) -> HttpResponse:
    duel = duels.find(token)
    if not duel.side_of(visitor(request)):
        return starting.invitation(request, duel)
    if request.method != "POST":
        return _page(request, duel)
    if game := duels.play(player_for(request), token, now=timezone.now()):
        return redirect("game", game.pk)
    if not (duel.side(TAKER) or duel.is_over):
        messages.info(request, _("This is your own duel. Send its link to a friend."))
    return redirect("duel", token)


@form_page
def send(request: HttpRequest, token: str) -> HttpResponse:
    """A GET is the duel's page, with the focus on the secret."""
    duel, refusal = duels.find(token), ""
    if request.method != "POST" and not duel.side_of(visitor(request)):
        return redirect("duel", token)  # Someone shared the address that they were at.
    form = SecretForm(posted(request), defaults={"language": duels.latest_secret(duel).language})
    form.fields["secret"].widget.attrs["autofocus"] = True
    if form.is_valid():
        try:
            duels.send(visitor(request), token, form.puzzle, now=timezone.now())
        except Refused as error:
            refusal = str(error)
        else:
            return redirect("duel", token)
    return _page(request, duel, form, refusal)


@require_POST
def end(request: HttpRequest, token: str) -> HttpResponse:
    duels.end(visitor(request), token, now=timezone.now())
    return redirect("duel", token)


@require_safe
def news(request: HttpRequest, token: str) -> HttpResponse:
    """What `pending.js` asks for: the page's changing parts, or 204 while its `mark` holds."""
    duel = duels.find(token)
    side = duels.own_side(visitor(request), duel)
    latest, mark = _look(duel, side)
    if request.GET.get("mark") == mark:
        return HttpResponse(status=204)
    context = _context(request, duel, side, latest, mark) | {"has_form": "form" in request.GET}
    return render(request, "duels/news.html", context)


def ending(request: HttpRequest, game: Game) -> dict[str, Any]:
    """What the end of a duel's game shows: the point, the score, and the way on."""
    try:
        duel = duels.find(game.wish.get("token", ""))
        side = duels.own_side(visitor(request), duel)
        secret = standing.secret_of(visitor(request), duel, game)
    except NotFound:  # A finished game outlasts its duel.
        return {}
    other, latest = wording.name(duel.name_of(opposite(side.number))), duels.latest_secret(duel)
    return {
        "duel": {
            "token": duel.token,
            "other": other,
            "score": standing.score_of(duel, side),
            "result": wording.result(secret, other),
            "is_void": secret.is_void,
            "is_to_write": standing.stage_of(side, latest) is Stage.TO_WRITE,
        }
    }
