"""One thread a process, which learns from the database which rooms changed.

It renders each of them once for every language that somebody follows it in.
The database is the only shared state, so it makes no difference which process took the move.
"""

import asyncio
import json
import logging
import threading
import time
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from django.db import connection
from django.utils import timezone, translation

from games.common.visitor import RANDOM
from games.models import Room, Session, Tv
from games.rooms.services import presence, referee
from games.rooms.views.scoreboard import Scoreboard, scoreboard_of
from games.rooms.views.shared_board import broadcast_of

from .channels import Audience, Channel, Listener

#: Seconds between two checks of the versions, and the least between two broadcasts of one room.
CHECK_EVERY = 0.05
#: The least between two checks. On a busy server, one check then serves several moves.
LEAST_PAUSE = 0.02
#: A broadcast costs by the seat, so a large room waits longer, and leaves the time to its moves.
REST_PER_SEAT = 0.00075
#: The rooms get their pulse in about this many goes.
PULSE_SHARES = 10
CHECK_SESSIONS_EVERY = 3.0
#: How many of this process's latest moves are remembered, for `follow_moves`.
MOVES_KEPT = 200

log = logging.getLogger("django.rooms")


def event(message: dict[str, Any]) -> bytes:
    return f"data: {json.dumps(message, ensure_ascii=False, separators=(',', ':'))}\n\n".encode()


@dataclass
class Known:
    """What was last sent to an audience, and when."""

    #: As it was last read, which may be before `version`.
    room: Room
    version: int
    read_at: datetime
    scoreboard: Scoreboard
    sent_at: float

    def due(self, now: datetime) -> datetime:
        """When the room needs settling: at once, if the clock has been set back since."""
        return now if now < self.read_at else self.room.due_at

    @property
    def rests_until(self) -> float:
        return self.sent_at + max(CHECK_EVERY, REST_PER_SEAT * len(self.scoreboard.standings))


