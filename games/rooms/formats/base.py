"""What a format is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from random import Random

from django.utils.translation import gettext as _

from games.models import Game, Player, Puzzle, Room, Round, Seat, SeatResult
from games.play.services.moves import Outcome
from hangman_site.rules import Hangman, Move

from . import puzzles

#: A round's boards, each with its replay.
Boards = list[tuple[Game, Hangman]]


@dataclass(frozen=True)
class Proposal:
    """A move that a member has sent for a board that is in play."""

    room: Room
    round: Round
    game: Game
    move: Move
    seen: int | None
    #: None for a host who does not play.
    seat: Seat | None
    #: Whether the sender runs the rounds.
    runs: bool
    now: datetime
    random: Random

    def not_played(self, note: str = "") -> Outcome:
        """The outcome if the board stays as it is, with the reason."""
        return Outcome(self.game, self.game.replay(), self.move, None, note=note)


def check_pool(room: Room, teams: int, now: datetime) -> None:
    """Refuse a room whose choice of puzzles matches none."""
    if not room.puzzles:
        puzzles.pool_of(room, now)


def needs_a_player(room: Room, runner: Player | None) -> str:
    """Why an empty room cannot start."""
    return "" if room.seats.taken().exists() else _("Wait for a player, or join in yourself.")


@dataclass(frozen=True)
class Format:
    #: Gives a new round its puzzle, or leaves it waiting for one. It gets what the host typed.
    begin: Callable[[Room, Round, Puzzle, datetime, Random], None]
    #: Plays a move, counts it as a vote, or says why not.
    move: Callable[[Proposal], Outcome]
    #: Does what is due, given the seats that are there. Returns whether the round is over.
    advance: Callable[[Room, Round, list[Seat], datetime, Random], bool]
    #: What each seat has earned in a round that has just ended.
    score: Callable[[Room, Round, Boards, datetime], list[SeatResult]]
    #: The folders of `templates/rooms/` whose parts replace the common ones. The first one wins.
    templates: tuple[str, ...]

    #: Sets a new room up, given the number of teams that the host chose.
    prepare: Callable[[Room, int, datetime], None] = check_pool
    #: Why this player cannot start a round yet, or "".
    why_not_start: Callable[[Room, Player | None], str] = needs_a_player
    #: One board for all, and not one each.
    shares_board: bool = False
    #: Whether a seat can have a head start.
    has_head_starts: bool = False
    #: Whether the players take turns to write the secret.
    has_setters: bool = False
    #: Whether people join on devices of their own.
    takes_players: bool = True
    #: What the host can change between rounds.
    choices: tuple[str, ...] = ("mode", "collection", "language")
    #: Whether it has nothing to play where the library has nothing that fits those.
    needs_library: bool = True
