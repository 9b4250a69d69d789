from datetime import timedelta

import pytest

from games.models import Player, Room
from games.rooms.live import watcher as watching
from games.rooms.live.channels import Audience, Channel, Listener
from games.rooms.services import host_commands, moves, presence, referee, seating, standings
from games.rooms.services.places import place_in
from hangman_site.rules import Action, Move
from tests.helpers import NOW


class Table:
    """A room with its host and players, and a clock that the test moves."""

    def __init__(self, random, kind, players, **choices):
        self.now, self.random = NOW, random
        self.host = self.person()
        choices = {"round_count": 2, "language": "en", "drawing": "rocket", **choices}
        self.code = seating.open_room(self.host, kind=kind, **choices, **self.when).code
        self.players = [self.join(f"P{number}") for number in range(players)]

    @property
    def when(self):
        return {"now": self.now, "random": self.random}

    @property
    def room(self):
        return Room.objects.get(code=self.code)

    def person(self):
        return Player.objects.create(created_at=NOW)

    def join(self, name, player=None):
        player = player or self.person()
        seating.join(player, self.code, name, **self.when)
        return player

    def do(self, service, *arguments, by=None):
        return service(by or self.host, self.code, *arguments, **self.when)

    def start(self, *arguments):
        self.do(host_commands.start, *arguments)
        return self

    def place(self, player):
        return place_in(player, self.code)

    def move(self, player, value, action=Action.GUESS, seen=None):
        game = self.place(player).game
        move = Move(action, value)
        return moves.make_move(player, self.code, game.pk, move, seen=seen, **self.when)[1]

    def solve(self, player):
        return self.move(player, self.room.round.text, Action.SOLVE)

    def wait(self, seconds, without=()):
        """Time passes, with everyone's stream open but those of `without`."""
        present = {p.pk for p in [self.host, *self.players] if p not in without}
        while seconds:
            step = min(seconds, 10)
            self.now, seconds = self.now + timedelta(seconds=step), seconds - step
            room = self.room
            seats = room.seats.filter(player__in=present).values_list("pk", flat=True)
            hosted = [room.pk] if self.host.pk in present else []
            presence.note_watching(seats, hosted, now=self.now)
            referee.settle_due(room.pk, **self.when)

    def scores(self):
        return [(row.place, row.name, row.points) for row in standings.standings(self.room)]


@pytest.fixture
def table(anna, random):
    return lambda kind="race", players=2, **choices: Table(random, kind, players, **choices)


class ClosedLoop:
    """It ends the watcher's own thread, so that a test makes each check itself."""

    def is_closed(self):
        return True

    def call_soon_threadsafe(self, function, *arguments):
        function(*arguments)


def channels_for(room, *languages):
    channels = {Audience(room.room.pk, language): Channel() for language in languages}
    for channel in channels.values():
        for player in room.players:
            channel.add(Listener(player.pk))
    return channels


@pytest.fixture
def check(monkeypatch):
    monkeypatch.setattr(watching.Known, "rests_until", 0)
    monkeypatch.setattr(watching.Watcher, "do_chores", lambda *arguments: None)
    return watching.Watcher(ClosedLoop()).check
