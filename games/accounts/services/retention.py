"""Forgetting, by the periods that the privacy page states."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from random import Random

from axes.models import AccessAttempt
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.challenges.services import challenges
from games.common import receipts
from games.duels.services import keeping as duels
from games.models import (
    Challenge,
    Duel,
    Game,
    Milestone,
    Player,
    Room,
    SchoolClass,
    Session,
    Tv,
    Usage,
)
from games.rooms.services import seating

from . import privacy

ROOMS_KEPT = timedelta(days=30)
CHALLENGES_KEPT = CLASSES_KEPT = DUELS_KEPT = timedelta(days=365)
DAY = timedelta(days=1)
#: A new guest has no session until their first response is on its way.
NEW_GUEST = timedelta(hours=1)
#: How far the clocks of two servers may differ.
CLOCK_SKEW = timedelta(seconds=30)
BATCH = 200


def _batches(rows: QuerySet) -> Iterator[list[int]]:
    """The rows' ids a few at a time, so that on SQLite nobody waits long for the write lock."""
    last = 0
    while ids := list(rows.filter(pk__gt=last).order_by("pk").values_list("pk", flat=True)[:BATCH]):
        yield ids
        last = ids[-1]


def remove_challenges(ids: Iterable[int]) -> None:
    """Delete challenges with their reports. Those who played them keep their finished games."""
    challenges.remove(ids)


def _remove_classes(now: datetime) -> int:
    """Delete the unused classes, and count them. Their lists follow the rule for challenges."""
    played = Game.objects.filter(
        player__pupil__school_class=OuterRef("pk"), started_at__gte=now - CLASSES_KEPT
    )
    unused = list(SchoolClass.objects.filter(~Exists(played), active_at__lt=now - CLASSES_KEPT))
    for school_class in unused:
        privacy.delete_class(school_class, keep_lists=True, now=now, random=Random())
    return len(unused)


def clean_up(now: datetime) -> dict[str, int]:
    """Remove what has expired, and count it. Players keep their own finished games."""
    removed = {
        "sessions": Session.objects.filter(expire_date__lte=now).delete()[0],
        "rooms": 0,
        "challenges": 0,
        "guests": 0,
    }
    if classes := _remove_classes(now):
        removed["classes"] = classes
    for ids in _batches(Room.objects.filter(active_at__lt=now - ROOMS_KEPT)):
        seating.remove_rooms(ids)
        removed["rooms"] += len(ids)
    unowned = Challenge.objects.filter(creator__user=None, assignments=None)
    for ids in _batches(unowned.filter(active_at__lt=now - CHALLENGES_KEPT)):
        remove_challenges(ids)
        removed["challenges"] += len(ids)
    for ids in _batches(Duel.objects.filter(active_at__lt=now - DUELS_KEPT)):
        duels.remove(ids)
        removed["duels"] = removed.get("duels", 0) + len(ids)
    guests = Player.objects.filter(
        user=None, pupil=None, at_console=False, created_at__lt=now - NEW_GUEST
    )
    for ids in _batches(guests.filter(~Exists(Session.objects.filter(guest_id=OuterRef("pk"))))):
        with transaction.atomic():
            # Those in a room, a challenge, a duel or a day's totals stay, without their player.
            alone = Game.objects.filter(round=None, attempt=None, day=None, duel_secret=None)
            alone.filter(player__in=ids).delete()
            Player.objects.filter(pk__in=ids).delete()
        removed["guests"] += len(ids)
    receipts.forget_old(now)
    Tv.objects.lapsed(now).delete()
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
