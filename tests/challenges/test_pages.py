import re

import pytest
from django.test import Client

from games.models import Challenge, Entry, Game
from tests.helpers import board_of, letters_of, text_of

PAGES = ["", "class/", "worksheet/", "edit/", "grid/", "room/", "report/", "report/?format=csv"]
POSTS = ["edit/", "grid/", "copy/", "close/", "reopen/", "room/", "report/"]


def test_a_plain_paste_is_created_at_once_with_classroom_defaults(link):
    page = Client().post(link, {"name": "Ann"}, follow=True)
    assert board_of(page)["remaining"] == "7"
    assert 'data-drawing="rocket"' in page.text
    assert "spelt" not in page.text
    assert re.search("stripy|smiley", page.text)


def test_a_bad_choice_keeps_the_list(client, db):
    page = client.post("/challenges/new/", {"entries": "zebra", "max_misses": 99})
    assert "less than or equal to 20" in page.text
    assert "zebra</textarea>" in page.text
    assert not Challenge.objects.exists()


def test_the_entries_stay_private(client, url, link, admin_client):
    pupil = Client()
    pages = [
        client.get(url + "class/"),
        client.get("/"),
        pupil.get(link),
        pupil.get(link + "summary/", follow=True),
    ]
    pages += [pupil.post(link, {"name": "Ann"}, follow=True), pupil.get("/stats/")]
    game = pages[-2].request["PATH_INFO"]
    pages += [pupil.get(game + "spell/")]
    for answer in ("zebra", "quokka"):
        pupil.post(game + "solve/", {"answer": answer})
    pages += [
        pupil.get(link),
        admin_client.get("/admin/games/game/"),
        pupil.post(link, {"name": "Bo"}, follow=True),
        pupil.get("/stats/"),
    ]
    assert not any(re.search("ZEBRA|QUOKKA", letters_of(page)) for page in pages)
    assert Challenge.objects.get().secret not in "".join(page.text for page in pages)


def test_only_the_creator_and_the_secret_link_open_its_pages(client, url, link):
    pupil = Client()
    pupil.post(link, {"name": "Ann"})
    for other in (pupil, Client()):
        assert {other.get(url + page).status_code for page in PAGES} == {404}
        assert {other.post(url + page).status_code for page in POSTS} == {404}
    tablet = Client()
    assert tablet.get(re.search(r"/challenges/open/[\w-]+/", client.get(url).text)[0]).url == url
    for keeper in (client, tablet):
        assert {keeper.get(url + page).status_code for page in PAGES} == {200}
        assert f'href="{url}"' in keeper.get("/teach/").text


def test_someone_else_must_give_a_name(link):
    tablet = Client()
    assert "Type a name" in tablet.post(link).text
    tablet.post(link, {"name": "Ann"})
    assert "Continue as Ann" in text_of(tablet.get(link))
    assert "required" in text_of(tablet.post(link, {"someone_else": ""}))


def test_a_bad_correction_is_refused_beside_its_field(client, url):
    first, second = Challenge.objects.get().entries.all()
    page = client.post(url + "edit/", {f"text-{first.pk}": "зебра"})
    assert 'value="зебра"' in page.text
    assert "No key of this language" in page.text
    client.post(url + "edit/", {f"text-{first.pk}": "", "text-new0": "okapi"})
    assert [entry.text for entry in Challenge.objects.get().entries.all()] == [second.text, "okapi"]


def test_the_worksheet_has_blanks_and_then_a_key(client, url):
    sheet, key = text_of(client.get(url + "worksheet/")).split("Answer key")
    assert ("stripy" in sheet, "zebra" in sheet.lower(), "zebra quokka" in key) == (
        True,
        False,
        True,
    )


def test_a_number_keeps_its_order_on_a_right_to_left_board(client, db):
    url = client.post("/challenges/new/", {"entries": "יש 12 חודשים", "language": "he"}).url
    link = re.search(r"/c/\w+/", client.get(url).text)[0]
    assert '<b class="sign">12</b>' in client.post(link, {"name": "דנה"}, follow=True).text


def test_a_creator_is_warned_before_the_device_forgets_their_challenges(client, url, stranger):
    page = client.get("/account/").text
    assert ("You would lose these challenges" in page, f'href="{url}"' in page) == (True, True)
    assert "You would lose" not in stranger.get("/account/").text


def test_the_summary_tells_a_misspelt_win_from_a_loss(client, db):
    url = client.post("/challenges/new/", {"entries": "zebra", "spell": "on"}).url
    link = re.search(r"/c/\w+/", client.get(url).text)[0]
    game = client.post(link, {"name": "Ann"}).url
    client.post(game + "solve/", {"answer": "zebra"})
    client.post(game + "spell/", {"typed": "zebbra"})
    said = text_of(client.get(link + "summary/"))
    assert ("you got 0 of 1" in said, "zebra ✗ you typed zebbra" in said) == (True, True)


@pytest.mark.parametrize(
    ("fields", "kept"),
    [
        ({"ask": "on", "change-{}": "correction"}, True),
        ({"ask": "on", "change-{}": "new"}, False),
        ({}, True),
    ],
)
def test_a_played_entry_with_other_letters_is_asked_about(client, db, fields, kept):
    url = client.post("/challenges/new/", {"entries": "house"}).url
    entry, pupil = Entry.objects.get(), Client()
    pupil.post(pupil.post(f"/c/{entry.challenge.token}/", {"name": "Ann"}).url + "give-up/")
    assert 'name="ask"' in client.get(url + "edit/").text
    typed = {f"text-{entry.pk}": "mouse", "text-new0": "okapi"}
    page = client.post(url + "edit/", {**typed, "ask": "on"})
    assert "“house” has been played. What is “mouse”?" in text_of(page)
    assert ('value="mouse"' in page.text, 'value="okapi"' in page.text) == (True, True)
    assert Entry.objects.get().text == "house"
    answer = {name.format(entry.pk): value for name, value in fields.items()}
    assert client.post(url + "edit/", typed | answer).url == url
    assert [entry.text for entry in Entry.objects.all()] == ["mouse", "okapi"]
    assert (Game.objects.get().entry == entry) is kept


def test_a_second_anna_is_asked_and_the_first_can_go_on(link):
    tablet = Client()
    assert 'name="ask"' in tablet.get(link).text
    first = tablet.post(link, {"name": "Anna", "ask": "on"}).url
    question = tablet.post(link, {"name": "anna", "ask": "on"})
    assert "Is that you?" in question.text
    second = tablet.post(link, {"name": "Anna", "namesake": "on"}).url
    assert (tablet.get(first).status_code, tablet.get(second).status_code) == (404, 200)
    assert "Continue as Anna (2)" in text_of(tablet.get(link))
    assert tablet.post(link, {"name": "Anna"}).url == second
    that_is_me = re.search(r'name="attempt" value="(\d+)"', question.text)[1]
    assert tablet.post(link, {"name": "anna", "attempt": that_is_me}).url == first


def test_playing_it_live_says_what_it_drops(client, url):
    assert "drops" not in client.get(url + "room/").text
    url = client.post("/challenges/new/", {"entries": "zebra", "seconds": 20, "spell": "on"}).url
    said = text_of(client.get(url + "room/"))
    assert "drops the challenge’s clock of 20 seconds" in said
    assert "drops the typing from memory" in said
