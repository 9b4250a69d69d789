"""Rooms, and the seats in them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self
from zlib import crc32

from django.db import connection, models
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from hangman_site.rules import CUSTOM, LEVELS, SENTENCE, Level, Setup
from sentences.models import Collection
from sentences.prepared import prepared

from . import defaults, rows
from .avatars import free_avatar
from .looks import Look
from .players import MAX_NAME_LENGTH, Player
from .puzzles import Puzzle
from .rounds import Round


@dataclass(frozen=True)
class Kind:
    name: Any
    summary: Any
    # These three describe it to programs. The site asks its module in `games.rooms.formats`.
    shared: bool = False
    written: bool = False
    one_screen: bool = False


KINDS: Mapping[str, Kind] = {
    "race": Kind(_("Race"), _("The same puzzle for all, each on their own board.")),
    "team": Kind(_("Team"), _("One board. A few take turns; five or more vote."), shared=True),
    "setter": Kind(_("Setter"), _("Take turns to write the secret for the others."), written=True),
    "screen": Kind(
        _("One screen"),
        _("No devices: you enter what is called out."),
        shared=True,
        one_screen=True,
    ),
}


class RoomQuerySet(models.QuerySet["Room"]):
    def versions(self, ids: Iterable[int]) -> dict[int, int]:
        """The version of each of these rooms. Asked twenty times a second, so it is plain SQL."""
        listed = ", ".join(str(int(pk)) for pk in ids) or "NULL"
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT id, version FROM games_room WHERE id IN ({listed})")
            return dict(cursor.fetchall())

    def lock_all_of(self, player: Player) -> None:
        """Lock the player's open rooms, before anything in them: the order that every move has."""
        rooms = self.open_to(player).order_by("pk").select_for_update(no_key=True)
        list(rooms.values_list("pk"))

    def open_to(self, player: Player) -> Self:
        """The rooms, not yet closed, that the player hosts or sits in; the latest active first."""
        seated = Seat.objects.filter(player=player, removed=False).values("room")
        mine = seated.union(Room.objects.filter(host=player).values("pk"))
        return self.filter(pk__in=mine, closed=False).order_by("-active_at")


class QuickRooms(models.Manager["Room"]):
    """The reads of every move, by SQL that is built once."""

    def by_code(self, code: str, *, lock: bool = False) -> "Room | None":
        """The room with this code. With `lock`, nobody else changes it in this transaction."""
        return rows.fetch(Room, lock=lock, code=code)

    def by_id(self, room_id: int, *, lock: bool = False) -> "Room | None":
        """As `by_code`."""
        return rows.fetch(Room, lock=lock, id=room_id)

    def load_round_and_seat(self, room: "Room", player_id: int | None) -> "Seat | None":
        """In one query: attach the room's round, and return this player's seat, if any.

        They are not joined to the room, or they would be read from before the wait for its lock.
        """
        current, seat = rows.fetch_both(
            Round, {"id": room.round_id}, Seat, {"room": room.pk, "player": player_id}
        )
        if current:
            room.round, current.room = current, room
        return seat


