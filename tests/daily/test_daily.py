from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
from django.contrib.auth.models import Group
from django.test import Client

from games.common import setup
from games.common.errors import NotFound, Refused
from games.daily import services as daily
from games.models import DailyPuzzle, Game
from games.play.services import selection
from games.solo.services import contributions
from hangman_site.rules import SENTENCE
from sentences.models import Collection, Sentence, State
from tests.helpers import NOW, add_sentence, board_of, letters_of, queries, text_of

from .conftest import ADMIN, TEXTS, TODAY, days


def test_all_get_the_same_puzzle_and_one_try_whatever_the_library_does(
    try_day, player, other_player
):
    first = try_day(TODAY, won=False)
    Sentence.objects.all().delete()
    assert try_day(TODAY, who=other_player).text == first.text
    assert (try_day(TODAY), daily.game_of(player, TODAY).status) == (first, "lost")
    assert daily.everyone(TODAY) == ([1, 0, 0, 0, 0, 0], 1)


def test_it_depends_on_chance_and_not_on_the_date():
    drawn = set()
    for seed in range(20):
        DailyPuzzle.objects.all().delete()
        drawn.add(daily.puzzle_for(TODAY, now=NOW, random=Random(seed)).text)
    assert drawn == set(TEXTS)


def test_none_repeats_until_all_are_used(try_day):
    drawn = [try_day(TODAY + days(n)).text for n in range(9)]
    assert all(sorted(drawn[n : n + 3]) == TEXTS for n in (0, 3, 6))


def test_with_nothing_marked_it_says_so(try_day):
    Collection.objects.update(for_daily=False)
    with pytest.raises(Refused, match="no daily puzzle"):
        try_day(TODAY)


def test_todays_and_scheduled_ones_are_in_no_other_draw():
    for offset, text in enumerate(TEXTS, -1):
        DailyPuzzle.objects.create(
            day=TODAY + days(offset), sentence=Sentence.objects.get(text=text)
        )
    assert DailyPuzzle.objects.reserved(TODAY).count() == 2
    assert {s.text for s in selection.pool_for(SENTENCE, None, "en", now=NOW)} == {
        TEXTS[0],
        "never daily",
    }
    assert selection.unreserved(Sentence.objects.all(), NOW + days(2)).count() == 4


@pytest.mark.parametrize(
    ("zone", "midnight", "hours"),
    [
        ("Europe/Berlin", datetime(2030, 3, 30, 23, tzinfo=UTC), 23),
        ("Europe/Berlin", datetime(2030, 10, 26, 22, tzinfo=UTC), 25),
        ("America/Havana", datetime(2030, 3, 10, 5, tzinfo=UTC), 23),  # Its clocks skip midnight.
        ("Pacific/Auckland", datetime(2030, 6, 1, 12, tzinfo=UTC), 24),
    ],
)
def test_the_day_changes_at_local_midnight(settings, client, clock, zone, midnight, hours):
    settings.TIME_ZONE = zone
    before = midnight - timedelta(seconds=1)
    assert daily.next_midnight(before) == midnight
    assert daily.next_midnight(midnight) - midnight == timedelta(hours=hours)
    for now in (before, midnight, midnight + timedelta(hours=hours, seconds=-1)):
        clock(now)
        client.post("/daily/")
    first, second = Game.objects.order_by("pk")
    assert second.day - first.day == days(1)


def test_a_game_begun_before_midnight_counts_for_its_day_and_leads_on(client, clock):
    clock(NOW.replace(hour=23, minute=59))
    url = client.post("/daily/").url
    clock(NOW + timedelta(hours=13))
    assert "Finish yesterday’s" in client.get("/daily/").text
    page = client.post(url + "solve/", {"answer": Game.objects.get().text}, follow=True)
    assert "day in a row 1" in text_of(page)
    assert 'href="/daily/"' in page.text
    assert client.post("/daily/").url != url


def test_a_catch_up_shares_its_own_day_and_shows_no_empty_tally(client, clock):
    client.post("/daily/")
    clock(NOW + days(2))
    page = client.post(client.post("/daily/2030-03-02/").url + "give-up/", follow=True)
    assert "/daily/2030-03-02/</textarea>" in page.text
    assert "players won" not in page.text
    assert "How everyone did" not in page.text


def test_a_streak_ends_at_a_gap_or_a_loss_and_catching_up_does_not_mend_it(try_day, player):
    for ago in (4, 2, 1):
        try_day(TODAY - days(ago))
    assert not try_day(TODAY - days(3), now=NOW).on_the_day
    assert [daily.streak(player, TODAY + days(n)) for n in (0, 1)] == [2, 0]
    assert daily.share_text(try_day(TODAY), 3) == (
        "Daily Hangman, 2030-03-01: I solved it with 0 misses. That is 3 days in a row!"
    )
    try_day(TODAY + days(1), won=False)
    assert daily.streak(player, TODAY + days(1)) == 0


