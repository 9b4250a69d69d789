"""What a visitor is to a room, and which of its boards they may move on."""

from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games.common.errors import NotFound, Refused
from games.models import Game, Player, Room, Seat
from games.rooms.formats import format_of


@dataclass
class Place:
    """What one visitor is to a room: its host, a player in it, both, or a stranger."""

    room: Room
    player: Player | None
    seat: Seat | None
    removed: bool
    #: Their own board, after a move that has changed nothing else in the room.
    only_change: Game | None = None

    @property
    def is_host(self) -> bool:
        return self.player is not None and self.player.pk == self.room.host_id

    @property
    def is_member(self) -> bool:
        return self.is_host or self.seat is not None

    @property
    def runs(self) -> bool:
        return self.player is not None and self.player.pk == self.room.runner_id

    @property
    def may_take_over(self) -> bool:
        return self.seat is not None and self.room.host_away and self.room.stand_in_id is None

    @property
    def votes_only(self) -> bool:
        """Whether the room is voting, and leaves hints, the clue and solving to someone else."""
        current, shared = self.room.round, format_of(self.room).shares_board
        return bool(shared and current and not current.turn_id and not self.runs)

    def hosted(self) -> Room:
        """The room, for what only its creator may do. To anyone else it is `NotFound`."""
        if not self.is_host:
            raise NotFound
        return self.room

    def run(self) -> Room:
        """The room, for running its rounds. To anyone who may not, it is `NotFound`."""
        if not self.runs:
            raise NotFound
        if self.room.closed:
            raise Refused(_("This room has ended."))
        return self.room

    @cached_property
    def game(self) -> Game | None:
        """The board that this member has in the current round: their own, or the shared one."""
        current = self.room.round
        if current is None or not self.is_member:
            return None
        if format_of(self.room).shares_board:
            return None if current.state == current.State.SKIPPED else current.shared_game
        game = Game.quick.of_seat(current.pk, self.seat.pk) if self.seat else None
        if game:
            game.round = current
        return game

    def forget_game(self) -> None:
        """Have `game` read again, for the round has moved on."""
        vars(self).pop("game", None)

    def open_game(self, game_id: int) -> Game:
        """A game of any of this room's rounds that this member may move on.

        Others are `NotFound`.
        """
        game = Game.quick.by_id(game_id) if self.is_member else None
        if game is None or game.seat_id not in (None, self.seat and self.seat.pk):
            raise NotFound
        if self.room.round and game.round_id == self.room.round_id:
            # One object for the round, so that a change to it shows everywhere.
            game.round, self.game = self.room.round, game
            if game.seat_id is None:
                game.round.shared_game = game
        elif game.round is None or game.round.room_id != self.room.pk:
            raise NotFound
        return game


def place_in(player: Player | None, code: str, *, lock: bool = False) -> Place:
    """What `player` is to the room with this code. With no such room, it is `NotFound`."""
    room = Room.quick.by_code(code, lock=lock)
    if room is None:
        raise NotFound
    seat = Room.quick.load_round_and_seat(room, player.pk if player else None)
    removed = seat is not None and seat.removed
    return Place(room, player, None if removed else seat, removed)
