"""A team's board, as it is broadcast after each move. It is public, so one rendering serves all."""

from typing import Any
from zlib import crc32

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.common.drawings import CLASSROOM_DRAWING
from games.models import Room
from games.play.services.boards import Board, board_for
from games.play.views.feedback import Feedback
from games.rooms.formats import format_of

from .facts import board_url, room_facts, round_facts
from .parts import parts_of


def frame_of(room: Room, board: Board) -> str:
    """Names all of a player's page that a broadcast does not hold. If it changes, they ask anew."""
    current = room.round
    if current is None or not current.playing or current.paused_at:
        return ""
    voting = current.turn_id is None
    facts = [board.id, voting, board.hints_left, bool(board.clue), room.host_away, room.stand_in_id]
    return f"{crc32(repr(facts).encode()):x}"


def broadcast_of(room: Room) -> dict[str, Any] | None:
    """The headline and the board, if the room's players are sharing one."""
    current, played_as = room.round, format_of(room)
    if not (current and current.playing and played_as.shares_board and played_as.takes_players):
        return None
    board = board_for(None, current.shared_game)
    context = {
        "room": room_facts(room),
        "round": round_facts(room, current),
        "board": board,
        "url": board_url(room, board.id),
        "feedback": Feedback(),
        "preferences": {"drawing": CLASSROOM_DRAWING},
        "parts": parts_of(room.kind),
    }
    return {
        "frame": frame_of(room, board),
        "seen": board.seen,
        "html": " ".join(render_to_string("rooms/broadcast.html", context).split()),
        "turn": current.turn_id,
        "own_call": _("Your turn"),
    }
