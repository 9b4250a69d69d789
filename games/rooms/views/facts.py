"""What a template may read of a room and its round. It gets neither whole: they hold the answer."""

from typing import Any

from django.utils import timezone

from games.models import Room, Round
from games.rooms.services import round_flow

ROOM_FACTS = [
    "code",
    "drawing",
    "style",
    "stage",
    "round_count",
    "until_all_set",
    "round_seconds",
    "locked",
    "closed",
    "finished",
    "friendly_names",
    "approve_secrets",
    "school_class_id",
]
ROUND_FACTS = [
    "pk",
    "number",
    "state",
    "ended",
    "playing",
    "paused_at",
    "turned_down",
    "mark",
    "language",
]


def room_facts(room: Room) -> dict[str, Any]:
    return {name: getattr(room, name) for name in ROOM_FACTS}


def round_facts(room: Room, current: Round) -> dict[str, Any]:
    """What every member may know of it."""
    running = current.deadlines()
    return {
        **{name: getattr(current, name) for name in ROUND_FACTS},
        "turn": current.turn.label if current.turn else "",
        "turn_seconds": round_flow.turn_seconds(room, current),
        "starts_at": current.started_at if current.is_counting_down(timezone.now()) else None,
        "deadline": current.deadline if running else None,
        "turn_deadline": current.turn_deadline if running else None,
    }


def board_url(room: Room, game_id: int) -> str:
    return f"/r/{room.code}/games/{game_id}/"
