"""Moves in a room: on one's own board or the shared one, and corrections on one screen."""

from dataclasses import replace
from datetime import datetime
from random import Random

from django.utils.translation import gettext as _

from games.common.errors import Refused
from games.models import Game, Player, Room, Round
from games.play.services import moves
from games.play.services.moves import Outcome
from games.rooms.formats import shared_board
from hangman_site.rules import Action, Move, Result

from . import referee
from .places import Place

MOST_MISSES = 40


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
            outcome = Outcome(game, game.replay(), move, Result.GAME_OVER)
        elif current.paused_at:
            outcome = _not_played(game, move, _("The round is paused."))
        elif room.style.shared:
            outcome = _on_shared_board(place, current, game, move, seen, now, random)
        else:
            outcome = moves.apply(game, move, seen=seen, now=now, random=random)
        # Most moves of a race change nothing but their own board, and they come thick and fast.
        if room.style.shared or (outcome.changed and not game.in_progress):
            referee.advance(room, now, random)
            place.forget_game()
        return place, outcome


def _not_played(game: Game, move: Move, note: str = "") -> Outcome:
    return Outcome(game, game.replay(), move, None, note=note)


def _on_shared_board(
    place: Place,
    current: Round,
    game: Game,
    move: Move,
    seen: int | None,
    now: datetime,
    random: Random,
) -> Outcome:
    room, seat = place.room, place.seat
    if seen is not None and game.replay().made_since(seen, move):
        return _not_played(game, move)
    if move.action is Action.GIVE_UP:
        return _not_played(game, move, _("Only the host ends a shared round."))
    if room.style.one_screen or (seat and seat.pk == current.turn_id):
        by = [current.turn_id] if current.turn_id else []
        return shared_board.play(room, current, game, move, by, now, random)
    if seat and current.turn_id is None and move.action is Action.GUESS:
        return _vote(place, game, move, seen)
    if place.runs and (seat is None or current.turn_id is None):
        return shared_board.play(room, current, game, move, [], now, random)
    if current.turn:
        return _not_played(game, move, _("It is %s’s turn.") % current.turn.name)
    return _not_played(game, move, _("Vote for a letter, or tell the host your idea."))


def _vote(place: Place, game: Game, move: Move, seen: int | None) -> Outcome:
    trial = game.replay()
    # It was meant for a vote that has closed: else those who press late would make a second move.
    if seen is not None and any(made.action is not Action.CLUE for made in trial.moves[seen:]):
        return _not_played(game, move, _("That vote came too late. Vote again."))
    result = trial.play(move)
    if place.seat is None or result in (Result.INVALID, Result.DUPLICATE):
        return Outcome(game, game.replay(), move, result)
    place.seat.vote = trial.moves[-1].value
    place.seat.save(update_fields=["vote"])
    return _not_played(game, move)


def _correctable(room: Room, mark: str) -> Round | None:
    if not room.style.one_screen:
        raise Refused(_("Only games on one screen can be corrected."))
    return room.round if room.round and mark in ("", room.round.mark) else None


def undo(host: Player | None, code: str, mark: str = "", *, now: datetime, random: Random) -> None:
    """On one screen: take back the last move with its points, even if it ended the round."""
    with referee.changing(host, code, now, random) as place:
        current = _correctable(place.run(), mark)
        if current is None or not (game := current.games.get()).moves:
            return
        game.moves.pop()
        game.record(game.replay(), now)
        del current.credits[len(game.moves) :]
        current.state, current.results = Round.State.PLAYING, []
        if current.deadline and current.deadline <= now:
            current.deadline = None


def one_more_miss(
    host: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """On one screen: allow another miss, which also reopens a board that was just lost."""
    with referee.changing(host, code, now, random) as place:
        current = _correctable(place.run(), mark)
        if current is None or current.ended:
            return
        game = current.games.get()
        if game.max_misses >= MOST_MISSES:
            raise Refused(_("A game has at most %d misses.") % MOST_MISSES)
        game.max_misses += 1
        current.rules = vars(replace(current.setup, max_misses=game.max_misses)).copy()
        game.absorb(game.replay(), now)
        game.save()
