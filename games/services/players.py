from datetime import datetime

from games.models import Player


def find_or_create(player_id: int | None, *, now: datetime) -> Player:
    """The player with this id, or a new guest if there is none (any more)."""
    found = Player.objects.filter(pk=player_id).first() if player_id else None
    return found or Player.objects.create(created_at=now)
