"""Rate limits. They are counted in the database, so all workers and machines share them."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from ipaddress import ip_address, ip_network
from math import ceil
from typing import NamedTuple

from django.db import transaction
from django.utils.crypto import salted_hmac

from games.models import Player, Usage

from .errors import TooMany

WINDOW = timedelta(minutes=10)
#: The stored counts are filed under it, so it never changes.
SALT = "games.services.limits"


class Limit(NamedTuple):
    name: str
    #: For a whole school, with room to spare for 500 who all start at once.
    per_address: int
    per_player: int = 0


PLAYERS = Limit("players", 1500)
ROOMS = Limit("rooms", 1000, 30)
CHALLENGES = Limit("challenges", 1000, 30)
DUELS = Limit("duels", 1000, 30)
CLASSES = Limit("classes", 200, 30)
SENTENCES = Limit("sentences", 1500, 30)
WRONG_CODES = Limit("codes", 1500, 50)
TVS = Limit("tvs", 300)
#: Tighter, since these codes are shorter, and only hosts type them.
WRONG_TV_CODES = Limit("tv codes", 100, 10)


def _allowances(limit: Limit, address: str, player: Player | None) -> dict[str, int]:
    try:
        found = ip_address(address)
        found = getattr(found, "ipv4_mapped", None) or found
        # One IPv6 customer has a whole /64 to pick addresses from.
        address = str(ip_network((found, 64 if found.version == 6 else 32), strict=False))
    except ValueError:
        pass
    allowed = {f"{limit.name} {salted_hmac(SALT, address).hexdigest()[:20]}": limit.per_address}
    return allowed | (
        {f"{limit.name} {player.pk}": limit.per_player} if player and limit.per_player else {}
    )


def check(limit: Limit, address: str, player: Player | None, *, now: datetime) -> None:
    """Raise `TooMany` if this address or this player has used the limit up."""
    allowed = _allowances(limit, address, player)
    _shorten_waits(allowed, now)
    for usage in Usage.objects.filter(pk__in=allowed, until__gt=now):
        if usage.count >= allowed[usage.pk]:
            raise TooMany(ceil((usage.until - now).total_seconds()))


def spend(limit: Limit, address: str, player: Player | None, *, now: datetime) -> None:
    """Count one use, or raise `TooMany` and count nothing: a pupil cannot use up a school's."""
    allowances = _allowances(limit, address, player)
    _shorten_waits(allowances, now)
    _count(allowances, now)


def _shorten_waits(keys: Iterable[str], now: datetime) -> None:
    """After the clock was set back, no wait is longer than the window."""
    too_long = Usage.objects.filter(pk__in=keys, until__gt=now + WINDOW)
    if too_long.exists():
        too_long.update(until=now + WINDOW)


@transaction.atomic
def _count(allowances: dict[str, int], now: datetime) -> None:
    for key, allowed in allowances.items():
        usage, _ = Usage.objects.select_for_update().get_or_create(pk=key, defaults={"until": now})
        if usage.until <= now:
            usage.count, usage.until = 0, now + WINDOW
        if usage.count >= allowed:
            raise TooMany(ceil((usage.until - now).total_seconds()))
        usage.count += 1
        usage.save(force_update=True)
