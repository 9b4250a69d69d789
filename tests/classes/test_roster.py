"""Making a class, and changing who is in it."""

import json
from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.classes.services import classes, rooms, roster
from games.common import names
from games.common.errors import NotFound
from games.models import Attempt, Challenge, Player, Pupil, Room, SchoolClass, Seat, Word
from games.rooms.services import seating
from tests.helpers import NOW, all_stored, queries, text_of


def pupil_url(class_url, name):
    return f"{class_url}pupils/{Pupil.objects.get(name=name).pk}/"


def test_an_upload_leaves_nothing_but_names(client, db):
    saved = b"Last name,First name,Email\nKing,Ada,mum@example.org\nKing,Ada,dad@example.org"
    page = client.post("/classes/new/", {"file": SimpleUploadedFile("a.csv", saved)}, follow=True)
    assert [pupil.name for pupil in Pupil.objects.all()] == ["Ada King", "Ada King (2)"]
    assert "have been numbered" in page.text
    assert "example.org" not in all_stored()


def test_a_refused_roster_is_kept_in_the_box_with_the_reason(client, db):
    upload = SimpleUploadedFile("a.txt", b"Ada\n" + b"x" * 61)
    page = client.post("/classes/new/", {"title": "Otters", "file": upload})
    assert "at most 60 characters" in page.text
    assert ('value="Otters"' in page.text, "Ada\nxxx" in page.text) == (True, True)
    assert not SchoolClass.objects.exists()


def test_pupils_are_added_but_not_the_same_roster_again(client, class_url):
    assert "2 of these" in client.post(class_url + "pupils/", {"pupils": "Benno\nadaeze"}).text
    many = "\n".join(f"Kim {number}" for number in range(198))
    assert "at most 200" in client.post(class_url + "pupils/", {"pupils": many}).text
    client.post(class_url + "pupils/", {"pupils": "Dalia\nBenno"})
    assert [pupil.name for pupil in Pupil.objects.all()][3:] == ["Dalia", "Benno (2)"]


def test_a_namesakes_number_fits_the_longest_name(school_class):
    added = roster.add(school_class, ["x" * 60] * 2, now=NOW)
    assert added[1].name == "x" * 56 + " (2)"
    assert roster.already_on(school_class, ["ADA", "Eve"]) == ["ADA"]
    assert names.unlike("Ann", {"ann", "ann 2"}, 24) == "Ann 3"


def test_the_cards_are_in_the_rosters_order(cards):
    assert cards == [f"/p/{pupil.code}/" for pupil in Pupil.objects.order_by("pk")]


def test_a_new_name_follows_into_attempts_and_seats(school_class, pupils, dictate, hand_in, random):
    ada, ben, _cem = pupils
    assignment, when = dictate("said"), {"now": NOW, "random": random}
    hand_in(ada, assignment, "sed")
    choices = {"kind": "race", "round_count": 1, **when}
    room = rooms.open_room(school_class, school_class.teacher, assignment.challenge, **choices)
    seating.join(ada.player, room.code, "", **when)
    seating.join(school_class.teacher, room.code, "Adele", **when)
    roster.rename(ada, " Adele ")
    assert Attempt.objects.get().name == roster.pupil_in(school_class, ada.pk).name == "Adele"
    assert Seat.objects.get(player=ada.player).name == "Adele 2"
    with pytest.raises(ValidationError, match="Another pupil"):
        roster.rename(ben, "ADELE")


def test_a_replaced_card_signs_its_devices_out_and_leaves_them_their_guest(
    client, class_url, cards, anna
):
    tablet = Client()
    game = tablet.post("/games/new/").url
    tablet.post(cards[0])
    assert tablet.get(game).status_code == 404
    page = client.post(pupil_url(class_url, "Adaeze") + "card/replace/", follow=True)
    assert Pupil.objects.get(name="Adaeze").code in page.text
    assert "Adaeze" not in tablet.get("/").text
    assert (tablet.get(game).status_code, tablet.post(cards[0]).status_code) == (200, 404)


