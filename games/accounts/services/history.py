"""A guest's history, and moving it into an account."""

from datetime import datetime

from django.db import transaction

from games.duels.services import keeping as duels
from games.models import Duel, Game, Player, Room, Round, Seat
from games.play.services import learning, locks
from games.solo.services import starting
from hangman_site.rules import Status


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
    if classes := guest.classes.count():
        counts["classes"] = classes
    if duel_count := Duel.objects.of(guest).count():
        counts["duels"] = duel_count
    return counts if any(counts.values()) else {}


@transaction.atomic
def keep_history(account: Player, guest_id: int, *, now: datetime) -> None:
    """Move all that a guest has to an account, and delete the guest.

    Of two tries at a daily puzzle, the first real one counts. Of two unfinished solo games, the
    older is given up. Of two seats in a room, the one used last is kept. Of two attempts at a
    challenge, both stay and the guest's goes on. A pupil is no guest, and stays in their class.
    """
    guest = locks.lock_to_remove(guest_id, heir=account)
    if guest is None or guest.user_id or hasattr(guest, "pupil"):
        return
    shared_days = account.games.exclude(day=None).values("day")
    for game in guest.games.filter(day__in=shared_days).select_for_update():
        same_puzzle = account.games.filter(day=game.day, day_language=game.day_language)
        if other := same_puzzle.select_for_update().first():
            _spare_try(game, other).delete()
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
    learning.merge(account, guest)
    duels.merge(account, guest)
    guest.challenges.update(creator=account)
    guest.classes.update(teacher=account)
    guest.rooms.update(host=account)
    Room.objects.filter(stand_in=guest).update(stand_in=account)
    Seat.objects.filter(moved_from=guest).update(moved_from=account)
    guest.delete()


def _spare_try(one: Game, other: Game) -> Game:
    """Of two tries at a daily puzzle, the one that does not count.

    That is the one begun later, but a board with no move is no try. And a loss stands against a
    try that was still open then, for it showed the answer.
    """
    first, later = sorted([one, other], key=lambda game: (game.started_at, game.pk))
    if later.moves and not first.moves:
        return first
    lost_at = later.finished_at if later.status == Status.LOST else None
    if lost_at and (first.finished_at is None or lost_at < first.finished_at):
        return first
    return later
