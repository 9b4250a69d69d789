"""Whose a game is, and who may know an answer."""

from games.common.errors import NotFound
from games.models import Game, Player, Round, Secret, Venue


def own_game(player: Player | None, game_id: int, *, lock: bool = False) -> Game:
    """The player's game outside any room.

    Anyone else's is `NotFound`, like one that is not there.
    """
    game = Game.quick.of_player(player.pk, game_id, lock=lock) if player else None
    if game is None or game.venue == Venue.ROOM:
        raise NotFound
    return game


def game_to_review(viewer: Player | None, game_id: int) -> Game:
    """The game, if `viewer` may review it. Any other is `NotFound`."""
    game = Game.quick.by_id(game_id)
    if game is None or not game.is_coached:
        raise NotFound
    if not (is_player_of(viewer, game) and may_know_answer(viewer, game)):
        raise NotFound
    return game


def is_player_of(viewer: Player | None, game: Game) -> bool:
    """Whether it is no one else's game: the viewer's own, or a board that a room shares."""
    is_shared = game.round_id is not None and game.seat_id is None
    return viewer is not None and (is_shared or viewer.pk == game.player_id)


def may_know_answer(
    viewer: Player | None,
    subject: Game | Round | Secret,
    *,
    as_prompt: bool = False,
    on_wall: bool = False,
) -> bool:
    """Whether `viewer` may be shown the answer.

    A player may once their own game has ended. In a room, its players may once the round has
    ended, and before that only those who wrote or approved the secret. In a duel, its author
    may, and the other side once they have played it.

    The one exception is a list whose creator has chosen to have it read aloud or given first. Its
    player's page may hold the answer from the start, but only `as_prompt`, and never in a room.

    `on_wall`, whoever is looking, a round's answer shows once it has ended.
    """
    if on_wall:
        return isinstance(subject, Round) and subject.played_out
    if viewer is None:
        return False
    if isinstance(subject, Secret):
        held = {side.number for side in subject.duel.sides_of(viewer)}
        return bool(held) if subject.finished_game else held == {subject.author}
    if isinstance(subject, Round):
        if viewer.pk in subject.insiders:
            return True
        room = subject.room
        return subject.played_out and (
            room.host_id == viewer.pk or room.seats.filter(player=viewer).exists()
        )
    if subject.round is None:
        is_given = as_prompt and (subject.read_aloud or subject.spell_only)
        return viewer.pk == subject.player_id and (is_given or not subject.in_progress)
    # Never by being an insider: a board may be on a projector.
    return subject.round.played_out and (
        viewer.pk == subject.player_id or may_know_answer(viewer, subject.round)
    )
