"""What the locks return. That they hold is tested on a real server, with the challenges."""

import pytest

from games.common.errors import NotFound
from games.models import Challenge, Player
from games.play.services import locks


def test_a_locked_challenge_is_read_afresh(make):
    kept, gone = make(), make()
    Challenge.objects.update(closed=True)
    Challenge.objects.filter(pk=gone.pk).delete()
    assert locks.lock_challenge(kept).closed
    assert locks.lock_challenges([gone.pk, kept.pk]) == [kept]
    with pytest.raises(NotFound):
        locks.lock_challenge(gone)


def test_a_player_who_is_gone_cannot_be_locked(player, other_player):
    assert locks.lock_to_remove(player.pk, heir=other_player) == player
    Player.objects.filter(pk=player.pk).delete()
    assert locks.lock_to_remove(player.pk) is None
    with pytest.raises(NotFound):
        locks.lock_player(player)
