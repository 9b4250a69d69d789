"""The devices that have opened `/tv/`, and the rooms that they show."""

from datetime import datetime, timedelta
from typing import Self

from django.db import models

from . import rows

#: Shorter than every other code, so that the home page's one field can tell it from them.
TV_CODE_LENGTH = 5
CODE_LASTS = timedelta(minutes=10)
#: From the last use of the room, so that next week's game night begins with a new code.
PAIRING_LASTS = timedelta(hours=12)


class TvQuerySet(models.QuerySet["Tv"]):
    def waiting(self, now: datetime) -> Self:
        """Those whose code a host can still enter."""
        return self.filter(room=None, since__gt=now - CODE_LASTS)

    def current(self, now: datetime) -> Self:
        """Those that are waiting, and those whose room has been in use lately."""
        return self.waiting(now) | self.filter(room__active_at__gt=now - PAIRING_LASTS)

    def lapsed(self, now: datetime) -> Self:
        """All the others."""
        return self.exclude(pk__in=self.current(now))


class QuickTvs(models.Manager["Tv"]):
    """The read of every broadcast to a TV, by SQL that is built once."""

    def ids_in(self, room_id: int) -> set[int]:
        """The TVs that are paired with the room."""
        return {pk for (pk,) in rows.values(Tv, ("id",), room=room_id)}


class Tv(models.Model):
    """It belongs to no player and no session: all that it may do is watch its room."""

    #: What its cookie holds. It is never shown, so reading the code off the wall makes no TV.
    key = models.CharField(max_length=32, unique=True)
    code = models.CharField(max_length=TV_CODE_LENGTH, unique=True)
    #: Empty while it shows its code.
    room = models.ForeignKey("Room", models.CASCADE, null=True, related_name="tvs")
    #: When it began to show the code or, once paired, the room.
    since = models.DateTimeField()

    objects = TvQuerySet.as_manager()
    quick = QuickTvs()

    def __str__(self) -> str:
        return self.code