class Watcher:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        #: The event loop adds and removes them.
        self.channels: dict[Audience, Channel] = {}
        self.known: WeakKeyDictionary[Channel, Known] = WeakKeyDictionary()
        self.alarm = threading.Event()
        self.own_moves: deque[referee.OwnMove] = deque(maxlen=MOVES_KEPT)
        self.sessions_checked_at = time.monotonic()
        referee.room_changed.connect(self.wake)
        threading.Thread(target=self.run, name="room watcher", daemon=True).start()

    def wake(self, own_move: referee.OwnMove | None = None, **signal: Any) -> None:
        if own_move:
            self.own_moves.append(own_move)
        self.alarm.set()

    def run(self) -> None:
        pause = CHECK_EVERY
        while not self.loop.is_closed():
            self.alarm.wait(pause - LEAST_PAUSE if self.channels else None)
            self.alarm.clear()
            try:
                pause = self.check(self.channels.copy())
                time.sleep(min(pause, LEAST_PAUSE))
            except Exception:
                log.exception("The rooms could not be watched")
                connection.close()
                time.sleep(1)

    def check(self, channels: dict[Audience, Channel]) -> float:
        """Send what has changed, then do a few chores.

        Returns how long to wait for the next check.
        """
        pause, quiet = CHECK_EVERY, {}
        versions = Room.objects.versions({audience.room_id for audience in channels})
        for audience, channel in channels.items():
            pk, known = audience.room_id, self.known.get(channel)
            if pk not in versions:
                self.end(channel.listeners)
            elif known and known.version == versions[pk]:
                quiet[audience] = known
            elif known and (wait := known.rests_until - time.monotonic()) > 0:
                pause = min(pause, wait)
            else:
                with translation.override(audience.language):
                    if not (known and self.follow_moves(channel, known, versions[pk])):
                        self.broadcast(pk, channel, known)
        self.do_chores(channels, quiet)
        return pause

    def do_chores(self, channels: dict[Audience, Channel], quiet: dict[Audience, Known]) -> None:
        """Pulse, settle a room or check the sessions: a few at a time, to hold up no move."""
        now = timezone.now()
        stalest = min(channels, key=lambda each: channels[each].pulsed_at, default=None)
        most_due = min(quiet, key=lambda each: quiet[each].due(now), default=None)
        if (
            stalest
            and time.monotonic() - channels[stalest].pulsed_at > presence.PULSE.total_seconds()
        ):
            self.pulse(channels, now)
        if most_due and quiet[most_due].due(now) <= now:
            quiet[most_due].read_at = now
            referee.settle_due(most_due.room_id, now=now, random=RANDOM)
        elif time.monotonic() - self.sessions_checked_at > CHECK_SESSIONS_EVERY:
            self.end_signed_out(channels, now)

    def pulse(self, channels: dict[Audience, Channel], now: datetime) -> None:
        """Note that some rooms' listeners are there, and send them an empty change in return."""
        longest_first = sorted(channels.items(), key=lambda item: item[1].pulsed_at)
        share = longest_first[: 1 + len(channels) // PULSE_SHARES]
        seats = [one.seat_id for _, channel in share for one in channel.listeners if one.seat_id]
        hosted = [
            each.room_id for each, channel in share if any(one.is_host for one in channel.listeners)
        ]
        presence.note_watching(seats, hosted, now=now)
        for _, channel in share:
            channel.pulsed_at = time.monotonic()
            if known := self.known.get(channel):
                self.send(channel, known.scoreboard, known.scoreboard)

    def follow_moves(self, channel: Channel, known: Known, version: int) -> bool:
        """Send the new rows without reading the room, if own moves are all that it has had since.

        Returns whether that was so. It is for most of a race, unless another process took a move.
        """
        missed = range(known.version + 1, version + 1)
        mine = (move for move in self.own_moves.copy() if move.room_id == known.room.pk)
        moves = {move.version: move for move in mine}
        if not missed or not all(number in moves for number in missed):
            return False
        boards = {moves[number].seat_id: moves[number].progress for number in missed}
        before, known.sent_at = known.scoreboard, time.monotonic()
        ranked = [
            row._replace(**boards[row.seat]._asdict()) if row.seat in boards else row
            for row in before.standings
        ]
        known.version, known.scoreboard = version, scoreboard_of(known.room, ranked)
        if known.scoreboard != before:
            self.send(channel, known.scoreboard, before)
        return True

    def broadcast(self, pk: int, channel: Channel, known: Known | None) -> None:
        # Taken before the seats are read, so that nobody who has just joined is taken for removed.
        listeners, began = channel.listeners, time.monotonic()
        room = Room.quick.by_id(pk)
        if room is None:
            return
        Room.quick.load_round_and_seat(room, None)
        scoreboard, before = scoreboard_of(room), known.scoreboard if known else None
        members = {room.host_id, *(row.player for row in scoreboard.standings)}
        self.end(one for one in listeners if one.player_id and one.player_id not in members)
        self.end_unpaired(pk, listeners)
        if scoreboard != before:
            moved_on = before and before.stage != scoreboard.stage
            self.send(channel, scoreboard, before, broadcast_of(room) if moved_on else None)
        self.known[channel] = Known(room, room.version, timezone.now(), scoreboard, began)

    def send(
        self,
        channel: Channel,
        scoreboard: Scoreboard,
        before: Scoreboard | None,
        board: dict[str, Any] | None = None,
    ) -> None:
        whole = cache(lambda: event(scoreboard.since()))  # Mostly, nobody needs it.
        change = scoreboard.since(before) | ({"board": board} if board else {})
        self.loop.call_soon_threadsafe(channel.publish, whole, event(change))

    def end(self, listeners: Iterable[Listener]) -> None:
        for listener in listeners:
            self.loop.call_soon_threadsafe(listener.end)

    def end_unpaired(self, pk: int, listeners: Iterable[Listener]) -> None:
        if tvs := [one for one in listeners if one.tv_id]:
            paired = Tv.quick.ids_in(pk)
            self.end(one for one in tvs if one.tv_id not in paired)

    def end_signed_out(self, channels: dict[Audience, Channel], now: datetime) -> None:
        self.sessions_checked_at = time.monotonic()
        for audience, channel in channels.items():
            self.end_unpaired(audience.room_id, channel.listeners)
        listeners = [one for each in channels.values() for one in each.listeners if one.player_id]
        sessions = Session.objects.filter(
            pk__in={one.session_key for one in listeners}, expire_date__gt=now
        )
        alive = set(sessions.values_list("pk", "pupil_id"))
        self.end(
            one
            for one in listeners
            if (one.session_key, one.player_id if one.is_pupil else None) not in alive
        )
