"""What a player does in a round: a move, a vote, or writing its secret."""

from datetime import datetime
from random import Random

from django.utils.translation import gettext as _

from games.common.errors import NotFound, Refused
from games.models import Player, Puzzle, Round
from games.play.services import narration
from games.play.services.moves import Outcome
from games.rooms.formats import format_of, puzzles, setter
from games.rooms.formats.base import Proposal
from hangman_site.rules import Move, Result

from . import referee, round_flow
from .places import Place


def make_move(
    player: Player | None,
    code: str,
    game_id: int,
    move: Move,
    *,
    seen: int | None = None,
    now: datetime,
    random: Random,
) -> tuple[Place, Outcome]:
    """Play a move, or cast it as a vote. One that the room does not allow just now gets a note."""
    with referee.changing(player, code, now, random, settle=False) as place:
        room, game = place.room, place.open_game(game_id)
        current = room.round
        if current is None or game.round_id != current.pk or not game.in_progress:
            return place, Outcome(game, game.replay(), move, Result.GAME_OVER)
        proposal = Proposal(room, current, game, move, seen, place.seat, place.runs, now, random)
        if current.paused_at:
            return place, proposal.not_played(narration.paused())
        was_early = current.is_counting_down(now)
        round_flow.cut_countdown(current, now)
        outcome = format_of(room).move(proposal)
        # Most moves of a race change nothing but their own board, and they come thick and fast.
        if game.seat_id is None or not game.in_progress or was_early:
            referee.bring_up_to_date(place, now, random)
        else:
            place.only_change = game
        return place, outcome


def set_secret(
    player: Player | None, code: str, secret: str, clue: str = "", *, now: datetime, random: Random
) -> None:
    """The setter hands in their secret. It may have short words, and the library has no say.

    In a room with a list, an empty secret takes the list's next entry.
    """
    with referee.changing(player, code, now, random) as place:
        room, current = place.room, place.room.round
        if place.seat is None:
            raise NotFound
        on_turn = current and not current.ended and current.turn_id == place.seat.pk
        if not (current and on_turn and format_of(room) is setter.FORMAT):
            raise Refused(_("It is not your turn to write the secret."))
        if current.state != Round.State.WRITING:
            return
        from_list = bool(room.puzzles) and not secret.strip()
        if from_list:
            puzzle = puzzles.draw(room, now, random)
        else:
            puzzle = puzzles.written(room, Puzzle(secret, clue))
        current.pose(puzzle, room.setup if room.puzzles else puzzles.WRITTEN)
        current.insiders, current.turn_deadline = [place.seat.player_id], None
        if room.approve_secrets and not (place.runs or from_list):
            current.state = Round.State.APPROVAL
        else:
            round_flow.begin_play(room, current, now)
