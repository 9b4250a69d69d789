"""The daily puzzle and its archive."""

import calendar
from datetime import date
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.dates import WEEKDAYS_ABBR
from django.views.decorators.http import require_safe

from games.common.errors import Refused
from games.common.links import link_to
from games.common.visitor import RANDOM, form_page, player_for, visitor
from games.models import Game
from games.play.services.boards import board_for

from . import services


@form_page
def play(request: HttpRequest, day: date | None = None) -> HttpResponse:
    """Without a day it is today's, so a page left open overnight gets the new one."""
    now = timezone.now()
    today = timezone.localdate(now)
    day = day or today
    services.check_day(day, now)
    if request.method == "POST":
        try:
            return redirect(
                "game", services.play(player_for(request), day, now=now, random=RANDOM).pk
            )
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect("home")
    player = visitor(request)
    if game := services.game_of(player, day):
        return redirect("game", game.pk)
    yesterday = services.left_from_yesterday(player, today)
    context = {
        "day": day,
        "is_today": day == today,
        "streak": services.streak(player, today),
        "yesterdays": yesterday.pk if yesterday else None,
    }
    return render(request, "daily/day.html", context)


def strip(request: HttpRequest) -> dict[str, Any]:
    """What the home page says of the daily puzzle."""
    player, today = visitor(request), timezone.localdate()
    todays, yesterdays = (
        services.game_of(player, today),
        services.left_from_yesterday(player, today),
    )
    return {
        "status": todays.status if todays else "",
        "yesterdays": yesterdays.pk if yesterdays else None,
        "streak": services.streak(player, today),
    }


def ending(request: HttpRequest, game: Game) -> dict[str, Any]:
    now = timezone.now()
    today = timezone.localdate(now)
    streak, everyone = (
        services.streak(visitor(request), today),
        services.everyone(game.day or today),
    )
    link = link_to(
        request, reverse("daily") if game.day == today else reverse("day", args=[game.day])
    )
    minutes = -((now - services.next_midnight(now)).total_seconds() // 60)
    return {
        "streak": streak,
        "on_the_day": game.on_the_day,
        "everyone": everyone,
        "most": max(*everyone.won_with, everyone.lost, 1),
        "link": link,
        "share_text": f"{services.share_text(game, streak)} {link.url}",
        "next_at": services.next_midnight(now) if game.day == today else None,
        "time_left": "{}:{:02}".format(*divmod(int(minutes), 60)),
    }


@require_safe
def archive(request: HttpRequest, month: date | None = None) -> HttpResponse:
    now, player = timezone.now(), visitor(request)
    first, today = services.first_day(now), timezone.localdate(now)
    month = month or today.replace(day=1)
    if not first.replace(day=1) <= month <= today:
        raise Http404
    weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
    last = month.replace(day=calendar.monthrange(month.year, month.month)[1])
    games = player.games.filter(day__range=(month, last)).order_by("-day") if player else []
    boards = {game.day: board_for(player, game) for game in games}
    context = {
        "month": month,
        "weekdays": WEEKDAYS_ABBR.values(),
        "weeks": [
            [
                (day if day.month == month.month else None, first <= day <= today, boards.get(day))
                for day in week
            ]
            for week in weeks
        ],
        "today": today,
        "is_first_day": first == today,
        "finished": [(day, board) for day, board in boards.items() if board.answer],
        "earlier": (month - services.ONE_DAY).replace(day=1) if first < month else None,
        "later": last + services.ONE_DAY if last < today else None,
    }
    return render(request, "daily/archive.html", context)
