import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.challenges.services import pastes
from games.models import Challenge, Entry, Game, Paste
from tests.helpers import text_of
from tests.lists.pages import FormPage

LIST = "word\tmeaning\nzebra\tstripy\nokapi\tshy"


def stored():
    return list(Entry.objects.values_list("text", "clue"))


@pytest.fixture
def made(client, db):
    return client.post("/challenges/new/", {"entries": LIST, "keep_order": "on"}).url


def test_a_list_made_at_once_is_shown_first_until_it_has_been_checked(client, made):
    page = client.get(made).text
    assert page.index("zebra") < page.index(made + "grid/") < page.index("/c/")
    FormPage(client, made + "grid/").press("Save the list")
    page = client.get(made).text
    assert page.index("/c/") < page.index("zebra") < page.index(made + "grid/")


def test_the_grid_gives_back_what_was_left_out_in_its_place(client, made):
    grid = FormPage(client, made + "grid/")
    assert (grid["Line 1, column 1"], grid["Use line 1"]) == ("word", None)
    grid = grid.press(changes={"Use line 1": "on", "Use line 3": None})
    assert "Saving adds: word Saving removes: okapi" in grid.said
    assert stored() == [("zebra", "stripy"), ("okapi", "shy")]
    assert grid.press("Save the list").response.url == made
    assert stored() == [("word", "meaning"), ("zebra", "stripy")]
    assert FormPage(client, made + "grid/").entries == stored()


def test_the_grid_warns_of_results_that_would_go(client, made):
    pupil = Client()
    pupil.post(pupil.post(f"/c/{Challenge.objects.get().token}/", {"name": "Ann"}).url + "give-up/")
    grid = FormPage(client, made + "grid/")
    assert "leaves the report" not in grid.press(changes={"Use line 3": None}).said
    assert "leaves the report" in grid.press(changes={"Use line 2": None}).said


def test_a_post_to_the_grid_saves_only_what_was_shown(client, made):
    assert client.post(made + "grid/", {"entries": "otter"}).status_code == 200
    assert len(stored()) == 2


def test_a_file_is_not_kept(client, db):
    file = SimpleUploadedFile("a.txt", LIST.encode())
    page = FormPage(client, "/challenges/new/").press("Make the challenge", file=file)
    url = page.press("Make the challenge").response.url
    assert not Paste.objects.exists()
    assert "grid/" not in client.get(url).text
    assert client.get(url + "grid/").url == url + "edit/"


def test_a_paste_is_downloaded_and_deleted_with_its_creators_data(client, made):
    assert "meaning" in b"".join(client.get("/account/download/")).decode()
    assert "deleted" in text_of(client.post("/account/delete/", {"confirm": "on"}, follow=True))
    assert not Paste.objects.exists()


def test_keep_replaces_what_was_kept(make):
    challenge = make()
    for text in ("a", "b"):
        pastes.keep(challenge, {"entries": text}, is_checked=False)
    assert Paste.objects.get().fields == {"entries": "b"}
    pastes.keep(challenge, {}, is_checked=True)
    assert not Paste.objects.exists()


def test_entries_that_stay_keep_their_results_and_games_stay_as_they_were(make, sit, go):
    challenge = make()
    sit(challenge, "Ann", "wl")
    entries = [("Brot", ""), ("KÄSE", "a cheese"), ("Fuß", "")]
    found = pastes.changes(challenge, entries, "de")
    assert (found.added, found.reworded) == ([("Brot", "")], [("KÄSE", "a cheese")])
    assert [entry.text for entry in found.losing_results] == ["es ist kalt"]
    pastes.replace_list(challenge, entries, "de", {})
    assert stored() == [*entries[1:], entries[0]]
    assert list(Game.objects.order_by("pk").values_list("text", "status", "entry__text")) == [
        ("Käse", "won", "KÄSE"),
        ("es ist kalt", "lost", None),
    ]
    assert go(challenge, "Ann").text == "Fuß"


def test_a_list_can_change_its_language_but_only_as_a_whole(make):
    challenge = make([("кот", "cat")], language="ru")
    with pytest.raises(ValidationError):
        pastes.replace_list(challenge, [("кот", "")], "en", {})
    assert Challenge.objects.get().language == "ru"
    pastes.replace_list(challenge, [("cat", "кот")], "en", {})
    assert (Challenge.objects.get().language, stored()) == ("en", [("cat", "кот")])
