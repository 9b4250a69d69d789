"""Row locks, which last until the caller's transaction ends.

Every service takes them in one order, so that none waits for another that waits for it: rooms,
then classes, then challenges, then duels, then players, then games.
"""

from collections.abc import Iterable

from django.db.models import Q, QuerySet

from games.common.errors import NotFound
from games.models import Attempt, Challenge, Duel, Game, Player, Pupil, Room, SchoolClass


def lock_player(player: Player) -> None:
    """Make the player's other requests wait. One who was deleted meanwhile is `NotFound`."""
    try:
        player.lock()
    except Player.DoesNotExist:
        raise NotFound from None


def lock_class(school_class: SchoolClass) -> SchoolClass:
    """The class as it is once nobody else is changing it. If it was deleted, it is `NotFound`."""
    found = SchoolClass.objects.filter(pk=school_class.pk).select_for_update(no_key=True).first()
    if found is None:
        raise NotFound
    return found


def lock_challenges(ids: Iterable[int]) -> list[Challenge]:
    """Those of these challenges that still exist, as they are once nobody else is changing them.

    Whoever changes a challenge's entries or attempts, or begins a game of it, holds its lock.
    """
    found = Challenge.objects.filter(pk__in=list(ids)).order_by("pk")
    return list(found.select_for_update(no_key=True))


def lock_challenge(challenge: Challenge) -> Challenge:
    """As `lock_challenges`, for one. If it was deleted meanwhile, it is `NotFound`."""
    if found := lock_challenges([challenge.pk]):
        return found[0]
    raise NotFound


def lock_duels(duels: QuerySet[Duel]) -> None:
    """Wait until nobody else is changing these duels, their sides or their secrets."""
    list(duels.order_by("pk").select_for_update(no_key=True).values_list("pk"))


def lock_to_remove(player_id: int, heir: Player | None = None) -> Player | None:
    """Lock a player with all that they have a part in, and the `heir` who is to get it.

    Returns the player, or None if they were deleted meanwhile.
    """
    Room.objects.lock_all_of(Player(pk=player_id))
    classes = SchoolClass.objects.filter(
        Q(teacher=player_id)
        | Q(pk__in=Pupil.objects.filter(player=player_id).values("school_class"))
    )
    list(classes.order_by("pk").select_for_update(no_key=True).values_list("pk"))
    played = Attempt.objects.filter(player=player_id).values("challenge")
    own = Challenge.objects.filter(Q(creator=player_id) | Q(pk__in=played))
    lock_challenges(own.values_list("pk", flat=True))
    lock_duels(Duel.objects.of(player_id))
    if heir:
        lock_player(heir)
    # Wait for the moves under way: a last one adds a word, which the full lock would hold back.
    list(Player.objects.select_for_update(no_key=True).filter(pk=player_id).values_list("pk"))
    list(Game.objects.filter(player=player_id).unsettled().select_for_update().values_list("pk"))
    # The full lock, which also holds back a new row that would refer to them.
    return Player.objects.select_for_update().filter(pk=player_id).first()
