"""Keeping a guest's history, with every conflict; and downloading and deleting one's own."""

import json
from datetime import timedelta

import pytest
from django.contrib.auth.models import User

from games.accounts.services import accounts, history, privacy
from games.challenges.services import attempts, challenges
from games.common.errors import NotFound
from games.daily import services as daily
from games.models import Challenge, Game, Player
from games.reports import services as reports
from games.rooms.services import moves, seating
from games.solo.services import contributions, starting
from hangman_site.rules import Action, Setup
from sentences.models import Collection, Sentence
from tests.helpers import NOW
from tests.rooms.fixtures import Table

LATER = NOW + timedelta(minutes=1)


@pytest.fixture
def account(anna):
    return accounts.player_of(User.objects.create_user("ann"), now=NOW)


@pytest.fixture
def keep(account, player):
    return lambda: history.keep_history(account, player.pk, now=LATER)


def challenge_by(creator):
    return challenges.create(
        creator,
        [("zebra", ""), ("okapi", "")],
        now=NOW,
        title="T",
        language="en",
        rules=vars(Setup()),
        shuffle=False,
    )


def test_all_of_a_guests_history_moves(account, player, keep, start, play, random):
    assert history.history_of(player.pk) == {}
    play(start(), Action.SOLVE, "anna has apples")
    contributions.add_sentence(player, "mine alone")
    challenge_by(player)
    room = seating.open_room(
        player, kind="race", round_count=1, language="en", now=NOW, random=random
    )
    seating.join(player, room.code, "Ann", now=NOW, random=random)
    assert history.history_of(player.pk) == {
        "games": 1,
        "challenges": 1,
        "rooms": 2,
        "sentences": 1,
    }
    keep()
    keep()
    owned = [account.contributions, account.challenges, account.rooms, account.seats]
    assert (account.games.wins(), [own.count() for own in owned]) == (1, [1, 1, 1, 1])
    assert list(Player.objects.all()) == [account]


def test_another_accounts_history_cannot_be_taken(account):
    other = accounts.player_of(User.objects.create_user("bo"), now=NOW)
    challenge_by(other)
    history.keep_history(account, other.pk, now=NOW)
    assert other.challenges.count() == 1


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_daily_tries_the_first_begun_counts(account, player, keep, play, random, order):
    Collection.objects.update(for_daily=True)
    first, second = (
        daily.play(p, NOW.date(), now=at, random=random)
        for p, at in zip([account, player][::order], (NOW, LATER), strict=True)
    )
    play(second, Action.SOLVE, second.text)
    play(first, Action.GIVE_UP)
    keep()
    assert [(game.pk, game.status) for game in account.games.all()] == [(first.pk, "lost")]


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_unfinished_games_the_older_is_given_up(account, player, keep, random, order):
    _, newer = (
        starting.start_game(p, starting.Wish(), now=at, random=random)
        for p, at in zip([account, player][::order], (NOW, LATER), strict=True)
    )
    keep()
    assert (starting.current_game(account), account.games.finished().count()) == (newer, 1)


@pytest.mark.parametrize("removed", [False, True])
def test_of_two_seats_the_last_used_is_kept_and_a_removal_stands(
    account, player, keep, random, removed
):
    t = Table(random, "race", 0)
    t.join("Old", account)
    t.now = LATER
    t.join("New", player)
    if removed:
        t.do(seating.remove, t.place(account).seat.pk)
    keep()
    assert (account.seats.get().name, t.place(account).removed) == (
        "Old" if removed else "New",
        removed,
    )


def test_a_setter_who_signs_in_still_does_not_race_on_their_secret(account, player, keep, random):
    t = Table(random, "setter", 0)
    t.players = [t.join("Ann", player), t.join("Bo")]
    t.start().do(moves.set_secret, "zebra", by=player)
    keep()
    t.join("Late")
    assert (account.pk in t.room.round.insiders, t.place(account).game) == (True, None)


