"""The rooms of the site that `filling` makes: each kind, finished and under way.

A room under way that draws from the library is in its last round, so that no lot decides how it
goes on.
"""

from games.models import Room

from .browsers import Clock

SEAT_NAMES = ["Ann", "Ben", "Cleo", "Dan", "Ève"]


class Table:
    """A new room, with its host and its seated players."""

    def __init__(self, host, players, challenge=None, **choices):
        host.post(f"/challenges/{challenge.pk}/room/" if challenge else "/rooms/new/", **choices)
        self.host, self.players, self.path = host, players, host.path
        for player, name in zip(players, SEAT_NAMES, strict=False):
            player.post(self.path + "join/", name=name)

    @property
    def room(self):
        return Room.objects.get(code=self.path.split("/")[2])

    def command(self, name, **fields):
        self.host.post(f"{self.path}{name}/", **fields)

    def at(self, browser):
        """The browser, with the room open, a moment later."""
        Clock.tick(milliseconds=150)
        browser.get(self.path)
        return browser

    def on_turn(self):
        return self.at(self.players[SEAT_NAMES.index(self.room.round.turn.name)])

    def seat(self, name):
        return self.room.seats.get(name=name)

    def write(self, secret, clue=""):
        self.on_turn().post(self.path + "secret/", secret=secret, clue=clue)

    def race(self):
        """All who have a board solve it, each with a miss more than the one before."""
        racers = [player for player in self.players if self.at(player).board]
        for misses, player in enumerate(racers):
            for _ in range(misses):
                self.at(player).miss()
            self.at(player).solve()

    def vote(self):
        """One votes for a wrong letter, and the rest for a right one."""
        self.at(self.players[0]).miss()
        for player in self.players[1:]:
            self.at(player).hit()


def finished(host, players, challenge):
    ann, ben, cleo, dan, _ = players

    race = Table(host, players[:4], kind="race", rounds=2, mode="medium")
    race.command("start")
    race.at(ann).hit()
    race.command("skip")
    race.race()
    race.command("players", remove=race.seat("Dan").pk)
    race.command("start")
    race.command("pause")
    Clock.tick(seconds=5)
    race.command("resume")
    race.at(ann).move("clue")
    race.at(ann).solve()
    race.at(ben).hit()
    race.command("end")

    # Equal points, so that the stored times decide the places.
    own_list = Table(host, [ann, ben, cleo], challenge, kind="race", rounds=2)
    for _ in range(2):
        own_list.command("start")
        own_list.at(ben).solve()
        own_list.at(ann).solve()
        own_list.at(cleo).lose()
    own_list.command("close")

    turns = Table(host, [ann, ben], kind="team", rounds=1, mode="medium")
    turns.command("start")
    turns.on_turn().hit()
    turns.on_turn().move("hint")
    turns.on_turn().move("clue")
    turns.on_turn().solve()

    votes = Table(host, players, kind="team", rounds=1)
    votes.command("start")
    votes.vote()
    votes.at(host).solve()

    setter = Table(host, [ann, ben, dan], kind="setter", rounds=2)
    for secret in ("ice cream", "to be or not"):
        setter.command("start")
        setter.write(secret, "A clue")
        setter.race()

    screen = Table(host, [], kind="screen", rounds=2, teams=3)
    screen.command("start", secret="blackboard")
    screen.at(host).hit()
    host.hit()
    host.miss()
    screen.command("undo")
    host.solve()
    screen.command("start", secret="chalk")
    screen.at(host).hit()
    host.lose()
    screen.command("one-more")
    host.miss()
    screen.command("end")

    tables = [race, own_list, turns, votes, setter, screen]
    assert all(table.room.finished for table in tables)


def under_way(host, players, challenge):
    """Returns the code that waits to move a seat, with the address where it is typed."""
    ann, ben, cleo, dan, eve = players

    race = Table(host, [ann, ben, cleo], kind="race", rounds=1, round_seconds=120)
    race.command("start")
    race.race()
    race.command("again")
    race.command("skip")
    race.at(ann).solve()
    race.at(ben).miss()
    race.command("players", remove=race.seat("Cleo").pk)
    race.command("players", offer=race.seat("Ben").pk)
    race.command("lock")
    race.command("pause")

    own_list = Table(host, [ann, ben], challenge, kind="race", rounds=3)
    own_list.command("start")
    own_list.race()
    own_list.command("start")
    own_list.at(ben).hit()

    Table(host, [dan, eve], challenge, kind="team", rounds=1)  # It has not begun.

    turns = Table(host, [ann, ben, cleo], kind="team", rounds=2)
    turns.command("start")
    turns.on_turn().hit()
    turns.on_turn().solve()
    turns.command("start")
    turns.on_turn().miss()
    turns.on_turn().hit()

    votes = Table(host, players, challenge, kind="team", rounds=1)
    votes.command("start")
    votes.vote()
    votes.at(dan).hit()
    votes.at(eve).miss()

    writing = Table(host, [ann, ben], kind="setter", rounds=2)
    writing.command("start")
    writing.write("first secret")
    writing.race()
    writing.command("start")

    approval = Table(host, [cleo, dan], kind="setter", rounds=1, approve_secrets="on")
    approval.command("start")
    approval.write("turned down")
    approval.command("turn-down")
    approval.write("second try", "After the first")

    playing = Table(host, [ann, ben, eve], kind="setter", rounds=1, language="es")
    playing.command("start")
    playing.write("mañana")
    playing.at(ben).hit()

    screen = Table(host, [], kind="screen", rounds=2)
    screen.command("start", secret="playground")
    screen.at(host).hit()
    host.miss()
    host.hit()
    host.hit()

    return {"path": race.path + "claim/", "code": race.seat("Ben").claim_code}
