"""All that one side may see of a duel. Templates get this, and never a `Secret`."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from django.db.models import QuerySet

from games.common.errors import NotFound
from games.common.write_lock import can_write_soon
from games.models import Duel, Game, Player, Secret, Side
from games.models.duels import TAKER, author_of, opposite
from games.play.services.access import may_know_answer
from hangman_site.rules import Status
from hangman_site.rules.duels import DUEL, Verdict, verdict
from sentences.pars import Opening, pars_of
from sentences.prepared import prepared

from .duels import own_side

#: How long one look at a duel may spend on beginning to work out pars.
PAR_SECONDS = 0.2


class Stage(StrEnum):
    """Where a duel stands, for one of its sides."""

    INVITING = "inviting"
    TO_BEGIN = "to_begin"
    TO_RESUME = "to_resume"
    TO_WRITE = "to_write"
    OTHER_TO_BEGIN = "other_to_begin"
    OTHER_GUESSING = "other_guessing"
    OTHER_WRITING = "other_writing"
    OVER = "over"

    @property
    def is_own_turn(self) -> bool:
        return self in (Stage.TO_BEGIN, Stage.TO_RESUME, Stage.TO_WRITE)


class Score(NamedTuple):
    own: int
    other: int


@dataclass(frozen=True)
class ShownSecret:
    number: int
    is_own: bool
    language: str
    #: These three are empty while the viewer may not know the secret.
    text: str
    clue: str
    par: int | None
    #: The guesser's board. Empty until they begin.
    masked: str
    misses: int
    has_replay: bool
    is_void: bool
    verdict: Verdict | None

    @property
    def is_own_point(self) -> bool:
        return self.verdict is not None and self.verdict.is_authors_point == self.is_own


class Listed(NamedTuple):
    """A duel in a player's list."""

    token: str
    active_at: datetime
    is_own_turn: bool
    is_over: bool
    #: None until the other side is taken, and empty once its player is deleted.
    other: str | None


def stage_of(side: Side, latest: Secret) -> Stage:
    """What this side does next, or waits for."""
    duel = latest.duel
    if duel.is_over:
        return Stage.OVER
    if duel.side(TAKER) is None:
        return Stage.INVITING
    is_own_turn = side.number == latest.guesser
    if latest.game is None:
        return Stage.TO_BEGIN if is_own_turn else Stage.OTHER_TO_BEGIN
    if latest.game.in_progress:
        return Stage.TO_RESUME if is_own_turn else Stage.OTHER_GUESSING
    return Stage.TO_WRITE if is_own_turn else Stage.OTHER_WRITING


def fill_in_pars(duel: Duel) -> int:
    """Work out and store the pars that its secrets lack, and return how many they still lack.

    It waits neither for a language's solver nor for the database's write lock.
    """
    lacking = {
        secret.pk: Opening(secret.text, secret.language, DUEL.setup)
        for secret in duel.secrets.filter(par=None).order_by("-number")
    }
    if not (lacking and can_write_soon()):
        return len(lacking)
    pars = pars_of(lacking.values(), PAR_SECONDS)
    found = {pk: pars[opening] for pk, opening in lacking.items() if opening in pars}
    for pk, par in found.items():
        Secret.objects.filter(pk=pk, par=None).update(par=par)
    return len(lacking) - len(found)


def score_of(duel: Duel, side: Side) -> Score:
    """The points of this side and of the other, in one query however long the duel is."""
    played = duel.secrets.filter(is_void=False, game__isnull=False)
    winners = []
    for number, status, max_misses, par in played.values_list(
        "number", "game__status", "game__max_misses", "par"
    ):
        if found := verdict(Status(status), max_misses, par):
            author = author_of(number)
            winners.append(author if found.is_authors_point else opposite(author))
    return Score(winners.count(side.number), winners.count(opposite(side.number)))


def shown(viewer: Player | None, duel: Duel, secrets: Iterable[Secret]) -> list[ShownSecret]:
    """These secrets of the duel, as the viewer may see them. Par tells of a secret as well."""
    side = own_side(viewer, duel)

    def show(secret: Secret) -> ShownSecret:
        game, tell = secret.game, may_know_answer(viewer, secret)
        counts = game is not None and not secret.is_void
        return ShownSecret(
            number=secret.number,
            is_own=secret.author == side.number,
            language=secret.language,
            text=secret.text if tell else "",
            clue=secret.clue if tell else "",
            par=secret.par if tell else None,
            masked=game.replay().masked if game else "",
            misses=game.misses if game else 0,
            has_replay=secret.finished_game is not None,
            is_void=secret.is_void,
            verdict=verdict(Status(game.status), game.max_misses, secret.par)
            if game and counts
            else None,
        )

    return [show(secret) for secret in secrets]


def secret_of(viewer: Player | None, duel: Duel, game: Game) -> ShownSecret:
    """As `shown`, for the secret of one of the duel's games, with its par if that can be had."""
    fill_in_pars(duel)
    for secret in shown(viewer, duel, duel.secrets.newest_first().filter(game=game)):
        return secret
    raise NotFound


def game_to_replay(viewer: Player | None, duel: Duel, number: int) -> Game:
    """The finished game of the duel's secret with this number, for either side. Else `NotFound`."""
    secret = duel.secrets.newest_first().filter(number=number).first()
    if not (secret and secret.finished_game and may_know_answer(viewer, secret)):
        raise NotFound
    return secret.finished_game


@prepared
def _sides(player_id: int) -> QuerySet[Side, Any]:
    return Side.objects.listed_for(player_id)


def listed(player: Player | None) -> list[Listed]:
    """The player's duels, each once, with those where it is their turn first. It is one query."""
    found: dict[str, Listed] = {}
    for duel in map(Listed._make, _sides(player.pk) if player else []):
        found.setdefault(duel.token, duel)
    return list(found.values())


def last_name(player: Player | None) -> str:
    """The name that the player gave in their latest duel, or ""."""
    side = player.sides.order_by("pk").last() if player else None
    return side.name if side else ""
