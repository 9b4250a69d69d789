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
from typing import Any
from weakref import WeakKeyDictionary

from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from games.models import Room
from games.services import referee
from games.views.panels import Panel, panel_of
from games.views.players import RANDOM

from .channels import Channel, Listener

#: Seconds between two looks at the versions, and the least between two broadcasts of one room.
LOOK_EVERY = 0.05
CHECK_SESSIONS_EVERY = 2.0

log = logging.getLogger("django.rooms")


def event(message: dict[str, Any]) -> bytes:
    return f"data: {json.dumps(message, ensure_ascii=False, separators=(',', ':'))}\n\n".encode()


@dataclass
class Known:
    """What was last sent for a room, and when."""

    version: int = 0
    panel: Panel | None = None
    sent_at: float = 0
    attended_at: float = 0


class Watcher:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        #: By room id. The event loop adds and removes them.
        self.channels: dict[int, Channel] = {}
        self.known: WeakKeyDictionary[Channel, Known] = WeakKeyDictionary()
        self.alarm = threading.Event()
        self.sessions_checked_at = 0.0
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
        rows = Room.objects.filter(pk__in=channels).values_list("pk", "version", "due_at")
        found = {pk: (version, due_at) for pk, version, due_at in rows}
        for pk, channel in channels.items():
            if pk not in found:
                self.end(channel.listeners)
                continue
            known = self.known.setdefault(channel, Known(attended_at=time.monotonic()))
            version, due_at = found[pk]
            if self.attend(pk, channel, known, due_at, now):
                self.broadcast(pk, channel, known, pulse=True)
            elif version != known.version:
                wait = known.sent_at + LOOK_EVERY - time.monotonic()
                if wait > 0:
                    pause = min(pause, wait)
                else:
                    self.broadcast(pk, channel, known)
        if time.monotonic() - self.sessions_checked_at > CHECK_SESSIONS_EVERY:
            self.end_signed_out(channels, now)
        return pause

    def attend(
        self, pk: int, channel: Channel, known: Known, due_at: datetime, now: datetime
    ) -> bool:
        """An open stream is its player's sign of life; and the watcher settles what is due."""
        if now < due_at and time.monotonic() - known.attended_at < referee.PULSE.total_seconds():
            return False
        known.attended_at = time.monotonic()
        referee.attend(
            pk, {listener.player_id for listener in channel.listeners}, now=now, random=RANDOM
        )
        return True

    def broadcast(self, pk: int, channel: Channel, known: Known, *, pulse: bool = False) -> None:
        """With `pulse`, even an empty change is sent, so that pages know they are connected."""
        # Taken before the seats are read, so that nobody who has just joined is taken for removed.
        listeners = channel.listeners
        room = Room.objects.select_related("round").get(pk=pk)
        panel = panel_of(room)
        members = {room.host_id, *(row.player for row in panel.standings)}
        self.end(listener for listener in listeners if listener.player_id not in members)
        change = panel.since(known.panel)
        if pulse or change["parts"] or not known.panel or known.panel.stage != panel.stage:
            self.loop.call_soon_threadsafe(channel.publish, event(panel.since()), event(change))
            known.sent_at = time.monotonic()
        known.version, known.panel = room.version, panel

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
