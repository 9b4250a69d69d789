"""The seats of a room: who or what plays in each, and under which name."""

from typing import Any, NamedTuple, Self

from django.db import models
from django.utils.translation import gettext

from . import defaults, rows
from .avatars import free_avatar
from .players import MAX_NAME_LENGTH, Player


class SeatQuerySet(models.QuerySet["Seat"]):
    def taken(self) -> Self:
        """The seats of those who were not removed, in the order of joining."""
        return self.filter(removed=False).order_by("pk")

    def present(self) -> Self:
        """The taken seats whose players are not away."""
        return self.taken().filter(away=False)

    def people(self) -> Self:
        """The seats that no computer player has."""
        return self.filter(strength="")

    def computers(self) -> Self:
        """The seats of computer players."""
        return self.exclude(strength="")

    def removable(self) -> Self:
        """The taken seats that have a player or a computer in them."""
        return self.taken().exclude(player=None, strength="")

    def restorable(self) -> Self:
        """The seats of the players who were removed, and can be let back in."""
        return self.filter(removed=True, player__isnull=False).order_by("pk")

    def clear_votes(self) -> None:
        """Withdraw every vote, for the next ballot."""
        self.exclude(vote="").update(vote="")


class RosterEntry(NamedTuple):
    id: int
    player: int | None
    name: str
    away: bool
    vote: str
    avatar: str
    strength: str


class QuickSeats(models.Manager["Seat"]):
    """The reads of every broadcast, by SQL that is built once."""

    def roster(self, room_id: int) -> list[RosterEntry]:
        """The room's taken seats, in no order."""
        found = rows.values(Seat, RosterEntry._fields, room=room_id, removed=False)
        return list(map(RosterEntry._make, found))

    def head_start_sources(self, room_id: int) -> list[tuple[Any, ...]]:
        """The id, `head_start` and `record` of each of the room's taken seats, in no order."""
        return rows.values(Seat, ("id", "head_start", "record"), room=room_id, removed=False)


class Seat(models.Model):
    room = models.ForeignKey("Room", models.CASCADE, related_name="seats")
    #: Empty for a team on one screen, for a computer, and once a player has deleted their data.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    #: The name without case or Unicode form.
    name_key = models.TextField()
    #: A key of `AVATARS`.
    avatar = models.CharField(max_length=12, blank=True)
    #: For a computer player, a key of `computers.STRENGTHS`.
    strength = models.CharField(max_length=12, blank=True, default="")
    #: The `HeadStart` that the host gives it, by its names. None leaves that to the room.
    head_start = models.JSONField(null=True)
    #: Its `keep_close.Record` in this room's races, by its names.
    record = models.JSONField(default=dict)
    removed = models.BooleanField(default=False)
    seen_at = models.DateTimeField()
    away = models.BooleanField(default=False)
    #: The letter that this seat wants played on the shared board.
    vote = models.CharField(max_length=1, blank=True)
    #: Given out by the host, it moves the seat to the device that it is typed on.
    claim_code = models.CharField(max_length=8, blank=True)
    #: Who sat here until a seat code moved it, so that they can be told.
    moved_from = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")

    objects = SeatQuerySet.as_manager()
    quick = QuickSeats()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "player"], name="one_seat_each"),
            models.UniqueConstraint(
                fields=["room", "name_key"], condition=models.Q(removed=False), name="unique_names"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        """A seat that has chosen no avatar gets a free one."""
        if not self.avatar:
            self.avatar = free_avatar(seat.avatar for seat in Seat.quick.roster(self.room_id))
        super().save(*args, **kwargs)

    @property
    def is_computer(self) -> bool:
        return bool(self.strength)

    @property
    def shown_name(self) -> str:
        """In the reader's language, if the site chose it."""
        shown = defaults.shown_name(self.name)
        is_translated = shown != self.name and self.room.may_have_named(self.player_id)
        return shown if is_translated else self.name

    @property
    def label(self) -> str:
        """Its name within a sentence, where there is no room for a computer's mark beside it."""
        name = self.shown_name
        return gettext("%(name)s (computer)") % {"name": name} if self.strength else name

    def save_presence(self) -> None:
        """Store when the player was seen, and whether they are away."""
        rows.store(self, ["seen_at", "away"])

    def save_vote(self) -> None:
        """Store the letter that the player wants played."""
        rows.store(self, ["vote"])