def test_the_end_shows_streak_everyone_and_the_time_left_in_five_queries(client):
    assert "sessionid" not in client.get("/daily/").cookies
    url = client.post("/daily/").url
    assert board_of(client.get("/daily/", follow=True))["remaining"] == "6"
    client.post(url + "give-up/", follow=True)
    with queries() as made:
        page = text_of(client.get(url))
    assert len(made) <= 5
    for words in [
        "days in a row 0",
        "of 1 player won 0%",
        "hours until the next one 12:00",
        "It beat me.",
    ]:
        assert words in page


@pytest.mark.parametrize(
    "day",
    [
        "2030-03-02",
        "2030-02-30",
        "2030-01-19",
        "0000-01-01",
        "archive/2030-04",
        "archive/2029-12",
        "archive/2030-13",
    ],
)
def test_future_impossible_and_too_early_dates_are_not_found(client, day):
    assert client.get(f"/daily/{day}/").status_code == 404
    assert client.post(f"/daily/{day}/").status_code in (404, 405)
    assert not DailyPuzzle.objects.exists()


def test_the_site_began_on_a_day():
    assert daily.first_day(NOW) == date(2030, 1, 20)
    with pytest.raises(NotFound):
        daily.check_day(date(2030, 1, 19), NOW)


def test_the_archive_shows_only_the_answers_that_the_viewer_has_finished(client):
    client.post(client.post("/daily/2030-02-10/").url + "give-up/")
    client.post("/daily/2030-02-11/")
    other = Client()
    other.post(other.post("/daily/2030-02-12/").url + "give-up/")
    page = client.get("/daily/archive/2030-02/")
    shown = [
        p.text.upper().replace(" ", "") in letters_of(page)
        for p in DailyPuzzle.objects.order_by("day")
    ]
    assert shown == [True, False, False]
    assert "/daily/2030-03-02/" not in client.get("/daily/archive/").text


def test_curators_have_just_the_rights_to_keep_the_library_and_the_days(curator):
    rights = Group.objects.get(name="Curators").permissions.values_list(
        "content_type__model", flat=True
    )
    assert sorted(rights) == sorted(
        ["collection", "dailypuzzle", "pendingsentence", "sentence"] * 4
    )
    pages = [
        "sentences/sentence",
        "sentences/pendingsentence",
        "games/dailypuzzle",
        "auth/user",
        "games/game",
    ]
    assert [curator.get(f"/admin/{page}/").status_code for page in pages] == [
        200,
        200,
        200,
        403,
        403,
    ]


def test_a_curator_schedules_ahead_and_cannot_change_a_day_that_has_come(curator, client, clock):
    choice = {"sentence": Sentence.objects.get(text="never daily").pk}
    assert "has passed" in curator.post(ADMIN + "add/", {"day": "2030-02-28", **choice}).text
    assert 'value="2030-03-02"' in curator.get(ADMIN + "add/").text
    curator.post(ADMIN + "add/", {"day": "2030-03-02", **choice})
    assert (
        "is the puzzle of 2030-03-02"
        in curator.post(ADMIN + "add/", {"day": "2030-03-03", **choice}).text
    )
    clock(NOW + days(1))
    assert board_of(client.post("/daily/", follow=True))["masked"] == "_____ _____"
    one = f"{ADMIN}{DailyPuzzle.objects.get().pk}/"
    assert {
        curator.post(one + deed, {"post": "yes"}).status_code for deed in ("change/", "delete/")
    } == {403}


def test_furnishing_the_site_again_keeps_the_day_it_began():
    setup.furnish_site()
    assert (daily.first_day(NOW), Group.objects.count()) == (date(2030, 1, 20), 1)


def test_an_unreviewed_sentence_cannot_be_scheduled(curator):
    pending = add_sentence("not reviewed", state="pending")
    assert (
        "not published"
        in curator.post(ADMIN + "add/", {"day": "2030-03-01", "sentence": pending.pk}).text
    )
    assert curator.get("/admin/sentences/sentence/?language__exact=%00").status_code == 400


def test_adding_a_sentence_is_no_way_to_test_a_daily_answer(player, random):
    game = daily.play(player, TODAY, now=NOW, random=random)
    assert contributions.game_in_the_way(player) == game
    with pytest.raises(Refused):
        contributions.add_sentence(player, game.text)


@pytest.mark.parametrize("deleted", [False, True])
def test_a_scheduled_sentence_that_is_withdrawn_gives_way_to_a_drawn_one(try_day, curator, deleted):
    chosen = Sentence.objects.filter(text="never daily")
    curator.post(ADMIN + "add/", {"day": "2030-03-02", "sentence": chosen.get().pk})
    assert "withdrawn" not in curator.get(ADMIN).text
    chosen.delete() if deleted else chosen.update(state=State.PENDING)
    assert "another will be drawn" in curator.get(ADMIN).text
    game = try_day(TODAY + days(1))
    assert game.text in TEXTS
    assert DailyPuzzle.objects.get().text == game.text


def test_home_leads_to_yesterdays_puzzle_until_it_is_finished(client, clock):
    url = client.post("/daily/").url
    clock(NOW + days(1))
    game = Game.objects.get()
    assert daily.left_from_yesterday(game.player, TODAY + days(1)) == game
    assert f'href="{url}">Finish yesterday’s' in client.get("/").text
    client.post(url + "give-up/")
    assert "Finish yesterday’s" not in client.get("/").text