class Room(Look):
    code = models.CharField(max_length=8, unique=True)
    #: Its creator. Empty once they have deleted their data.
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="rooms")

    # The host's choices
    kind = models.CharField(max_length=8)
    mode = models.CharField(max_length=12, default=SENTENCE.key)
    collection = models.ForeignKey(Collection, models.SET_NULL, null=True, related_name="+")
    language = models.CharField(max_length=8)
    round_count = models.PositiveSmallIntegerField()
    #: For both of these, 0 is no limit.
    round_seconds = models.PositiveSmallIntegerField(default=0)
    turn_seconds = models.PositiveSmallIntegerField(default=0)
    friendly_names = models.BooleanField(default=False)
    speed_counts = models.BooleanField(default=True)
    approve_secrets = models.BooleanField(default=False)
    #: Whether its rounds start with a 3-2-1, as in every room that the site's pages open.
    counts_down = models.BooleanField(default=False)
    #: Whether the results so far set the head starts of the seats that the host has not set.
    keep_close = models.BooleanField(default=False)
    #: In a setter room: `round_count` follows the players, so that each sets one secret.
    until_all_set = models.BooleanField(default=False)

    #: The host's own list, in place of the library: where from, its `Puzzle`s, and their `Setup`.
    challenge = models.ForeignKey("Challenge", models.SET_NULL, null=True, related_name="rooms")
    puzzles = models.JSONField(default=list)
    rules = models.JSONField(null=True)
    shuffle = models.BooleanField(default=True)
    #: The class that it was opened from: it seats that class's pupils, and their results count.
    school_class = models.ForeignKey(
        "SchoolClass", models.SET_NULL, null=True, related_name="rooms"
    )

    # Where it stands
    #: "Play again" begins a new match, with the same seats and no points.
    match = models.PositiveSmallIntegerField(default=1)
    round = models.ForeignKey("Round", models.SET_NULL, null=True, related_name="+")
    locked = models.BooleanField(default=False)
    closed = models.BooleanField(default=False)
    host_seen_at = models.DateTimeField()
    host_away = models.BooleanField(default=False)
    #: Who runs the rounds while the host is away.
    stand_in = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    #: Grows with each change, which is how every server process learns of it.
    version = models.PositiveIntegerField(default=1)
    #: When a deadline or an absence may next need settling, by whoever looks.
    due_at = models.DateTimeField()
    #: Until then nobody counts as absent, because the server itself may have been.
    grace_until = models.DateTimeField(null=True)
    active_at = models.DateTimeField()

    STATE_FIELDS = (
        "match",
        "round",
        "locked",
        "closed",
        "host_seen_at",
        "host_away",
        "stand_in",
        "version",
        "due_at",
        "grace_until",
        "active_at",
    )

    objects = RoomQuerySet.as_manager()
    quick = QuickRooms()

    def __str__(self) -> str:
        return self.code

    def save_state(self) -> None:
        """Store where the room stands, and none of the host's choices."""
        rows.store(self, self.STATE_FIELDS)

    @cached_property
    def taken_seats(self) -> list["Seat"]:
        """As `seats.taken()`, read once for all the steps of a change."""
        return _taken_seats(self.pk)

    def forget_seats(self) -> None:
        """The seats may have changed since they were read."""
        vars(self).pop("taken_seats", None)

    def clear_votes(self) -> None:
        """Withdraw every vote, for the next ballot."""
        if any(seat.vote for seat in self.taken_seats):
            self.seats.clear_votes()
        for seat in self.taken_seats:
            seat.vote = ""

    def may_have_named(self, player_id: int | None) -> bool:
        """Whether the site may have named this player's seat. Any other has a name as typed."""
        return self.friendly_names or player_id in (None, self.host_id)

    def listed_puzzles(self) -> list[Puzzle]:
        """The host's own list. It is empty where the room draws from the library."""
        return [Puzzle(*puzzle) for puzzle in self.puzzles]

    @property
    def style(self) -> Kind:
        return KINDS[self.kind]

    @property
    def level(self) -> Level:
        return CUSTOM if self.puzzles else LEVELS.get(self.mode, SENTENCE)

    @property
    def setup(self) -> Setup:
        """What its puzzles are played by. Repeats are free, unless the host's own rules say not."""
        return Setup(**self.rules) if self.rules else replace(self.level.setup, repeats_cost=False)

    @property
    def runner_id(self) -> int | None:
        """The player who runs the rounds just now."""
        return self.stand_in_id or self.host_id

    @property
    def finished(self) -> bool:
        """Whether the match's last round has ended. Closing the room makes any round the last."""
        if self.round is None or not self.round.ended:
            return False
        return self.closed or self.round.number >= self.round_count

    @property
    def stage(self) -> str:
        """Changes whenever the players' own views do, and so tells their pages to look again."""
        facts: list[object] = [
            self.match,
            self.locked,
            self.closed,
            self.host_away,
            self.stand_in_id,
        ]
        if now := self.round:
            facts += [now.mark, now.state, now.paused_at, now.turn_id, now.turn_deadline]
            facts += [now.started_at, self.round_count]
        return f"{crc32(' '.join(map(str, facts)).encode()):x}"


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
    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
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


@prepared
def _taken_seats(room_id: int) -> SeatQuerySet:
    return Seat.objects.filter(room=room_id).taken()
