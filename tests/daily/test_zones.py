from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.test import Client

from games.common.errors import NotFound
from games.daily import services as daily
from games.models import DailyPuzzle, Game, earliest_today
from games.play.services.selection import unreserved
from sentences.models import Sentence
from tests.helpers import NOW, text_of

from .conftest import ADMIN, MONDAY, SATURDAY, TEXTS, TODAY, TUESDAY, days

LOS_ANGELES, FIRST, LAST = "America/Los_Angeles", "Pacific/Kiritimati", "Etc/GMT+12"


def at(day, hour, zone):
    return datetime(day.year, day.month, day.day, hour, tzinfo=ZoneInfo(zone)).astimezone(UTC)


def win(client, zone, path="/daily/"):
    client.cookies["zone"] = zone
    url = client.post(path).url
    game = Game.objects.get(pk=url.split("/")[2])
    return game, text_of(client.post(url + "solve/", {"answer": game.text}, follow=True))


def test_in_los_angeles_monday_afternoon_and_tuesday_evening_are_two_days_running(client, clock):
    clock(at(MONDAY, 15, LOS_ANGELES))
    assert win(client, LOS_ANGELES)[0].day == MONDAY
    clock(at(TUESDAY, 18, LOS_ANGELES))
    game, page = win(client, LOS_ANGELES)
    assert game.day == TUESDAY
    assert "days in a row 2" in page
    assert "hours until the next one 6:00" in page
    assert "Your streak is 2 days" in client.get("/").text


@pytest.mark.parametrize("zone", [None, "", "Mars/Olympus", "Europe", "../UTC", "é", "A" * 3000])
def test_without_a_zone_that_exists_the_day_is_the_sites(client, settings, zone):
    settings.TIME_ZONE = "Pacific/Auckland"
    if zone is not None:
        client.cookies["zone"] = zone
    for path in ("/", "/daily/", "/daily/archive/"):
        assert 'data-today="2030-03-02" data-zone="Pacific/Auckland"' in client.get(path).text
    client.post("/daily/")
    assert Game.objects.get().day == SATURDAY


def test_a_zone_is_known_by_the_old_name_that_browsers_give_it(client):
    client.cookies["zone"] = "Asia/Calcutta"
    until_midnight = timedelta(hours=6, minutes=30) // timedelta(milliseconds=1)
    assert f'data-ends-in="{until_midnight}"' in client.get("/daily/").text


def test_midnight_and_the_first_day_are_those_of_the_zone():
    zone = ZoneInfo(FIRST)
    assert daily.next_midnight(NOW, zone) == at(SATURDAY + days(1), 0, FIRST)
    assert daily.first_day(NOW, zone) == daily.first_day(NOW) + days(1)
    daily.check_day(SATURDAY, NOW, zone)
    with pytest.raises(NotFound):
        daily.check_day(SATURDAY, NOW)


def test_a_change_of_zone_gives_no_second_try(client):
    url = client.post("/daily/").url
    client.post(url + "give-up/")
    for zone in (LAST, LOS_ANGELES, FIRST):
        client.cookies["zone"] = zone
        assert client.post(f"/daily/{TODAY}/").url == url


def test_no_zone_shows_a_day_before_it_has_come_somewhere(client, clock):
    client.cookies["zone"] = FIRST
    clock(at(SATURDAY, 0, FIRST) - timedelta(seconds=1))
    assert client.post(f"/daily/{SATURDAY}/").status_code == 404
    clock(at(SATURDAY, 0, FIRST))
    assert client.post(f"/daily/{SATURDAY}/").status_code == 302


def test_setting_the_zone_back_fills_no_gap_that_was_played_past(client, clock):
    win(client, "UTC")
    clock(at(SATURDAY + days(1), 6, "UTC"))
    win(client, "UTC")
    game, page = win(client, LAST)
    assert (game.day, game.on_the_day) == (SATURDAY, False)
    assert "does not count for the streak" in page


def test_nor_a_gap_that_is_over_everywhere(client, clock):
    clock(at(SATURDAY, 0, LAST))
    assert not win(client, LAST, f"/daily/{TODAY}/")[0].on_the_day


def test_a_traveller_to_the_west_keeps_the_day_that_they_won(client):
    win(client, "UTC")
    game, _ = win(client, FIRST)
    client.cookies["zone"] = LOS_ANGELES
    assert "days in a row 2" in text_of(client.get(f"/games/{game.pk}/"))


def test_every_date_that_is_today_somewhere_is_kept_out_of_other_draws(curator, clock):
    for offset, text in enumerate(TEXTS, -1):
        sentence = Sentence.objects.get(text=text)
        DailyPuzzle.objects.create(day=TODAY + days(offset), sentence=sentence)
    three_dates = NOW - timedelta(hours=1)
    assert [earliest_today(now) for now in (three_dates, NOW)] == [TODAY - days(1), TODAY]
    assert [unreserved(Sentence.objects.all(), now).count() for now in (three_dates, NOW)] == [1, 2]
    clock(three_dates)
    again = {"day": MONDAY, "sentence": Sentence.objects.get(text=TEXTS[0]).pk}
    assert "is the puzzle of 2030-02-28" in curator.post(ADMIN + "add/", again).text


def test_a_curator_can_change_tomorrow_until_someone_ahead_begins_it(curator):
    choice = {"day": SATURDAY, "sentence": Sentence.objects.get(text="never daily").pk}
    curator.post(ADMIN + "add/", choice)
    one = f"{ADMIN}{DailyPuzzle.objects.get().pk}/"
    assert not daily.has_begun(SATURDAY)
    assert curator.post(one + "change/", choice).status_code == 302
    assert win(Client(), FIRST)[0].text == "never daily"
    assert daily.has_begun(SATURDAY)
    assert {curator.post(one + deed, choice).status_code for deed in ("change/", "delete/")} == {
        403
    }
    assert "from a blank board" in curator.get(one + "change/").text
    assert "Someone has begun that day" in curator.post(ADMIN + "add/", choice).text
