"""Rooms, the seats in them and their rounds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Self
from zlib import crc32

from django.db import connection, models
from django.utils.translation import gettext_lazy as _

from hangman_site.rules import CUSTOM, LEVELS, SENTENCE, Level, Setup
from sentences.models import Collection

from .looks import Look
from .players import MAX_NAME_LENGTH, Player
from .puzzles import Puzzle, PuzzleCopy


@dataclass(frozen=True)
class Kind:
    name: Any
    summary: Any
    #: One board for all, and not one each.
    shared: bool = False
    #: The players write the secrets.
    written: bool = False
    #: Nobody joins: the seats are teams, and the host makes their moves.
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
        seated = player.seats.taken().values_list("room", flat=True)
        mine = [*seated, *player.rooms.values_list("pk", flat=True)]
        return self.filter(pk__in=mine, closed=False).order_by("-active_at")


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

    #: The host's own list, in place of the library: where from, its `Puzzle`s, and their `Setup`.
    challenge = models.ForeignKey("Challenge", models.SET_NULL, null=True, related_name="rooms")
    puzzles = models.JSONField(default=list)
    rules = models.JSONField(null=True)
    shuffle = models.BooleanField(default=True)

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

    def __str__(self) -> str:
        return self.code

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
        """Whether the match's last round has ended."""
        return bool(self.round and self.round.ended and self.round.number >= self.round_count)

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
        return f"{crc32(' '.join(map(str, facts)).encode()):x}"


class SeatQuerySet(models.QuerySet["Seat"]):
    def taken(self) -> Self:
        """The seats of those who were not removed, in the order of joining."""
        return self.filter(removed=False).order_by("pk")


class Seat(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    #: Empty for a team on one screen, and once a player has deleted their data.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    #: The name without case or Unicode form.
    name_key = models.TextField()
    removed = models.BooleanField(default=False)
    seen_at = models.DateTimeField()
    away = models.BooleanField(default=False)
    #: The letter that this seat wants played on the shared board.
    vote = models.CharField(max_length=1, blank=True)
    #: Given out by the host, it moves the seat to the device that it is typed on.
    claim_code = models.CharField(max_length=8, blank=True)

    objects = SeatQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "player"], name="one_seat_each"),
            models.UniqueConstraint(
                fields=["room", "name_key"], condition=models.Q(removed=False), name="unique_names"
            ),
        ]

    def __str__(self) -> str:
        return self.name


class Round(PuzzleCopy):
    class State(models.TextChoices):
        WRITING = "writing"
        APPROVAL = "approval"
        PLAYING = "playing"
        ENDED = "ended"
        SKIPPED = "skipped"

    room = models.ForeignKey(Room, models.CASCADE, related_name="rounds")
    match = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    state = models.CharField(max_length=8, choices=State)

    #: The `Setup` that it is played by.
    rules = models.JSONField(default=dict)
    #: The ids of the players who know the secret from writing or approving it. They do not race.
    insiders = models.JSONField(default=list)

    #: How many of the present setter's secrets the host has refused.
    turned_down = models.PositiveSmallIntegerField(default=0)

    #: Who is to move on the shared board (nobody: all vote), or who sets the secret.
    turn = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    turn_deadline = models.DateTimeField(null=True)
    #: For each move on the shared board: the ids of the seats that made it, and its points.
    credits = models.JSONField(default=list)
    #: Once it has ended: [seat id, points, milliseconds] for each who took part.
    results = models.JSONField(default=list)

    started_at = models.DateTimeField()
    deadline = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["room", "match", "number"],
                condition=~models.Q(state="skipped"),
                name="each_round_once",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.room_id}: {self.match}.{self.number}"

    @property
    def ended(self) -> bool:
        return self.state in (self.State.ENDED, self.State.SKIPPED)

    @property
    def played_out(self) -> bool:
        """Whether it ended with its answer shown, as a skipped one does not."""
        return self.state == self.State.ENDED

    @property
    def playing(self) -> bool:
        return self.state == self.State.PLAYING

    @property
    def setup(self) -> Setup:
        return Setup(**self.rules)

    @property
    def mark(self) -> str:
        """What a host's command was aimed at, so that sending it twice does it once."""
        return f"{self.pk}.{len(self.credits)}.{self.rules.get('max_misses')}.{self.turned_down}"

    def follows_skip(self) -> bool:
        """Whether it stands in for one that the host skipped."""
        same = Round.objects.filter(room=self.room_id, match=self.match, number=self.number)
        return same.filter(state=self.State.SKIPPED).exists()

    def pose(self, puzzle: Puzzle, setup: Setup) -> None:
        self.set_puzzle(puzzle)
        self.rules = vars(setup).copy()

    def deadlines(self) -> list[datetime]:
        """The deadlines that are running."""
        stopped = self.ended or self.paused_at
        return [] if stopped else [at for at in (self.deadline, self.turn_deadline) if at]
