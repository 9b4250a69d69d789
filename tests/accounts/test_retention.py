from datetime import timedelta

from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from games.accounts.services import accounts, retention
from games.common import players, receipts
from games.models import Challenge, Game, Player, Receipt, Room, Session, Usage
from tests.helpers import NOW, board_of, text_of


def clean_after(days):
    return retention.clean_up(timezone.now() + timedelta(days=days))


def test_a_room_goes_after_30_days_and_its_players_keep_their_games(client, anna):
    room = client.post("/rooms/new/").url
    client.post(room + "join/", {"name": "Ann"})
    guess = board_of(client.post(room + "start/", follow=True))["guess-url"]
    client.post(guess.replace("guess", "give-up"))
    assert [clean_after(days)["rooms"] for days in (29, 31)] == [0, 1]
    assert "anna has apples" in text_of(client.get("/stats/"))
    assert client.get(f"/games/{Game.objects.get().pk}/").status_code == 404
    assert Usage.objects.count() == Room.objects.count() == 0


def test_a_guest_goes_with_their_session_and_an_account_stays(client, game_url):
    kept = {
        accounts.player_of(User.objects.create_user("ann"), now=NOW.replace(year=2000)),
        players.console_player(now=NOW.replace(year=2000)),
    }
    assert clean_after(364) == {"sessions": 0, "rooms": 0, "challenges": 0, "guests": 0}
    assert clean_after(366) == {"sessions": 1, "rooms": 0, "challenges": 0, "guests": 1}
    assert (set(Player.objects.all()), Game.objects.count(), Session.objects.count()) == (
        kept,
        0,
        0,
    )


def test_a_report_outlives_its_forgotten_guests_for_a_year(client, db):
    client.post("/challenges/new/", {"entries": "zebra"})
    made, pupil = Challenge.objects.get(), Client()
    pupil.post(pupil.post(f"/c/{made.token}/", {"name": "Ann"}).url + "give-up/")
    for browser in (client, pupil):
        browser.post("/account/sign-out/")
    assert clean_after(1)["guests"] == 2
    report = client.get(client.get(f"/challenges/open/{made.secret}/").url + "report/")
    assert "Ann 0/1" in text_of(report)
    assert (clean_after(366)["challenges"], Game.objects.count()) == (1, 0)


def test_of_all_servers_one_cleans_up_each_day(db):
    assert [retention.clean_up_if_due(NOW + timedelta(hours=h)) for h in (0, 0, 23, 24, 24)] == [
        True,
        False,
        False,
        True,
        False,
    ]


def test_after_the_clock_is_set_back_cleaning_goes_on_daily(db):
    retention.clean_up_if_due(NOW + timedelta(days=400))
    due = [retention.clean_up_if_due(NOW + timedelta(hours=h)) for h in (0, 1, 24)]
    assert due == [True, False, True]


def test_a_receipt_goes_after_a_day(db):
    receipts.claim("key", "", now=timezone.now())
    left = [clean_after(days) and Receipt.objects.count() for days in (0.9, 1.1)]
    assert left == [1, 0]
