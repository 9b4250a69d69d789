"""Which days there are, for a player in some time zone."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

from django.utils import timezone

from games.common.errors import NotFound
from games.models import Milestone

ONE_DAY = timedelta(days=1)


def next_midnight(now: datetime, zone: tzinfo | None = None) -> datetime:
    """When the day changes. In UTC, so that subtracting gives real hours when the clocks change."""
    midnight = datetime.combine(timezone.localdate(now, zone) + ONE_DAY, time())
    return timezone.make_aware(midnight, zone).astimezone(UTC)


def first_day(now: datetime, zone: tzinfo | None = None) -> date:
    """The day that the site began."""
    began = Milestone.objects.filter(name=Milestone.BEGAN).values_list("at", flat=True).first()
    return timezone.localdate(min(began or now, now), zone)


def check_day(day: date, now: datetime, zone: tzinfo | None = None) -> None:
    """A day in the future, or before the site began, is `NotFound`."""
    today = timezone.localdate(now, zone)
    if day != today and not first_day(now, zone) <= day < today:
        raise NotFound
