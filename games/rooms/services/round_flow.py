"""A round's course, from finding a setter to the last board. The caller holds the room's lock."""

from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from games.models import Game, Room, Round, Seat, Venue, after
from games.rooms.formats import shared_board
from hangman_site.rules import Action, Move, Status, contests

from .standings import _credited

#: Writing a secret gets this many turns' time.
WRITING_TURNS = 4


def advance(room: Room, current: Round, present: list[Seat], now: datetime, random: Random) -> None:
    """Do what is due in a round that is running, given who is there."""
    if current.state == Round.State.WRITING:
        _find_setter(room, current, present, now)
    elif current.state == Round.State.APPROVAL:
        if room.runner_id not in current.insiders:
            current.insiders.append(room.runner_id)
    elif current.deadline and current.deadline <= now:
        end_round(room, current, now)
    elif room.style.shared:
        if shared_board.advance(room, current, present, now, random):
            end_round(room, current, now)
    elif _deal(room, current, present, now):
        end_round(room, current, now)


def _find_setter(room: Room, current: Round, present: list[Seat], now: datetime) -> None:
    late = current.turn_deadline is not None and current.turn_deadline <= now
    if late or current.turn_id not in {seat.pk for seat in present}:
        pass_the_pen(room, current, present, now)


def pass_the_pen(room: Room, current: Round, present: list[Seat], now: datetime) -> None:
    """Ask the next player who is there to write the secret."""
    current.turned_down = 0
    hand_the_pen(
        room, current, shared_board.seat_after(current.turn_id, present) or current.turn, now
    )


def hand_the_pen(room: Room, current: Round, setter: Seat | None, now: datetime) -> None:
    """Ask this player for a secret, dropping any that there was."""
    current.state, current.turn = Round.State.WRITING, setter
    current.text, current.clue, current.insiders = "", "", []
    current.turn_deadline = after(now, WRITING_TURNS * room.turn_seconds)


def _deal(room: Room, current: Round, present: list[Seat], now: datetime) -> bool:
    """Give a board to each racer who has none. Returns whether all who are there are done."""
    racers = [s for s in present if s.pk != current.turn_id and s.player_id not in current.insiders]
    done = dict(current.games.values_list("seat", "finished_at"))
    Game.objects.bulk_create(
        new_game(room, current, now, seat=seat, player_id=seat.player_id)
        for seat in racers
        if seat.pk not in done
    )
    return any(done.values()) and all(done.get(seat.pk) for seat in racers)


def new_game(room: Room, current: Round, now: datetime, **owner: object) -> Game:
    """An unsaved game of the round. It earns the room's points, and none of a player's own."""
    level = replace(room.level, setup=current.setup, seconds=None, points=0)
    return Game.of(
        current.puzzle, level, venue=Venue.ROOM, round=current, started_at=now, **room.look, **owner
    )


def begin_play(room: Room, current: Round, now: datetime) -> None:
    """Start the guessing on a round that has its puzzle."""
    current.state, current.started_at, current.turn_deadline = Round.State.PLAYING, now, None
    current.deadline = after(now, room.round_seconds)
    current.paused_at = current.paused_at and now
    current.save()
    if room.style.shared:
        new_game(room, current, now).save()


def end_round(room: Room, current: Round, now: datetime) -> None:
    """Stop the boards that are still open, and store what each seat earned."""
    scores: list[tuple[int, int, int]] = []
    stopped = []
    for game in current.games.all():
        hangman = game.replay()
        if hangman.in_progress:
            hangman.play(Move(Action.STOP))
            game.absorb(hangman, now)
            stopped.append(game)
        won = hangman.status is Status.WON
        if game.seat_id:
            took = (game.finished_at if won and game.finished_at else now) - current.started_at
            scores.append(
                (game.seat_id, contests.race_points(hangman), took // timedelta(milliseconds=1))
            )
        else:
            earned = _credited(current)
            if won and not room.style.one_screen:
                present = room.seats.taken().filter(away=False).values_list("pk", flat=True)
                earned.update(dict.fromkeys(present, contests.TEAM_WIN))
            scores = [(seat, points, 0) for seat, points in earned.items()]
    Game.objects.bulk_update(stopped, Game.RESULT_FIELDS)
    if room.style.written and current.turn_id and scores:
        # The racers' average, so that a turn at setting neither helps nor hurts.
        _, points, times = zip(*scores, strict=True)
        scores.append((current.turn_id, sum(points) // len(scores), sum(times) // len(scores)))
    current.state, current.paused_at, current.results = Round.State.ENDED, None, scores
    current.save()
