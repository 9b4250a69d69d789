"""A guest's history, and moving it into an account."""

from datetime import datetime

from django.db import transaction

from games.models import Player, Room, Round
from games.solo.services import starting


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
    unfinished = list(filter(None, map(starting.current_game, (guest, account))))
    if len(unfinished) == 2:
        starting.give_up(min(unfinished, key=lambda g: (g.started_at, g.pk)), now)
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
