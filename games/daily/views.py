"""The daily puzzle and its archive."""

import calendar
from datetime import date, datetime, tzinfo
from functools import cache
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games.common.errors import Refused
from games.common.links import link_to
from games.common.visitor import RANDOM, form_page, player_for, visitor
from games.models import Game
from games.play.services import stats
from games.play.services.boards import board_for
from games.play.services.offers import first_playable
from games.play.views.languages import (
    language_links,
    named_language,
    offered_language,
    remember_language,
)
from hangman_site.rules import WEEK, Status
from sentences.models import language_name

from . import services

#: `today.js` puts the name of the browser's time zone in it.
ZONE_COOKIE = "zone"
#: The bars of `daily/week.html`.
BARS = tuple(weekday.hardness for weekday in WEEK)

#: With the package tzdata, also the old names that browsers use and some systems leave out.
known_zones = cache(available_timezones)


class Today(NamedTuple):
    """The day where the visitor is."""

    now: datetime
    zone: tzinfo
    day: date
    ends_at: datetime


def today_of(request: HttpRequest) -> Today:
    """By the browser's time zone. Where it names none, or none that exists, by the site's."""
    name, now = request.COOKIES.get(ZONE_COOKIE), timezone.now()
    zone = ZoneInfo(name) if name and name in known_zones() else timezone.get_default_timezone()
    return Today(now, zone, timezone.localdate(now, zone), services.next_midnight(now, zone))


class Daily(NamedTuple):
    """One language's daily puzzle, as its pages speak of it."""

    language: str

    @property
    def query(self) -> str:
        """What follows each of its addresses."""
        return "" if services.goes_unnamed(self.language) else f"?language={self.language}"

    @property
    def name(self) -> str:
        return language_name(self.language)

    @property
    def is_foreign(self) -> bool:
        return self.language != get_language()


def daily_of(request: HttpRequest) -> Daily:
    """The one that the request names, or else the interface's, so an address means one thing."""
    return Daily(first_playable([named_language(request), get_language()], services.has_daily))


@form_page
def play(request: HttpRequest, day: date | None = None) -> HttpResponse:
    """Without a day it is today's, so a page left open overnight gets the new one."""
    today, which = today_of(request), daily_of(request)
    day = day or today.day
    services.check_day(day, today.now, today.zone)
    if request.method == "POST":
        try:
            begun = services.play(
                player_for(request),
                day,
                now=today.now,
                random=RANDOM,
                zone=today.zone,
                language=which.language,
            )
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect("home")
        if day == today.day and which.language == named_language(request):
            remember_language(request, services.has_daily)
        return redirect("game", begun.pk)
    player = visitor(request)
    if game := services.game_of(player, day, which.language):
        return redirect("game", game.pk)
    yesterday = services.left_from_yesterday(player, today.day)
    context = {
        "day": day,
        "which": which,
        "languages": language_links(which.language, services.languages()),
        "today": today,
        "is_today": day == today.day,
        "rules": services.rules_in_words(services.level_for(day, today.now, which.language)),
        "bars": BARS,
        "streak": services.streak(player, today.day),
        "yesterdays": yesterday.pk if yesterday else None,
    }
    return render(request, "daily/day.html", context)


def strip(request: HttpRequest) -> dict[str, Any]:
    """What the home page says of the daily puzzle. In English, a newcomer's costs no query."""
    player, today = visitor(request), today_of(request)
    which = Daily(offered_language(request, services.has_daily))
    todays = services.game_of(player, today.day, which.language)
    yesterdays = services.left_from_yesterday(player, today.day)
    return {
        "which": which,
        "today": today,
        "bars": BARS,
        "status": todays.status if todays else "",
        "yesterdays": yesterdays.pk if yesterdays else None,
        "streak": services.streak(player, today.day),
    }


def ending(request: HttpRequest, game: Game) -> dict[str, Any]:
    today, which = today_of(request), Daily(game.day_language)
    day = game.day or today.day
    # Someone who has travelled west may have played a day that has not come here yet.
    streak = services.streak(visitor(request), max(day, today.day))
    everyone, marks = services.everyone(day, which.language), services.marks_of(game)
    par = services.par_for(day, game)
    path = reverse("daily") if day >= today.day else reverse("day", args=[day])
    link = link_to(request, path + which.query)
    minutes = -((today.now - today.ends_at).total_seconds() // 60)
    return {
        "which": which,
        "streak": streak,
        "progress": stats.progress(stats.standing(visitor(request))[0]) if game.points else None,
        "on_the_day": game.on_the_day,
        "everyone": everyone,
        "standing": everyone.standing(game),
        "own_misses": game.misses if game.status == Status.WON else None,
        "most": max(*everyone.won_with, everyone.lost, 1),
        "day_marks": marks,
        "spoken_marks": services.spoken(marks),
        "day_par": par,
        "link": link,
        "share_text": f"{services.shared_result(game, streak, par)}\n{link.url}",
        "next_at": today.ends_at if day == today.day else None,
        "time_left": "{}:{:02}".format(*divmod(int(minutes), 60)),
    }


@require_safe
def archive(request: HttpRequest, month: date | None = None) -> HttpResponse:
    today, player, which = today_of(request), visitor(request), daily_of(request)
    first = services.first_day(today.now, today.zone)
    month = month or today.day.replace(day=1)
    if not first.replace(day=1) <= month <= today.day:
        raise Http404
    weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
    last = month.replace(day=calendar.monthrange(month.year, month.month)[1])
    own = player.games if player else Game.objects.none()
    games = own.filter(day__range=(month, last), day_language=which.language).order_by("-day")
    boards = {game.day: board_for(player, game) for game in games}
    context = {
        "which": which,
        "languages": language_links(which.language, services.languages()),
        "month": month,
        "weekdays": WEEKDAYS_ABBR.values(),
        "weeks": [
            [
                (
                    day if day.month == month.month else None,
                    first <= day <= today.day,
                    boards.get(day),
                )
                for day in week
            ]
            for week in weeks
        ],
        "today": today,
        "is_first_day": first == today.day,
        "finished": [(day, board) for day, board in boards.items() if board.answer],
        "earlier": (month - services.ONE_DAY).replace(day=1) if first < month else None,
        "later": last + services.ONE_DAY if last < today.day else None,
    }
    return render(request, "daily/archive.html", context)
