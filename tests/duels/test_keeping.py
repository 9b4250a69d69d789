"""Duels in an account, a download, a deletion and the cleanup."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User

from games.accounts.services import accounts, history, privacy, retention
from games.common.errors import NotFound
from games.duels.services import duels, standing
from games.duels.services.standing import Stage
from games.models import Duel, Game, Player
from tests.helpers import NOW, all_stored


@pytest.fixture
def account(db):
    return accounts.player_of(User.objects.create_user("someone"), now=NOW)


def test_a_duel_follows_its_player_into_an_account(pair, account):
    game = pair.begin(pair.bo)
    assert history.history_of(pair.ann.pk)["duels"] == 1
    history.keep_history(account, pair.bo.pk, now=NOW)
    assert pair.begin(account) == game


def test_two_devices_of_one_side_become_one(pair, account):
    duels.come_back(account, pair.duel.side_of(pair.ann).key)
    history.keep_history(account, pair.ann.pk, now=NOW)
    assert list(pair.duel.sides.get().players.all()) == [account]


def test_with_both_sides_one_plays_each_in_turn_and_sees_no_waiting_secret(pair, account, random):
    pair.begin(pair.bo)
    for guest in (pair.ann, pair.bo):
        history.keep_history(account, guest.pk, now=NOW)
    assert [duel.is_own_turn for duel in standing.listed(account)] == [True]
    pair.solve(account)
    pair.send(account, "okapi")
    assert (pair.stage(account), pair.duel.side_of(account).name) == (Stage.TO_BEGIN, "Ann")
    assert "okapi" not in str(privacy.download(account))
    privacy.delete(account, now=NOW, random=random)
    assert (Duel.objects.count(), Game.objects.count()) == (0, 0)


def test_a_download_has_no_secret_that_is_still_to_be_guessed(pair):
    pair.solve(pair.bo)
    pair.send(pair.bo, "okapi")
    (anns,), (bos,) = (privacy.download(player)["duels"] for player in (pair.ann, pair.bo))
    assert [secret["text"] for secret in anns["secrets"]] == ["zebra", None]
    assert [secret["text"] for secret in bos["secrets"]] == ["zebra", "okapi"]
    assert (bos["name"], bos["against"], bos["score"]) == ("Bo", "Ann", {"own": 1, "other": 0})


def test_deleting_ends_the_duel_and_leaves_the_opponent_no_name(pair, random):
    duels.play(pair.bo, pair.token, "Boniface", now=NOW)
    key = pair.duel.side_of(pair.bo).key
    for player, text in [(pair.bo, "okapi"), (pair.ann, "lemur"), (pair.bo, "neverplayed")]:
        pair.solve(player)
        pair.send(player, text)
    privacy.delete(pair.bo, now=NOW, random=random)
    assert (pair.stage(pair.ann), pair.score(pair.ann)) == (Stage.OVER, (1, 2))
    assert ("Boniface" in all_stored(), "neverplayed" in all_stored()) == (False, False)
    with pytest.raises(NotFound):
        duels.side_by_key(key)
    privacy.delete(pair.ann, now=NOW, random=random)
    assert (Duel.objects.count(), Game.objects.count()) == (0, 0)


def test_a_duel_outlasts_a_forgotten_guest_and_goes_after_a_year(pair, account):
    pair.solve(pair.bo)
    pair.send(pair.bo, "okapi")
    pair.solve(pair.ann)
    key = pair.duel.side_of(pair.bo).key
    history.keep_history(account, pair.ann.pk, now=NOW)
    assert retention.clean_up(NOW + timedelta(days=364))["guests"] == 1
    again = Player.objects.create(created_at=NOW)
    duels.come_back(again, key)
    assert pair.score(again) == (1, 1)
    assert retention.clean_up(NOW + timedelta(days=366))["duels"] == 1
    assert list(Game.objects.values_list("player", "text", "wish")) == [(account.pk, "okapi", {})]
