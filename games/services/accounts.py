"""Accounts: a user name and a password that a player's history hangs on."""

import hashlib
from datetime import datetime
from random import Random

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.crypto import constant_time_compare

from games.models import Player, Room, Round, Session

from . import names, solo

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


def history_of(guest_id: int | None) -> dict[str, int]:
    """How much a guest has that an account could keep. It is empty if they have nothing."""
    guest = Player.objects.filter(pk=guest_id, user=None).first() if guest_id else None
    if guest is None:
        return {}
    counts = {
        "games": guest.games.count(),
        "challenges": guest.challenges.count(),
        "rooms": guest.seats.count() + guest.rooms.count(),
        "sentences": guest.contributions.count(),
    }
    return counts if any(counts.values()) else {}


@transaction.atomic
def keep_history(account: Player, guest_id: int, *, now: datetime) -> None:
    """Move all that a guest has to an account, and delete the guest.

    Of two tries at a daily puzzle, the one begun first counts. Of two unfinished solo games, the
    older is given up. Of two seats in a room, the one used last is kept. Of two attempts at a
    challenge, both stay and the guest's goes on.
    """
    Room.objects.lock_all_of(Player(pk=guest_id))
    account.lock()
    guest = Player.objects.select_for_update().filter(pk=guest_id, user=None).first()
    if guest is None:
        return
    for game in guest.games.filter(day__in=account.games.exclude(day=None).values("day")):
        max(game, account.games.get(day=game.day), key=lambda g: (g.started_at, g.pk)).delete()
    unfinished = list(filter(None, map(solo.current_game, (guest, account))))
    if len(unfinished) == 2:
        solo.give_up(min(unfinished, key=lambda g: (g.started_at, g.pk)), now)
    for seat in guest.seats.filter(room__in=account.seats.values("room")):
        # Signing in is no way back into a room that one was removed from.
        spare = min(
            seat, account.seats.get(room=seat.room_id), key=lambda s: (s.removed, s.seen_at)
        )
        spare.player = None
        spare.save(update_fields=["player"])
    going_on = guest.attempts.filter(current=True).values("challenge")
    account.attempts.filter(challenge__in=going_on).update(current=False)
    for room in Room.objects.open_to(guest).select_related("round"):
        if room.round and guest.pk in room.round.insiders:
            Round.objects.filter(pk=room.round.pk).update(
                insiders=[*room.round.insiders, account.pk]
            )

    for owned in (guest.games, guest.seats, guest.attempts, guest.contributions):
        owned.update(player=account)
    guest.challenges.update(creator=account)
    guest.rooms.update(host=account)
    Room.objects.filter(stand_in=guest).update(stand_in=account)
    guest.delete()
