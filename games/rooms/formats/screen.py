"""One screen: nobody joins. The seats are teams, and the host enters what they call out."""

from dataclasses import replace
from datetime import datetime
from random import Random

from django.utils.translation import gettext as _

from games.common import names
from games.common.errors import Refused
from games.models import Puzzle, Room, Round, Seat, SeatResult, defaults
from games.play.services.moves import Outcome
from hangman_site.rules import Action, Status

from . import puzzles
from .base import Boards, Format, Proposal
from .boards import play_shared, refuse_shared, results_of

MOST_MISSES = 40


def prepare(room: Room, teams: int, now: datetime) -> None:
    """Seat the teams."""
    for number in range(1, teams + 1):
        name = defaults.TEAM % {"number": number} if teams > 1 else defaults.EVERYONE
        room.seats.create(name=name, name_key=names.name_key(name), seen_at=now)


def begin(room: Room, current: Round, typed: Puzzle, now: datetime, random: Random) -> None:
    """Play the host's own secret, or else a drawn one."""
    if typed.text.strip():
        current.pose(puzzles.written(room, typed), puzzles.WRITTEN)
    else:
        puzzles.pose_drawn(room, current, typed, now, random)


def move(proposal: Proposal) -> Outcome:
    """Play it for the team whose turn it is."""
    current = proposal.round
    by = [current.turn_id] if current.turn_id else []
    return refuse_shared(proposal) or play_shared(
        current, proposal.game, proposal.move, by, proposal.now, proposal.random
    )


def advance(room: Room, current: Round, teams: list[Seat], now: datetime, random: Random) -> bool:
    """Give the turn to the next team. A loss waits for the host, who may yet take it back."""
    hangman = current.shared_game.replay()
    # The turn follows from the moves, so an undo gives it back too.
    made = len(hangman.turns) - hangman.count(Action.CLUE)
    current.turn = teams[(current.number - 1 + made) % len(teams)]
    return hangman.status is Status.WON


def score(room: Room, current: Round, boards: Boards, now: datetime) -> list[SeatResult]:
    """What each team was credited with."""
    return results_of(current.points_credited())


def undo(current: Round, now: datetime) -> None:
    """Take back the last move with its points, even if it ended the round."""
    game = current.shared_game
    if not game.moves:
        return
    game.moves.pop()
    game.skill = game.luck = game.par = None
    game.absorb(game.replay(), now)
    game.save()
    del current.credits[len(game.moves) :]
    current.state, current.results = Round.State.PLAYING, []
    if current.deadline and current.deadline <= now:
        current.deadline = None


def allow_one_more_miss(current: Round, now: datetime) -> None:
    """Raise the limit by one, which also reopens a board that was just lost."""
    game = current.shared_game
    if game.max_misses >= MOST_MISSES:
        raise Refused(_("A game has at most %d misses.") % MOST_MISSES)
    game.max_misses += 1
    current.pose(current.puzzle, replace(current.setup, max_misses=game.max_misses))
    game.absorb(game.replay(), now)
    game.save()


FORMAT = Format(
    begin,
    move,
    advance,
    score,
    templates=("screen",),
    prepare=prepare,
    shares_board=True,
    takes_players=False,
    needs_library=False,
)
