"""Starting a duel, taking turns in it, and ending it."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from games.common import names
from games.common.errors import NotFound, Refused
from games.models import MAX_NAME_LENGTH, Duel, Game, Player, Puzzle, Secret, Side, Venue
from games.models.duels import STARTER, TAKER, opposite
from games.play.services import locks
from hangman_site.rules import Action, Move, clean
from hangman_site.rules.duels import DUEL
from sentences.validation import validate_text


def find(token: str) -> Duel:
    """The duel behind a link, with its sides. An unknown token is `NotFound`."""
    duel = Duel.objects.with_sides().filter(token=token).first()
    if duel is None:
        raise NotFound
    return duel


def own_side(player: Player | None, duel: Duel) -> Side:
    """The side that the player acts as. To anyone else, the duel is `NotFound`."""
    side = duel.side_of(player)
    if side is None:
        raise NotFound
    return side


def latest_secret(duel: Duel) -> Secret:
    """The secret that was sent last, with its game. A duel deleted meanwhile is `NotFound`."""
    secret = duel.secrets.newest_first().first()
    if secret is None:
        raise NotFound
    return secret


@transaction.atomic
def start(player: Player, name: str, puzzle: Puzzle, *, now: datetime) -> Duel:
    """A duel with its first secret, whose other side is free.

    A name or a secret that is refused is a `ValidationError`.
    """
    name = names.check_name(name)
    locks.lock_player(player)
    duel = Duel.objects.create(active_at=now)
    duel.sides.create(number=STARTER, name=name).players.add(player)
    _add_secret(duel, 1, puzzle)
    return duel


@transaction.atomic
def play(player: Player, token: str, name: str = "", *, now: datetime) -> Game | None:
    """Begin or resume the player's game, or return None if they have no secret to guess.

    A newcomer first takes the free side, under `name`; a bad one is a `ValidationError`, and with
    no side free they are `Refused`. A game that was begun on another device moves to this one.
    """
    duel = _locked(token)
    locks.lock_player(player)
    side = duel.side_of(player) or _take_free_side(player, duel, name)
    secret = latest_secret(duel)
    if duel.is_over or side.number != duel.turn or secret.finished_game:
        return None
    if secret.game is None:
        secret.game = _new_game(player, secret, now)
        secret.save(update_fields=["game"])
    elif secret.game.player_id != player.pk:
        secret.game.player = player
        secret.game.save(update_fields=["player"])
    duel.active_at = now
    duel.save(update_fields=["active_at"])
    return secret.game


@transaction.atomic
def send(player: Player | None, token: str, puzzle: Puzzle, *, now: datetime) -> None:
    """Send a secret back, which passes the turn. Sending the latest again changes nothing.

    It is `Refused` out of turn, and a secret that the rules refuse is a `ValidationError`.
    """
    duel = _locked(token)
    side, latest = own_side(player, duel), latest_secret(duel)
    if duel.is_over:
        raise Refused(_("This duel has ended, so that secret was not sent."))
    if side.number != duel.turn:
        if clean(puzzle.text) == latest.text:
            return
        raise Refused(_("That secret was not sent: your last one has to be answered first."))
    if not latest.finished_game:
        raise Refused(_("That secret was not sent: first play the one that is waiting for you."))
    _add_secret(duel, latest.number + 1, puzzle)
    duel.turn, duel.active_at = opposite(side.number), now
    duel.save(update_fields=["turn", "active_at"])


@transaction.atomic
def end(player: Player | None, token: str, *, now: datetime) -> None:
    """End the duel for both, at the score that it has. Ending it again changes nothing.

    A game under way is stopped, and a secret that was not played out has no point.
    """
    duel = _locked(token)
    side = own_side(player, duel)
    if duel.is_over:
        return
    secret = latest_secret(duel)
    game = Game.objects.select_for_update(no_key=True).filter(duel_secret=secret).first()
    if game is None or game.in_progress:
        secret.is_void = True
        secret.save(update_fields=["is_void"])
    if game and game.in_progress:
        hangman = game.replay()
        hangman.play(Move(Action.STOP))
        game.record(hangman, now)
    duel.ended_by, duel.active_at = side.number, now
    duel.save(update_fields=["ended_by", "active_at"])


def side_by_key(key: str) -> Side:
    """The side whose private link this is. An unknown key is `NotFound`."""
    side = Side.objects.select_related("duel").filter(key=key).exclude(name="").first()
    if side is None:
        raise NotFound
    return side


@transaction.atomic
def come_back(player: Player, key: str) -> Duel:
    """Let this player act as the side of a private link too. Its other devices keep it.

    Its opponent is `Refused`, so that a link which was sent by mistake spoils nothing.
    """
    duel = _locked(side_by_key(key).duel.token)
    side, held = side_by_key(key), duel.sides_of(player)
    if held and side not in held:
        raise Refused(_("That is your opponent’s private link. You are in this duel already."))
    locks.lock_player(player)
    side.players.add(player)
    return duel


def _locked(token: str) -> Duel:
    locks.lock_duels(Duel.objects.filter(token=token))
    return find(token)


def _add_secret(duel: Duel, number: int, puzzle: Puzzle) -> None:
    validate_text(puzzle.text, puzzle.language, allow_short_words=True)
    duel.secrets.create(
        number=number, text=clean(puzzle.text), clue=clean(puzzle.clue), language=puzzle.language
    )


def _take_free_side(player: Player, duel: Duel, name: str) -> Side:
    if duel.is_over or duel.side(TAKER):
        raise Refused(_("This duel is taken."))
    taken = {names.name_key(side.name) for side in duel.sides.all()}
    name = names.unlike(names.check_name(name), taken, MAX_NAME_LENGTH)
    side = Side.objects.create(duel_id=duel.pk, number=TAKER, name=name)
    side.players.add(player)
    return side


def _new_game(player: Player, secret: Secret, now: datetime) -> Game:
    game = Game.of(
        Puzzle(secret.text, secret.clue, secret.language),
        DUEL,
        player=player,
        venue=Venue.DUEL,
        clue_mode=Game.Clue.SHOWN,
        wish={"token": secret.duel.token, "author": secret.duel.name_of(secret.author)},
        started_at=now,
    )
    game.save()
    return game
