"""Who may see what."""

from games.models import Game, Player

from .errors import NotFound


def own_game(player: Player | None, game_id: int, *, lock: bool = False) -> Game:
    """The player's game. Anyone else's is `NotFound`, like one that does not exist."""
    if player is None:
        raise NotFound
    games = player.games.select_for_update() if lock else player.games
    try:
        return games.get(pk=game_id)
    except Game.DoesNotExist:
        raise NotFound from None


def may_know_answer(viewer: Player | None, game: Game) -> bool:
    """Whether `viewer` may be shown the answer: a player may, once their own game has ended."""
    return viewer is not None and viewer.pk == game.player_id and not game.in_progress
