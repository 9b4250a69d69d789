"""A player's statistics and past games."""

from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.common.visitor import visitor
from games.models import Game, Player
from games.play.services import narration, skill, stats
from games.play.services.boards import board_for
from games.solo.services import runs
from hangman_site.rules import Status, coach

PER_PAGE = 10
BARS = 30


class Bar(NamedTuple):
    x: int
    top: int
    won: bool


def chart(latest: list[tuple[int, str]]) -> dict[str, Any]:
    """Bars for (points, status) pairs, newest first, in a box 80 high."""
    most = max((points for points, _ in latest), default=0)
    bars = [
        Bar(6 + 12 * place, 80 - round(76 * points / (most or 1)), status == Status.WON)
        for place, (points, status) in enumerate(reversed(latest))
    ]
    return {"bars": bars, "most": most, "won": sum(bar.won for bar in bars)}


class Dot(NamedTuple):
    x: int
    y: int
    average: int


def skill_chart(player: Player | None) -> dict[str, Any]:
    """The player's skill over time, and its dots in a box from (22, 8) to (360, 107)."""
    history = skill.history(player)
    gap, floor = 338 / (len(history.points) or 1), 8 + coach.TOP_MARK
    dots = [
        Dot(round(22 + gap * (place + 0.5)), floor - point.skill, floor - round(point.average))
        for place, point in enumerate(history.points)
    ]
    return {"history": history, "dots": dots}


def past_game(player: Player | None, game: Game) -> dict[str, Any]:
    hangman = game.replay()
    return {
        "board": board_for(player, game, hangman),
        "when": game.finished_at,
        "moves": [narration.describe(turn) for turn in hangman.turns],
    }


@require_safe
def show(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    games = player.games.finished() if player else Game.objects.none()
    games = games.select_related("round").order_by("-finished_at", "-pk")
    page = Paginator(games, PER_PAGE).get_page(request.GET.get("page"))
    context = {
        **skill_chart(player),  # First, for it leaves marks on the games that are listed.
        "stats": stats.statistics(player),
        "progress": stats.progress(games.wins()),
        "chart": chart(list(games.values_list("points", "status")[:BARS])),
        "best_run": runs.best(player),
        "page": page,
        "past": [past_game(player, game) for game in page],
    }
    return render(request, "pages/stats.html", context)


@require_safe
def skill_part(request: HttpRequest) -> HttpResponse:
    """What `pending.js` asks for, until the coach has looked at all the latest games."""
    return render(request, "pages/skill.html", skill_chart(visitor(request)))
