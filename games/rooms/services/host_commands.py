"""Running the rounds: what the host does, or whoever stands in for them.

A command that is not harmless twice takes the round's `mark`, and does nothing if that is stale.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from random import Random

from django.utils.translation import gettext as _

from games.common.errors import Refused
from games.models import Player, Puzzle, Room, Round
from games.rooms.formats import format_of, screen, setter, team

from . import referee, round_flow


@contextmanager
def _running(player: Player | None, code: str, now: datetime, random: Random) -> Iterator[Room]:
    with referee.changing(player, code, now, random) as place:
        yield place.run()


def _open_round(room: Room, mark: str = "") -> Round | None:
    current = room.round
    return current if current and not current.ended and current.has_mark(mark) else None


def start(
    player: Player | None,
    code: str,
    secret: str = "",
    clue: str = "",
    *,
    now: datetime,
    random: Random,
) -> None:
    """Begin the next round, unless one is running. On one screen it may be of a typed `secret`."""
    with _running(player, code, now, random) as room:
        if _open_round(room) or room.finished:
            return
        if reason := format_of(room).why_not_start(room, player):
            raise Refused(reason)
        number = room.round.number + 1 if room.round else 1
        round_flow.begin_round(room, number, now, random, Puzzle(secret, clue))


def approve(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """Let the secret that waits be played."""
    with _running(player, code, now, random) as room:
        if (current := _open_round(room, mark)) and current.state == Round.State.APPROVAL:
            round_flow.begin_play(room, current, now)


def turn_down(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """Ask the setter for another secret. To pass them over, `skip`."""
    with _running(player, code, now, random) as room:
        if (current := _open_round(room, mark)) and current.state == Round.State.APPROVAL:
            current.turned_down += 1
            setter.ask_setter(room, current, current.turn, now)


def pause(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """Stop the clocks, and refuse moves."""
    with _running(player, code, now, random) as room:
        if current := _open_round(room):
            round_flow.cut_countdown(current, now)
            current.paused_at = current.paused_at or now


def resume(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """Go on, with the time that was left."""
    with _running(player, code, now, random) as room:
        if (current := _open_round(room)) and current.paused_at:
            current.postpone(now - current.paused_at)
            current.paused_at = None


def end(player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random) -> None:
    """End the round now, and show everyone the answer."""
    with _running(player, code, now, random) as room:
        # Only the round must be the one that was meant: moves made since are no reason not to.
        current = _open_round(room)
        if current and current.playing and current.had_mark(mark):
            round_flow.end_round(room, current, now)


def skip(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """Drop this puzzle or setter, with no points, and play the round with the next."""
    with _running(player, code, now, random) as room:
        if current := _open_round(room, mark):
            current.games.all().delete()
            current.state = Round.State.SKIPPED
            current.save()
            round_flow.begin_round(room, current.number, now, random)


def play_vote(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """Play the most chosen letter without waiting for the rest."""
    with _running(player, code, now, random) as room:
        current = _open_round(room, mark)
        if current and current.playing and format_of(room) is team.FORMAT and not current.paused_at:
            present = [seat for seat in room.taken_seats if not seat.away]
            if not team.play_the_vote(room, current, current.shared_game, present, now, random):
                raise Refused(_("Nobody has voted yet."))


def play_again(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """After the podium: a new match for the same people, from no points."""
    with _running(player, code, now, random) as room:
        if room.finished:
            room.match, room.round = room.match + 1, None
            if format_of(room).takes_players:  # A host alone may want to type the secret.
                round_flow.begin_round(room, 1, now, random)


def _correctable(room: Room, mark: str) -> Round | None:
    if format_of(room) is not screen.FORMAT:
        raise Refused(_("Only games on one screen can be corrected."))
    return room.round if room.round and room.round.has_mark(mark) else None


def retype(
    host: Player | None,
    code: str,
    mark: str,
    secret: str,
    clue: str = "",
    *,
    now: datetime,
    random: Random,
) -> None:
    """On one screen: start the round over with this secret, and drop what the old one earned."""
    with _running(host, code, now, random) as room:
        if (current := _correctable(room, mark)) and not current.ended:
            current.delete()
            round_flow.begin_round(room, current.number, now, random, Puzzle(secret, clue))


def undo(host: Player | None, code: str, mark: str = "", *, now: datetime, random: Random) -> None:
    """On one screen: take back the last move with its points, even if it ended the round."""
    with _running(host, code, now, random) as room:
        if current := _correctable(room, mark):
            screen.undo(current, now)


def one_more_miss(
    host: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """On one screen: allow another miss, which also reopens a board that was just lost."""
    with _running(host, code, now, random) as room:
        if (current := _correctable(room, mark)) and not current.ended:
            screen.allow_one_more_miss(current, now)
