"""A race on secrets that the players take turns to write."""

from datetime import datetime
from random import Random

from django.utils.translation import gettext as _

from games.models import Player, Puzzle, Room, Round, Seat, SeatResult, after

from . import head_starts, race
from .base import Boards, Format
from .boards import people_among, seat_after

#: Writing a secret gets this many turns' time.
WRITING_TURNS = 4


def prepare(room: Room, teams: int, now: datetime) -> None:
    """Nothing: the players bring the puzzles."""


def why_not_start(room: Room, runner: Player | None) -> str:
    """It takes a setter and a racer, and whoever approves a secret does not race on it."""
    seats = room.seats.taken()
    if seats.exists() and not seats.people().exists():
        return _("Computers write no secrets. Wait for a player, or join in yourself.")
    if room.approve_secrets and seats.exclude(player=runner).count() < 2:
        return _("This needs two players besides you, since you see each secret.")
    return _("This needs two players.") if seats.count() < 2 else ""


def begin(room: Room, current: Round, typed: Puzzle, now: datetime, random: Random) -> None:
    """Ask the player after the last setter for a secret."""
    last = room.rounds.order_by("-pk").first()
    current.language, current.turn_id = room.language, last.turn_id if last else None
    current.give_head_starts(head_starts.upcoming(room))
    ask_next_setter(room, current, list(room.seats.present()), now)


def ask_next_setter(room: Room, current: Round, present: list[Seat], now: datetime) -> None:
    """Ask the next person who is there to write the secret. Computers only race."""
    due = _yet_to_set(room, current, present) if room.until_all_set else []
    setter = seat_after(current.turn_id, due or people_among(present))
    current.turned_down = 0
    ask_setter(room, current, setter or current.turn, now)


def _yet_to_set(room: Room, current: Round, present: list[Seat]) -> list[Seat]:
    """The people who were not the setter of an earlier round of the match, played or skipped."""
    earlier = room.rounds.filter(match=current.match).exclude(pk=current.pk)
    have_set = set(earlier.values_list("turn", flat=True))
    return [seat for seat in people_among(present) if seat.pk not in have_set]


def _count_rounds(room: Room, current: Round, present: list[Seat]) -> None:
    """Make the match as long as it takes for all who are there to set, whoever came or went."""
    to_come = [seat for seat in _yet_to_set(room, current, present) if seat.pk != current.turn_id]
    if room.round_count != current.number + len(to_come):
        room.round_count = current.number + len(to_come)
        room.save(update_fields=["round_count"])


def ask_setter(room: Room, current: Round, setter: Seat | None, now: datetime) -> None:
    """Ask this player for a secret, dropping any that there was."""
    current.state, current.turn = Round.State.WRITING, setter
    current.text, current.clue, current.insiders = "", "", []
    current.turn_deadline = after(now, WRITING_TURNS * room.turn_seconds)


def advance(room: Room, current: Round, present: list[Seat], now: datetime, random: Random) -> bool:
    """Pass over a setter who is slow or away. Once there is a secret, the others race."""
    writing = current.state == Round.State.WRITING
    if writing and (current.turn_is_over(now) or current.turn_id not in {s.pk for s in present}):
        ask_next_setter(room, current, present, now)
    if room.until_all_set:
        _count_rounds(room, current, present)
    if writing:
        return False
    if current.state == Round.State.APPROVAL:
        if room.runner_id not in current.insiders:
            current.insiders.append(room.runner_id)
        return False
    racers = [s for s in present if s.pk != current.turn_id and s.player_id not in current.insiders]
    return race.advance(room, current, racers, now, random)


def score(room: Room, current: Round, boards: Boards, now: datetime) -> list[SeatResult]:
    """The setter gets the racers' average, so that a turn at setting neither helps nor hurts.

    Computers are left out of it, unless no person raced.
    """
    results = race.score(room, current, boards, now)
    # A removed player could not play on, so their unfinished board says nothing of the secret.
    removed = set(room.seats.filter(removed=True).values_list("pk", flat=True))
    cut_short = {game.seat_id for game, __ in boards if game.was_stopped} & removed
    counted = [result for result in results if result.seat not in cut_short]
    computers = set(room.seats.computers().values_list("pk", flat=True))
    counted = [result for result in counted if result.seat not in computers] or counted
    if current.turn_id and counted:
        points = sum(result.points for result in counted) // len(counted)
        took = sum(result.milliseconds for result in counted) // len(counted)
        results.append(SeatResult(current.turn_id, points, took))
    return results


FORMAT = Format(
    begin,
    race.move,
    advance,
    score,
    templates=("setter", "race"),
    prepare=prepare,
    why_not_start=why_not_start,
    has_head_starts=True,
    has_setters=True,
    choices=("language",),
    needs_library=False,
)
