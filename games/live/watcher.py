"""One thread a process, which learns from the database which rooms changed and renders each once.

The database is the only shared state, so it makes no difference which process took the move.
"""

import asyncio
import json
import logging
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from django.db import connection
from django.utils import timezone

from games.models import Room, Session, rows
from games.services import referee
from games.views.panels import Panel, panel_of
from games.views.players import RANDOM

from .channels import Channel, Listener

#: Seconds between two looks at the versions, and the least between two broadcasts of one room.
LOOK_EVERY = 0.05
CHECK_SESSIONS_EVERY = 3.0

log = logging.getLogger("django.rooms")


def event(message: dict[str, Any]) -> bytes:
    return f"data: {json.dumps(message, ensure_ascii=False, separators=(',', ':'))}\n\n".encode()


@dataclass
class Known:
    """What was last sent for a room, and when."""

    version: int
    due_at: datetime
    panel: Panel
    sent_at: float


class Watcher:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        #: By room id. The event loop adds and removes them.
        self.channels: dict[int, Channel] = {}
        self.known: WeakKeyDictionary[Channel, Known] = WeakKeyDictionary()
        self.alarm = threading.Event()
        self.sessions_checked_at = self.pulsed_at = time.monotonic()
        referee.room_changed.connect(self.wake)
        threading.Thread(target=self.run, name="room watcher", daemon=True).start()

    def wake(self, **signal: Any) -> None:
        self.alarm.set()

    def run(self) -> None:
        pause = LOOK_EVERY
        while not self.loop.is_closed():
            self.alarm.wait(pause if self.channels else None)
            self.alarm.clear()
            try:
                pause = self.look(self.channels.copy())
            except Exception:
                log.exception("The rooms could not be watched")
                connection.close()
                time.sleep(1)

    def look(self, channels: dict[int, Channel]) -> float:
        """Send what has changed. Returns how long to wait for the next look."""
        pause, now = LOOK_EVERY, timezone.now()
        if time.monotonic() - self.pulsed_at > referee.PULSE.total_seconds():
            self.pulse(channels, now)
        versions = Room.objects.versions(channels)
        for pk, channel in channels.items():
            known = self.known.get(channel)
            if pk not in versions:
                self.end(channel.listeners)
            elif known and known.version == versions[pk]:
                if known.due_at <= now:
                    referee.settle_due(pk, now=now, random=RANDOM)
            elif known and (wait := known.sent_at + LOOK_EVERY - time.monotonic()) > 0:
                pause = min(pause, wait)
            else:
                self.broadcast(pk, channel, known)
        if time.monotonic() - self.sessions_checked_at > CHECK_SESSIONS_EVERY:
            self.end_signed_out(channels, now)
        return pause

    def pulse(self, channels: dict[int, Channel], now: datetime) -> None:
        """An open stream is its player's sign of life, and an empty change is the server's."""
        self.pulsed_at = time.monotonic()
        seats = [
            one.seat_id for channel in channels.values() for one in channel.listeners if one.seat_id
        ]
        hosted = [
            pk for pk, channel in channels.items() if any(one.is_host for one in channel.listeners)
        ]
        referee.note_watching(seats, hosted, now=now)
        for channel in channels.values():
            if known := self.known.get(channel):
                self.send(channel, known.panel, known.panel)

    def broadcast(self, pk: int, channel: Channel, known: Known | None) -> None:
        # Taken before the seats are read, so that nobody who has just joined is taken for removed.
        listeners, began = channel.listeners, time.monotonic()
        room = rows.fetch(Room, id=pk)
        if room is None:
            return
        panel, before = panel_of(room), known.panel if known else None
        members = {room.host_id, *(row.player for row in panel.standings)}
        self.end(listener for listener in listeners if listener.player_id not in members)
        if panel != before:
            self.send(channel, panel, before)
        self.known[channel] = Known(room.version, room.due_at, panel, began)

    def send(self, channel: Channel, panel: Panel, before: Panel | None) -> None:
        whole = cache(lambda: event(panel.since()))  # Most changes pass with nobody needing it.
        self.loop.call_soon_threadsafe(channel.publish, whole, event(panel.since(before)))

    def end(self, listeners: Iterable[Listener]) -> None:
        for listener in listeners:
            self.loop.call_soon_threadsafe(listener.end)

    def end_signed_out(self, channels: dict[int, Channel], now: datetime) -> None:
        self.sessions_checked_at = time.monotonic()
        listeners = [listener for channel in channels.values() for listener in channel.listeners]
        sessions = Session.objects.filter(
            pk__in={one.session_key for one in listeners}, expire_date__gt=now
        )
        alive = set(sessions.values_list("pk", flat=True))
        self.end(listener for listener in listeners if listener.session_key not in alive)