def test_a_pupil_is_downloaded_and_then_erased_without_a_trace(client, class_url, cards):
    client.post(class_url + "assign/", {"entries": "zebra"})
    tablet, url = Client(), pupil_url(class_url, "Adaeze")
    once = {"once": "1"}
    tablet.get("/")
    client.post(url + "edit/", {"name": "Adaeze", **once})
    tablet.post(tablet.post(cards[0], once).url + "give-up/")
    room = client.post(f"{class_url}lists/{Challenge.objects.get().assignments.get().pk}/room/").url
    tablet.post(room + "join/", once)
    data = json.loads(client.get(url + "download/").content)
    assert (data["pupil_in"][0]["name"], data["words"][0]["text"]) == ("Adaeze", "zebra")
    assert "Benno" not in str(data)

    assert "cannot be undone" in client.get(url + "delete/").text
    assert "Adaeze" in all_stored()
    client.post(url + "delete/", once)
    assert "adaeze" not in all_stored().lower()
    assert (Attempt.objects.count(), Word.objects.count(), Pupil.objects.count()) == (0, 0, 2)
    assert tablet.get("/me/").url == "/"


def test_a_class_is_deleted_whole_but_for_lists_that_others_use(client, class_url, cards):
    other = client.post("/classes/new/", {"pupils": "Zoe"}).url
    for title, also in [("Own", []), ("Shared", other.split("/")[2]), ("Public", [])]:
        client.post(class_url + "assign/", {"entries": "zebra", "title": title, "classes": also})
    Client().post(cards[0])
    Client().post(f"/c/{Challenge.objects.get(title='Public').token}/", {"name": "Gran"})
    client.post(f"/c/{Challenge.objects.get(title='Own').token}/", {"name": "Teacher"})
    client.post(f"{class_url}lists/{Challenge.objects.first().assignments.get().pk}/room/")
    asked = text_of(client.get(class_url + "delete/"))
    assert ("Own" in asked, "Shared" in asked, "3 pupils" in asked) == (True, False, True)
    client.post(class_url + "delete/")
    assert sorted(Challenge.objects.values_list("title", flat=True)) == ["Public", "Shared"]
    assert (Room.objects.count(), Player.objects.count(), Pupil.objects.get().name) == (0, 3, "Zoe")
    client.post(other + "delete/", {"keep_lists": "on"})
    assert (SchoolClass.objects.count(), Challenge.objects.count()) == (0, 2)


def test_a_class_follows_its_teacher_into_an_account(client, class_url):
    password = "purple elephant"
    sign_up = {"username": "ann", "password1": password, "password2": password}
    assert "started 1 class" in text_of(client.post("/account/sign-up/", sign_up, follow=True))
    client.post("/account/welcome/", {"history": "keep"})
    laptop = Client()
    laptop.post("/account/sign-in/", {"username": "ann", "password": password})
    assert class_url + "assign/" in laptop.get("/").text


def test_a_guest_is_warned_before_forgetting_a_class(client, class_url):
    assert "You would lose these classes" in client.get("/account/").text


def test_a_class_is_renamed(client, class_url):
    assert "too long" in client.post(class_url + "rename/", {"title": "x" * 81}).text
    assert "Seals" in client.post(class_url + "rename/", {"title": "Seals"}, follow=True).text


def test_the_link_is_new_each_time_that_it_is_turned_on(school_class):
    tokens = []
    for is_on in (True, True, False, True):
        classes.set_link(school_class, is_on)
        tokens.append(SchoolClass.objects.get().token)
    assert (tokens[0] == tokens[1] != tokens[3], tokens[2]) == (True, None)
    assert school_class.names_to_tap() == []
    assert [name for _, name in classes.find_by_link(tokens[3]).names_to_tap()][:2] == [
        "Ada",
        "Ben",
    ]
    with pytest.raises(NotFound):
        classes.find_by_link(tokens[0])


def test_use_is_noted_once_a_day(school_class):
    for hours, expected in [(23, NOW), (24, NOW + timedelta(days=1))]:
        classes.note_use(school_class, now=NOW + timedelta(hours=hours))
        assert SchoolClass.objects.get().active_at == expected


def test_the_pages_take_as_many_queries_with_more_pupils_and_lists(client, class_url):
    def counts():
        found = []
        for page in ("", "pupils/", "cards/", "assign/", "assign/existing/", "room/", "delete/"):
            with queries() as made:
                assert client.get(class_url + page).status_code == 200
            found.append(len(made))
        return found

    client.post(class_url + "assign/", {"entries": "zebra"})
    client.get(class_url + "room/")
    few = counts()
    client.post(class_url + "pupils/", {"pupils": "Dan\nEli"})
    client.post(class_url + "assign/", {"entries": "okapi\nlemur"})
    assert counts() == few


def test_pupils_games_are_not_in_a_sentences_figures(admin_client, client, cards, anna):
    tablet = Client()
    tablet.post(cards[0])
    for browser in (client, tablet):
        browser.post(browser.post("/games/new/").url + "give-up/")
    assert '<td class="field-plays">1</td>' in admin_client.get("/admin/sentences/sentence/").text
