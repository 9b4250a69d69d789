"""A player's one try at each day in each language, and their streak."""

from datetime import date, datetime, tzinfo
from random import Random

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game, Player, Venue
from games.play.services import locks
from hangman_site.rules import DEFAULT_LANGUAGE, Status
from sentences.prepared import prepared

from .days import ONE_DAY
from .puzzles import puzzle_for


def game_of(player: Player | None, day: date, language: str = DEFAULT_LANGUAGE) -> Game | None:
    """The player's one try at that day, if they have begun it."""
    tries = _tries(player.pk, day) if player else []
    return next((game for game in tries if game.day_language == language), None)


@prepared
def _tries(player_id: int, day: date) -> QuerySet[Game]:
    return Game.objects.filter(player=player_id, day=day)


def left_from_yesterday(player: Player | None, today: date) -> Game | None:
    """The player's try at yesterday's puzzle in any language, if it is still unfinished."""
    tries = _tries(player.pk, today - ONE_DAY) if player else []
    return next((game for game in tries if game.in_progress), None)


@transaction.atomic
def play(
    player: Player,
    day: date,
    *,
    now: datetime,
    random: Random,
    zone: tzinfo | None = None,
    language: str = DEFAULT_LANGUAGE,
) -> Game:
    """Begin the player's one try at a day, or return it.

    It counts for a streak if it is begun on that day in `zone`, and they have begun no later day:
    setting the zone back does not fill a gap that they have played past.
    """
    locks.lock_player(player)
    if game := game_of(player, day, language):
        return game
    chosen = puzzle_for(day, now=now, random=random, zone=zone, language=language)
    is_today = day == timezone.localdate(now, zone)
    played_past = player.games.filter(day__in=[day + ONE_DAY, day + 2 * ONE_DAY])
    game = Game.of(
        chosen.puzzle,
        chosen.level,
        venue=Venue.DAILY,
        player=player,
        day=day,
        day_language=language,
        on_the_day=is_today and not played_past.exists(),
        started_at=now,
    )
    game.save()
    return game


def streak(player: Player | None, today: date) -> int:
    """The days in a row, up to today, with a win on the day in any language.

    Today is not missed until it is lost.
    """
    results = _results_on_the_day(player.pk) if player else []
    won = {day for day, status in results if status == Status.WON}
    day, length = today if today in dict(results) else today - ONE_DAY, 0
    while day in won:
        day, length = day - ONE_DAY, length + 1
    return length


@prepared
def _results_on_the_day(player_id: int) -> QuerySet[Game, tuple[date | None, str]]:
    games = Game.objects.filter(player=player_id, on_the_day=True)
    return games.finished().values_list("day", "status")