def test_two_attempts_both_stay_and_the_guests_goes_on(account, player, other_player, keep, random):
    made = challenge_by(other_player)
    for who, name in [(account, "At home"), (player, "At school")]:
        attempts.play(who, made.token, name, now=NOW, random=random)
    keep()
    assert (attempts.progress(account, made).name, account.attempts.count()) == ("At school", 2)


def test_a_download_holds_no_answer_that_is_still_to_be_found(
    player, start, play, other_player, anna, random
):
    play(
        attempts.play(player, challenge_by(other_player).token, "Ann", now=NOW, random=random),
        Action.GIVE_UP,
    )
    play(start(), Action.GUESS, "x")
    data = privacy.download(player)
    assert [(game["answer"], game["moves"]) for game in data["games"]] == [
        ("zebra", [["give_up", ""]]),
        (None, [["guess", "X"]]),
    ]
    assert data["challenges_played"] == [{"name": "Ann", "title": "T"}]
    assert "apples" not in json.dumps(data, default=str).lower()


def test_deleting_leaves_reports_their_totals_without_the_name(account, other_player, play, random):
    theirs, t = challenge_by(other_player), Table(random, "race", 0)
    mine = challenge_by(account)
    play(attempts.play(other_player, mine.token, "Bo", now=NOW, random=random), Action.GIVE_UP)
    contributions.add_sentence(account, "never published")
    play(
        attempts.play(account, theirs.token, "Annabel", now=NOW, random=random),
        Action.SOLVE,
        "zebra",
    )
    t.join("Annabel", account)
    t.start().solve(account)
    starting.start_game(account, starting.Wish(), now=NOW, random=random)

    privacy.delete(account, now=NOW, random=random)

    for report in (reports.of_challenge(theirs), reports.of_room(t.room)):
        assert [(row.name, row.won) for row in report.rows] == [("A deleted player", 1)]
    assert "annabel" not in str([*t.room.seats.values(), *Game.objects.values()]).lower()
    assert (list(Challenge.objects.all()), Sentence.objects.count()) == ([theirs], 1)
    assert other_player.games.count() == 1
    assert (User.objects.count(), Game.objects.solo().count()) == (0, 0)


def test_only_the_latest_recovery_code_finds_an_active_account(account, random):
    old, new = (accounts.new_recovery_code(account, random) for _ in range(2))
    assert [accounts.user_to_recover("ann", code) for code in (old, new)] == [None, account.user]
    accounts.set_password(account.user, "a new one")
    assert User.objects.get().check_password("a new one")
    User.objects.update(is_active=False)
    assert accounts.user_to_recover("ann", new) is None


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("story", "counts"),
    [
        ("later wins", "later"),
        ("later guesses", "later"),
        ("later loses", "later"),
        ("first guesses, later wins", "first"),
        ("first guesses, later loses", "later"),
        ("later loses, first wins", "later"),
        ("first wins, later loses", "first"),
        ("first loses, later wins", "first"),
    ],
)
def test_an_untouched_daily_is_no_try_and_a_loss_leaves_no_second_one(
    account, player, keep, play, random, order, story, counts
):
    Collection.objects.update(for_daily=True)
    tries = {
        name: daily.play(who, NOW.date(), now=NOW, random=random)
        for name, who in zip(["first", "later"], [account, player][::order], strict=True)
    }
    deeds = {
        "wins": (Action.SOLVE, "anna has apples"),
        "guesses": (Action.GUESS, "x"),
        "loses": (Action.GIVE_UP,),
    }
    for second, step in enumerate(story.split(", ")):
        name, deed = step.split()
        play(tries[name], *deeds[deed], now=NOW + timedelta(seconds=second))
    keep()
    assert list(account.games.all()) == [tries[counts]]


def test_a_player_who_was_deleted_meanwhile_is_no_error(player, start, anna, random):
    for _ in range(2):
        privacy.delete(Player(pk=player.pk), now=NOW, random=random)
    with pytest.raises(NotFound):
        start()
