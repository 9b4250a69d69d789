"""Who is listening to which room in this process. All of it runs on the event loop."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple


class Audience(NamedTuple):
    """Those who follow one room in one language. One rendering serves them all."""

    room_id: int
    language: str


@dataclass(eq=False, slots=True)
class Listener:
    """A member's stream or, with `tv_id` and nothing else, a TV's."""

    player_id: int | None = None
    session_key: str = ""
    seat_id: int | None = None
    is_host: bool = False
    #: A teacher can sign a pupil out of a session that goes on.
    is_pupil: bool = False
    tv_id: int | None = None
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    #: Whether the stream is to end: its player left, or lost their seat, or the server stops.
    ended: bool = False

    @property
    def owner(self) -> tuple[int | None, int | None]:
        return self.player_id, self.tv_id

    def end(self) -> None:
        self.ended = True
        self.wake.set()


class Channel:
    """An audience's latest news. Nothing queues: a listener that falls behind gets it whole."""

    def __init__(self) -> None:
        # Replaced and never changed, so that the watcher's thread can read it.
        self.listeners: tuple[Listener, ...] = ()
        self.number = 0
        self.pulsed_at = time.monotonic()
        self.whole: Callable[[], bytes] = bytes
        self.change = b""

    def add(self, listener: Listener) -> None:
        self.listeners = (*self.listeners, listener)

    def remove(self, listener: Listener) -> None:
        self.listeners = tuple(other for other in self.listeners if other is not listener)

    def publish(self, whole: Callable[[], bytes], change: bytes) -> None:
        self.number, self.whole, self.change = self.number + 1, whole, change
        for listener in self.listeners:
            listener.wake.set()

    def news_after(self, number: int) -> bytes:
        """What a listener needs who has had the news up to `number`."""
        return self.change if number and number + 1 == self.number else self.whole()
