from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.challenges.services import attempts, challenges
from games.classes.services import classes, homework
from games.common import limits
from games.common.errors import NotFound, Refused
from games.models import Assignment, Game, Player, Session, Usage
from games.solo.services import tricky
from hangman_site.rules import Action
from tests.helpers import NOW, board_of, letters_of, queries, text_of

DAY = timedelta(days=1)
TODAY, TOMORROW = timezone.localdate(NOW), NOW + DAY


@pytest.fixture
def ada(pupils):
    return pupils[0]


@pytest.fixture
def do(ada, play, random):
    """Ada presses the big button and wins ("w") or loses ("l"). Returns the texts."""

    def do(results, now=NOW):
        texts = []
        for result in results:
            game = homework.go_on(ada, now=now, random=random)
            play(game, Action.SOLVE if result == "w" else Action.GIVE_UP, game.text, now=now)
            texts.append(game.text)
        return texts

    return do


def shown(pupil, now=NOW):
    return [[(w.text, w.stars) for w in work.words] for work in homework.desk_of(pupil, now).lists]


def test_work_comes_by_its_due_date_and_then_tricky_words(ada, assign, do, random):
    assign("undated")
    assign("later", due_on=TODAY + 2 * DAY)
    assign("late", due_on=TODAY - DAY)
    challenges.set_closed(assign("closed", due_on=TODAY - 2 * DAY).challenge, True)
    assert homework.desk_of(ada, NOW).first.days_left == -1
    assert do("wlw") == ["late", "later", "undated"]
    assert homework.go_on(ada, now=NOW, random=random) is None
    assert homework.desk_of(ada, TOMORROW).tricky_is_due
    assert do("w", TOMORROW) == ["later"]


def test_work_that_has_not_started_is_neither_shown_nor_playable(ada, assign, do, random):
    work = assign("said", starts_on=TODAY + DAY)
    assert (shown(ada), homework.go_on(ada, now=NOW, random=random)) == ([], None)
    with pytest.raises(NotFound):
        homework.play(ada, work.pk, now=NOW, random=random)
    with pytest.raises(Refused, match="not started"):
        attempts.play(ada.player, work.challenge.token, "Ada", now=NOW, random=random)
    assert do("w", TOMORROW) == ["said"]


def test_only_ones_own_work_can_be_played(pupils, assign, other_player, player, random):
    (ada, ben, _cem), work = pupils, assign("said", pupil_ids=[pupils[1].pk])
    stranger = classes.create(other_player, "Year 4", ["Dov"], now=NOW).pupils.get()
    for pupil in (ada, stranger):
        with pytest.raises(NotFound):
            homework.play(pupil, work.pk, now=NOW, random=random)
        assert not Assignment.objects.given_to_player(pupil.player_id).exists()
    assert homework.play(ben, work.pk, now=NOW, random=random).text == "said"
    found = [attempts.assignment_of(one, work.challenge) for one in (ben.player, player, None)]
    assert found == [work, None, None]


def test_a_word_shows_once_it_is_played_in_that_list(ada, assign, do, random):
    assign("said", "was")
    assign("said")
    do("w")
    homework.go_on(ada, now=NOW, random=random)
    assert shown(ada) == [[("said", 1), ("", 0)], [("", 0)]]
    assert [game.text for game in Game.objects.settled()] == ["said"]
    assert [game.text for game in Game.objects.unsettled()] == ["was"]


def test_a_finished_list_is_played_again_for_the_stars_that_can_be_won(
    ada, assign, do, play, random
):
    work = assign("said", "was")
    do("ww")
    assert homework.play(ada, work.pk, now=NOW, random=random) is None
    game = homework.play(ada, work.pk, now=TOMORROW, random=random)
    assert shown(ada, TOMORROW) == [[("", 1), ("", 1)]]
    play(game, Action.SOLVE, "said", now=TOMORROW)
    assert shown(ada, TOMORROW) == [[("said", 2), ("", 1)]]
    assert homework.desk_of(ada, TOMORROW).lists[0].practising
    assert homework.play(ada, work.pk, now=TOMORROW, random=random).text == "was"


def test_three_tricky_words_are_spread_through_homework_outside_its_score(ada, assign, do):
    assign("said", "was", "they", "come", "some")
    do("lllll")
    work = assign("one", "two", "said", "four")
    texts = do("wlwlwlw", TOMORROW)
    assert texts == ["one", "was", "two", "they", "said", "come", "four"]
    attempt = work.challenge.attempts.get()
    assert (attempt.played, attempt.right, attempt.finished_at) == (4, 4, TOMORROW)


def test_a_mixed_in_word_is_resumed(ada, assign, do, random):
    assign("said", "was")
    do("ll")
    assign("one", "two")
    do("w", TOMORROW)
    first, again = (homework.go_on(ada, now=TOMORROW, random=random) for _ in range(2))
    assert (first, first.text) == (again, "said")
    elsewhere = tricky.play(ada.player, now=TOMORROW, random=random)
    assert (elsewhere, elsewhere.wish) == (first, {})


