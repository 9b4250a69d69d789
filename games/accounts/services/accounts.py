"""Accounts: a user name and a password that a player's history hangs on."""

import hashlib
from datetime import datetime
from random import Random

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.crypto import constant_time_compare

from games.common import names
from games.models import Player, Session

RECOVERY_GROUPS = 3


def player_of(user: User, *, now: datetime) -> Player:
    """The account's player, made if this is its first time."""
    return Player.objects.get_or_create(user=user, defaults={"created_at": now})[0]


def _digest(code: str) -> str:
    # The code is 75 random bits, so unlike a password it needs no slow hash and no lockout.
    return hashlib.sha256(names.read_code(code).encode()).hexdigest()


def new_recovery_code(player: Player, random: Random) -> str:
    """A code that replaces the last one. Only its hash is kept, so it can be shown just once."""
    code = "-".join(names.new_code(random) for _ in range(RECOVERY_GROUPS))
    Player.objects.filter(pk=player.pk).update(recovery_hash=_digest(code))
    return code


def user_to_recover(username: str, code: str) -> User | None:
    """The active account with this name and recovery code, if there is one."""
    player = Player.objects.filter(user__username=username, user__is_active=True).first()
    return (
        player.user
        if player and constant_time_compare(player.recovery_hash, _digest(code))
        else None
    )


@transaction.atomic
def set_password(user: User, password: str, *, keep_session: str = "") -> None:
    """Change the password, and sign the account out of every other browser."""
    user.set_password(password)
    user.save(update_fields=["password"])
    Session.objects.filter(user_id=user.pk).exclude(pk=keep_session).delete()
