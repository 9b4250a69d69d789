from datetime import datetime

from games.models import Player


def find(player_id: int | None) -> Player | None:
    """The player with this id, if there is one (still)."""
    return Player.objects.filter(pk=player_id).first() if player_id else None


def find_or_create(player_id: int | None, *, now: datetime) -> Player:
    """The player with this id, or else a new guest."""
    return find(player_id) or Player.objects.create(created_at=now)
