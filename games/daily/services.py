"""The daily puzzle. Days are those of the site's time zone."""

from datetime import UTC, date, datetime, time, timedelta
from random import Random
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.common.errors import NotFound, Refused
from games.models import DailyPuzzle, Game, Milestone, Player, Venue
from games.play.services import locks
from games.play.services.selection import draw, unreserved
from hangman_site.rules import SENTENCE, Status
from sentences.models import Membership, Sentence
from sentences.prepared import prepared

ONE_DAY = timedelta(days=1)


class Everyone(NamedTuple):
    #: How many won with 0, 1, 2... misses.
    won_with: list[int]
    lost: int

    @property
    def players(self) -> int:
        return sum(self.won_with) + self.lost

    @property
    def win_rate(self) -> int:
        return round(100 * sum(self.won_with) / (self.players or 1))


def next_midnight(now: datetime) -> datetime:
    """When the day changes. In UTC, so that subtracting gives real hours when the clocks change."""
    return timezone.make_aware(
        datetime.combine(timezone.localdate(now) + ONE_DAY, time())
    ).astimezone(UTC)


def first_day(now: datetime) -> date:
    """The day that the site began."""
    began = Milestone.objects.filter(name=Milestone.BEGAN).values_list("at", flat=True).first()
    return timezone.localdate(min(began or now, now))


def check_day(day: date, now: datetime) -> None:
    """A day in the future, or before the site began, is `NotFound`."""
    today = timezone.localdate(now)
    if day != today and not first_day(now) <= day < today:
        raise NotFound


@transaction.atomic
def puzzle_for(day: date, *, now: datetime, random: Random) -> DailyPuzzle:
    """The day's puzzle: scheduled, or else drawn by its first player, and from then on fixed.

    One whose sentence was withdrawn or deleted before anyone began it gives way to a drawn one.
    """
    check_day(day, now)
    stored, games = DailyPuzzle.objects.filter(day=day), Game.objects.filter(day=day)
    if games.exists() and (chosen := stored.first()):
        return chosen
    # One draw at a time, whatever its day: two at once could take the same sentence.
    list(Milestone.objects.select_for_update().filter(name=Milestone.BEGAN))
    if (chosen := stored.first()) and (not chosen.is_withdrawn or games.exists()):
        return chosen
    marked = Membership.objects.filter(sentence=OuterRef("pk"), collection__for_daily=True)
    pool = Sentence.objects.published().filter(Exists(marked))
    history = DailyPuzzle.objects.all()
    puzzle = draw(unreserved(pool, now), history, random) or draw(pool, history, random)
    if puzzle is None:
        raise Refused(_("There is no daily puzzle: no collection is marked for it yet."))
    return DailyPuzzle.objects.update_or_create(day=day, defaults=puzzle._asdict())[0]


def game_of(player: Player | None, day: date) -> Game | None:
    """The player's one try at that day, if they have begun it."""
    return next(iter(_tries(player.pk, day)), None) if player else None


@prepared
def _tries(player_id: int, day: date) -> QuerySet[Game]:
    return Game.objects.filter(player=player_id, day=day)


def left_from_yesterday(player: Player | None, today: date) -> Game | None:
    """The player's try at yesterday's puzzle, if it is still unfinished."""
    game = game_of(player, today - ONE_DAY)
    return game if game and game.in_progress else None


@transaction.atomic
def play(player: Player, day: date, *, now: datetime, random: Random) -> Game:
    """Begin the player's one try at a day, or return it.

    It counts for a streak if begun that day.
    """
    locks.lock_player(player)
    if game := game_of(player, day):
        return game
    puzzle, on_the_day = (
        puzzle_for(day, now=now, random=random).puzzle,
        day == timezone.localdate(now),
    )
    game = Game.of(
        puzzle,
        SENTENCE,
        venue=Venue.DAILY,
        player=player,
        day=day,
        on_the_day=on_the_day,
        started_at=now,
    )
    game.save()
    return game


def streak(player: Player | None, today: date) -> int:
    """The days in a row, up to today, that were won on the day.

    Today is not missed until it is lost.
    """
    results = dict(_results_on_the_day(player.pk)) if player else {}
    day, length = today if today in results else today - ONE_DAY, 0
    while results.get(day) == Status.WON:
        day, length = day - ONE_DAY, length + 1
    return length


@prepared
def _results_on_the_day(player_id: int) -> QuerySet[Game, tuple[date | None, str]]:
    games = Game.objects.filter(player=player_id, on_the_day=True)
    return games.finished().values_list("day", "status")


def everyone(day: date) -> Everyone:
    """How all who played it on the day did."""
    games = Game.objects.finished().filter(day=day, on_the_day=True)
    won_with, lost = [0] * SENTENCE.setup.max_misses, 0
    for status, misses, count in games.values_list("status", "misses").annotate(Count("pk")):
        if status == Status.WON:
            won_with[misses] = count
        else:
            lost += count
    return Everyone(won_with, lost)


def share_text(game: Game, days_running: int) -> str:
    """A finished game's result in words. It gives no letter away, nor the length."""
    if game.status == Status.WON:
        result = (
            ngettext("I solved it with %d miss.", "I solved it with %d misses.", game.misses)
            % game.misses
        )
    else:
        result = _("It beat me.")
    running = (
        _("That is %d days in a row!") % days_running
        if days_running > 1 and game.on_the_day
        else ""
    )
    return " ".join(filter(None, [_("Daily Hangman, %s:") % game.day, result, running]))
