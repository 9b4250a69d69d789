"""Forgetting, by the periods that the privacy page states."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from axes.models import AccessAttempt
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.common import receipts
from games.models import Challenge, Game, Milestone, Player, Room, Session, Usage
from games.play.services import locks

ROOMS_KEPT = timedelta(days=30)
CHALLENGES_KEPT = timedelta(days=365)
DAY = timedelta(days=1)
#: A new guest has no session until their first response is on its way.
NEW_GUEST = timedelta(hours=1)
#: How far the clocks of two servers may differ.
CLOCK_SKEW = timedelta(seconds=30)
BATCH = 200


def _batches(rows: QuerySet) -> Iterator[list[int]]:
    """A few at a time, so that on SQLite no player waits long for the write lock."""
    last = 0
    while ids := list(rows.filter(pk__gt=last).order_by("pk").values_list("pk", flat=True)[:BATCH]):
        yield ids
        last = ids[-1]


@transaction.atomic
def remove_challenges(ids: Iterable[int]) -> None:
    """Delete challenges with their reports. Those who played them keep their finished games."""
    ids = [challenge.pk for challenge in locks.lock_challenges(ids)]
    games = Game.objects.filter(attempt__challenge__in=ids)
    # Wait for the moves that are under way: one of them may finish a game.
    list(games.select_for_update(of=["self"]).values_list("pk"))
    games.finished().exclude(player=None).update(attempt=None)
    Challenge.objects.filter(pk__in=ids).delete()


def clean_up(now: datetime) -> dict[str, int]:
    """Remove what has expired, and count it. Players keep their own finished games."""
    removed = {
        "sessions": Session.objects.filter(expire_date__lte=now).delete()[0],
        "rooms": 0,
        "challenges": 0,
        "guests": 0,
    }
    owned = Game.objects.finished().exclude(player=None)
    for ids in _batches(Room.objects.filter(active_at__lt=now - ROOMS_KEPT)):
        with transaction.atomic():
            owned.filter(round__room__in=ids).update(round=None, seat=None)
            Room.objects.filter(pk__in=ids).delete()
        removed["rooms"] += len(ids)
    for ids in _batches(
        Challenge.objects.filter(active_at__lt=now - CHALLENGES_KEPT, creator__user=None)
    ):
        remove_challenges(ids)
        removed["challenges"] += len(ids)
    guests = Player.objects.filter(
        user=None, pupil=None, at_console=False, created_at__lt=now - NEW_GUEST
    )
    for ids in _batches(guests.filter(~Exists(Session.objects.filter(guest_id=OuterRef("pk"))))):
        with transaction.atomic():
            # Those in a room, a challenge or a day's totals stay there, without their player.
            Game.objects.filter(player__in=ids, round=None, attempt=None, day=None).delete()
            Player.objects.filter(pk__in=ids).delete()
        removed["guests"] += len(ids)
    receipts.forget_old(now)
    Usage.objects.filter(until__lt=now).delete()
    AccessAttempt.objects.filter(attempt_time__lt=now - DAY).delete()
    return removed


def clean_up_if_due(now: datetime) -> bool:
    """Clean up unless any server has in the last day. Returns whether this one did.

    A last time that lies in the future is from before the clock was set back, and does not count.
    """
    last, first_time = Milestone.objects.get_or_create(name=Milestone.CLEANED, defaults={"at": now})
    stale = Q(at__lte=now - DAY) | Q(at__gt=now + CLOCK_SKEW)
    due = first_time or Milestone.objects.filter(stale, pk=last.pk).update(at=now) > 0
    if due:
        clean_up(now)
    return due