def test_a_tricky_word_that_was_left_open_is_taken_into_the_homework(ada, assign, do, random):
    assign("said")
    do("l")
    left = homework.go_on(ada, now=TOMORROW, random=random)
    assign("one", "two")
    assert do("www", TOMORROW) == ["one", "said", "two"]
    assert ada.player.games.get(venue="tricky") == left


@pytest.mark.parametrize(("wanted", "now"), [(False, TOMORROW), (True, NOW)])
def test_no_word_is_mixed_in_unwanted_or_before_it_is_due(assign, do, wanted, now):
    assign("said")
    do("l")
    assign("one", "two", with_tricky_words=wanted)
    assert do("ww", now) == ["one", "two"]


def test_looking_at_a_card_greets_and_changes_nothing(client, ada, assign):
    assign("said")
    players = Player.objects.count()
    assert "Hello, Ada" in text_of(client.get(f"/p/{ada.code.lower()}/"))
    assert (Player.objects.count(), Session.objects.count(), Game.objects.count()) == (
        players,
        0,
        0,
    )


def test_a_card_opens_the_work_on_any_device_and_its_end_leads_to_the_stars(client, ada, assign):
    work, card, tablet = assign("zebra", "quokka"), f"/p/{ada.code}/", Client()
    url = client.post(card).url
    assert board_of(client.get(url))["masked"] == "_____"
    assert tablet.post(card).url == url
    assert "ZEBRA" not in letters_of(tablet.get("/me/"))
    tablet.post(url + "solve/", {"answer": "zebra"})
    assert "QUOKKA" not in letters_of(tablet.get("/me/"))
    tablet.post(tablet.post("/me/").url + "give-up/")
    page = tablet.post(f"/c/{work.challenge.token}/", follow=True)
    assert page.request["PATH_INFO"] == "/me/"
    assert all(part in text_of(page) for part in ("Well done", "All done", "zebra", "quokka"))
    assert client.post(card).url == "/me/"
    assert 'href="/me/"' in client.get("/").text
    assert board_of(client.post(f"/me/lists/{work.pk}/", follow=True))["masked"] == "______"


def test_a_greeting_does_not_name_the_last_pupil_at_the_tablet(client, pupils):
    client.post(f"/p/{pupils[0].code}/")
    assert "Ada" not in text_of(client.get(f"/p/{pupils[1].code}/"))


def test_a_tricky_word_is_spelt_within_a_list_with_one_press_of_enter(client, ada, assign):
    def spell(url, typed):
        return client.post(url + "spell/", {"typed": typed, "onward": "on"}).url

    heard = {"spell": True, "spell_only": True}
    assign("said", choices=heard)
    spell(client.post(f"/p/{ada.code}/").url, "sed")
    ada.player.words.update(due_at=NOW.replace(year=2000))
    work, url = assign("one", "two", choices=heard), client.post("/me/").url
    for typed in ("one", "said", "two"):
        url = spell(url, typed)
    assert client.get(url).url == f"/me/?done={work.pk}"
    assert shown(ada) == [[("one", 1), ("two", 1)], [("said", 1)]]


def test_a_closed_list_says_so(client, ada, assign):
    work = assign("said")
    challenges.set_closed(work.challenge, True)
    client.post(f"/p/{ada.code}/")
    assert "is closed" in text_of(client.post(f"/me/lists/{work.pk}/", follow=True))


def test_without_a_card_there_is_no_page(client, assign):
    work = assign("said")
    assert (client.get("/me/").url, client.post(f"/me/lists/{work.pk}/").url) == ("/", "/")


def test_wrong_codes_run_into_the_limit(client, ada):
    assert client.get("/p/CCCCCCCC/").status_code == 404
    Usage.objects.update(count=limits.WRONG_CODES.per_address)
    assert client.post(f"/p/{ada.code}/").status_code == 429


def test_a_pupils_page_takes_no_more_queries_for_more_lists(ada, assign, do):
    made = []
    for words in (["said", "was"], ["they", "come", "some"]):
        assign(*words)
        do("wl")
        with queries() as reading:
            homework.desk_of(ada, NOW)
        made.append(len(reading))
    assert made[0] == made[1]


def test_a_years_lists_come_a_few_at_a_time(client, pupils, dictate, hand_in):
    ada = pupils[0]
    oldest, *later = (dictate("said", title=f"Week {number}") for number in range(1, 7))
    for work in [oldest, *later[:-1]]:
        hand_in(ada, work, "=")
    first, second = (homework.desk_of(ada, NOW, page, str(oldest.pk)) for page in (None, "2"))
    assert [work.title[-1] for work in first.lists + second.lists] == list("654321")
    assert (len(first.lists), first.just_done.title) == (4, "Week 1")
    assert (second.first.title, second.stars) == ("Week 6", 1)
    client.post(f"/p/{ada.code}/")
    assert 'href="?page=2#lists"' in client.get("/me/").text
