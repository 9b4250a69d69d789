from datetime import datetime

from games.models import Player


def find(player_id: int | None) -> Player | None:
    """The player with this id, if there is one (still)."""
    return Player.objects.filter(pk=player_id).first() if player_id else None


def new_guest(*, now: datetime) -> Player:
    """A player with no account and no history."""
    return Player.objects.create(created_at=now)


def console_player(*, now: datetime) -> Player:
    """The player of the console game, the same from run to run."""
    return Player.objects.get_or_create(at_console=True, defaults={"created_at": now})[0]
