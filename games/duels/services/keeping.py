"""Duels in a player's data: moving them into an account, the download, and deletion."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Q

from games.common.downloads import in_batches
from games.models import Duel, Game, Player, Venue
from games.models.duels import opposite
from games.play.services import locks

from . import duels, standing


def merge(heir: Player, guest: Player) -> None:
    """Give the heir the guest's sides. With both sides of a duel, they play each in its turn."""
    heir.sides.add(*guest.sides.all())


def download(player: Player) -> Iterator[dict[str, Any]]:
    """The player's duels, without the secrets that they may not know yet."""
    for duel in in_batches(Duel.objects.of(player).with_sides()):
        side = duels.own_side(player, duel)
        secrets = duel.secrets.newest_first().reverse()
        yield {
            "name": side.name,
            "against": duel.name_of(opposite(side.number)) or None,
            "ended": duel.is_over,
            "score": standing.score_of(duel, side)._asdict(),
            "secrets": [
                {
                    "own": secret.is_own,
                    "text": secret.text or None,
                    "clue": secret.clue,
                    "language": secret.language,
                    "par": secret.par,
                    "result": secret.verdict.value if secret.verdict else None,
                }
                for secret in standing.shown(player, duel, secrets)
            ],
        }


def leave_all(player: Player, *, now: datetime) -> None:
    """End the duels of a player who is being deleted. The caller has `locks.lock_to_remove`.

    An opponent keeps the score and the secrets that were played, without the player's name. A duel
    with no opponent left goes whole.
    """
    for duel in Duel.objects.of(player).with_sides():
        own = duel.sides_of(player)
        if not any(side.name for side in duel.sides.all() if side not in own):
            remove([duel.pk])
            continue
        duels.end(player, duel.token, now=now)
        (side,) = own
        side.name = ""
        side.save(update_fields=["name"])
        side.players.clear()
        written = [secret.pk for secret in duel.secrets.all() if secret.author == side.number]
        Game.objects.filter(duel_secret__in=written).update(wish={"token": duel.token})
        duel.secrets.filter(pk__in=written, game=None).delete()
    player.games.filter(venue=Venue.DUEL, duel_secret=None).delete()


@transaction.atomic
def remove(ids: Iterable[int]) -> None:
    """Delete duels. Their players keep their own finished games, without the other's name."""
    found = Duel.objects.filter(pk__in=list(ids))
    locks.lock_duels(found)
    games = Game.objects.filter(duel_secret__duel__in=found)
    games.update(wish={})
    games.filter(Q(player=None) | Q(finished_at=None)).delete()
    found.delete()
