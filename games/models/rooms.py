"""Rooms: their kinds, their hosts’ choices and where each stands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self
from zlib import crc32

from django.db import connection, models
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from hangman_site.rules import CUSTOM, LEVELS, SENTENCE, Level, Setup
from sentences.models import Collection
from sentences.prepared import prepared

from . import rows
from .looks import Look
from .players import Player
from .puzzles import Puzzle
from .rounds import Round
from .seats import Seat, SeatQuerySet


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

    def load_round_and_seat(self, room: "Room", player_id: int | None) -> Seat | None:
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
    def taken_seats(self) -> list[Seat]:
        """As `seats.taken()`, read once for all the steps of a change."""
        return _taken_seats(self.pk)

    def forget_seats(self) -> None:
        """Have `taken_seats` read again, for they may have changed."""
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


@prepared
def _taken_seats(room_id: int) -> SeatQuerySet:
    return Seat.objects.filter(room=room_id).taken()
