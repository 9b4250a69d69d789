"""One board for many: turns, votes, and who gets the credit. The caller holds the room's lock."""

from collections import Counter
from datetime import datetime
from random import Random

from games.models import Game, Room, Round, Seat, after
from games.play.services import moves
from hangman_site.rules import Action, Hangman, Move, contests

MOST_FOR_TURNS = 4


def seat_after(seat_id: int | None, seats: list[Seat]) -> Seat | None:
    """The next of these seats round the table."""
    return next((seat for seat in seats if seat.pk > (seat_id or 0)), seats[0] if seats else None)


def play(
    room: Room, current: Round, game: Game, move: Move, by: list[int], now: datetime, random: Random
) -> moves.Outcome:
    """Make a move in the name of these seats. One that changes the board ends the turn or vote."""
    outcome = moves.apply(game, move, now=now, random=random)
    if outcome.changed:
        current.credits.append([by, contests.turn_points(outcome.hangman.turns[-1])])
        if move.action is not Action.CLUE and not room.style.one_screen:
            room.seats.exclude(vote="").update(vote="")
            _next_turn(room, current, list(room.seats.taken().filter(away=False)), now)
    return outcome


def play_the_vote(
    room: Room, current: Round, game: Game, seats: list[Seat], now: datetime, random: Random
) -> bool:
    """Play the most chosen letter, by lot among equals. Returns whether anyone had voted."""
    tally = Counter(seat.vote for seat in seats if seat.vote)
    if not tally:
        return False
    most = max(tally.values())
    letter = random.choice(sorted(letter for letter, count in tally.items() if count == most))
    voters = [seat.pk for seat in seats if seat.vote == letter]
    play(room, current, game, Move(Action.GUESS, letter), voters, now, random)
    return True


def advance(room: Room, current: Round, present: list[Seat], now: datetime, random: Random) -> bool:
    """Pass the turn or close the vote where that is due. Returns whether the round is over."""
    game = current.games.get()
    if room.style.one_screen:
        current.turn = _team_on_turn(current, game.replay(), present)
        # A loss waits for the host, who may yet undo it or allow one more miss.
        return game.status == "won"
    late = current.turn_deadline is not None and current.turn_deadline <= now
    if len(present) > MOST_FOR_TURNS and current.turn_id is None:
        closing = late or all(seat.vote for seat in present)
        played = (
            closing
            and game.in_progress
            and play_the_vote(room, current, game, present, now, random)
        )
        if not played and (late or current.turn_deadline is None):
            current.turn_deadline = after(now, room.turn_seconds)
    elif late or len(present) > MOST_FOR_TURNS or current.turn_id not in {s.pk for s in present}:
        _next_turn(room, current, present, now)
    return not game.in_progress


def _next_turn(room: Room, current: Round, present: list[Seat], now: datetime) -> None:
    voting = len(present) > MOST_FOR_TURNS
    if voting or not present:
        current.turn = None
    elif current.turn_id is None:
        current.turn = present[(current.number - 1) % len(present)]
    else:
        current.turn = seat_after(current.turn_id, present)
    current.turn_deadline = after(now, room.turn_seconds) if len(present) > 1 else None


def _team_on_turn(current: Round, hangman: Hangman, teams: list[Seat]) -> Seat:
    """It follows from the moves, so an undo gives the turn back too."""
    made = len(hangman.turns) - hangman.count(Action.CLUE)
    return teams[(current.number - 1 + made) % len(teams)]
