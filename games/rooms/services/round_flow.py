"""A round's course, whatever its format. The caller holds the room's lock."""

from datetime import datetime
from random import Random

from games.common.deadlines import within
from games.models import Game, Puzzle, Room, Round, Seat, after
from games.models.rounds import COUNTDOWN
from games.play.services import learning
from games.rooms.formats import format_of, head_starts
from games.rooms.formats.boards import new_game
from games.rooms.formats.setter import WRITING_TURNS
from hangman_site.rules import Action, Move

NOTHING_TYPED = Puzzle("")


def begin_round(
    room: Room, number: int, now: datetime, random: Random, typed: Puzzle = NOTHING_TYPED
) -> None:
    """Make this the room's round, and start the guessing unless its puzzle is yet to come."""
    current = Round(room=room, match=room.match, number=number, started_at=now)
    room.clear_votes()
    format_of(room).begin(room, current, typed, now, random)
    if current.text:
        begin_play(room, current, now)
    else:
        current.save()
    room.round = current


def begin_play(room: Room, current: Round, now: datetime) -> None:
    """Start the guessing on a round that has its puzzle, after a countdown where people join."""
    counts_down = room.counts_down and format_of(room).takes_players and not current.paused_at
    current.started_at = now + COUNTDOWN if counts_down else now
    current.state, current.turn_deadline = Round.State.PLAYING, None
    current.deadline = after(current.started_at, room.round_seconds)
    current.paused_at = current.paused_at and now
    current.save()
    if format_of(room).shares_board:
        new_game(room, current, now).save()


def cut_countdown(current: Round, now: datetime) -> None:
    """If the round is counting down, start it now, for everyone.

    Pages hold their moves back until the start. A program need not, and gains no time by that.
    """
    if current.is_counting_down(now):
        current.postpone(now - current.started_at)
        current.games.filter(started_at__gt=now).update(started_at=now)
        current.started_at = now
        current.save_whole()


def advance(room: Room, current: Round, present: list[Seat], now: datetime, random: Random) -> None:
    """Do what is due in a round that is running, and end it if it is over or out of time."""
    out_of_time = current.deadline is not None and current.deadline <= now
    if out_of_time or advance_play(room, current, present, current.clock(now), random):
        end_round(room, current, now)


def turn_seconds(room: Room, current: Round) -> int:
    """The time for the turn, vote or writing that is under way. 0 is no limit."""
    return room.turn_seconds * (1 if current.playing else WRITING_TURNS)


def has_too_long(room: Room, now: datetime) -> bool:
    """Whether a running deadline is further off than its whole period."""
    current = room.round
    if current is None or not current.deadlines():
        return False
    return (current.deadline, current.turn_deadline) != _within_periods(room, current, now)


def shorten_deadlines(room: Room, current: Round, now: datetime) -> None:
    """Leave no more time than a whole period, as there would be after the clock was set back."""
    current.deadline, current.turn_deadline = _within_periods(room, current, now)


def _within_periods(
    room: Room, current: Round, now: datetime
) -> tuple[datetime | None, datetime | None]:
    return (
        within(current.deadline, current.clock(now), room.round_seconds),
        within(current.turn_deadline, current.clock(now), turn_seconds(room, current)),
    )


def advance_play(
    room: Room, current: Round, present: list[Seat], now: datetime, random: Random
) -> bool:
    """Do what is due by the room's format. Returns whether the round is over."""
    return format_of(room).advance(room, current, present, now, random)


def end_round(room: Room, current: Round, now: datetime) -> None:
    """Stop the boards that are still open, and store what each seat earned."""
    cut_countdown(current, now)
    games = [current.shared_game] if format_of(room).shares_board else current.games.all()
    boards = [(game, game.replay()) for game in games]
    still_open = [(game, hangman) for game, hangman in boards if hangman.in_progress]
    for game, hangman in still_open:
        hangman.play(Move(Action.STOP))
        game.absorb(hangman, now)
    Game.objects.bulk_update([game for game, _ in still_open], Game.RESULT_FIELDS)
    current.results = format_of(room).score(room, current, boards, now)
    current.state, current.paused_at = Round.State.ENDED, None
    current.save()
    if format_of(room).has_head_starts:
        head_starts.note_round(room, current, boards)
    learning.note_round(room, [game for game, _ in boards], now)
