"""What nobody has named is stored the same in every language, and shown in the reader's."""

import pytest
from django.conf import settings
from django.test import Client
from django.utils import translation

from games.accounts.services import privacy
from games.models import Challenge, Game, SchoolClass, Seat, defaults
from games.reports import services as reports
from games.rooms.services import computer_seats, standings
from tests.helpers import NOW, tags_in


@pytest.fixture
def spanish(db, tagged):
    return Client(headers={"Accept-Language": "es"})


@pytest.fixture
def german(db, tagged):
    return Client(headers={"Accept-Language": "de"})


def shown_in(language, room):
    with translation.override(language):
        by_row = [row.shown_name for row in standings.standings(room)]
        assert by_row == [seat.shown_name for seat in room.seats.taken()]
        return by_row


@pytest.mark.usefixtures("tagged")
def test_teams_computers_and_deleted_players_are_named_for_each_reader(table, player, random):
    with translation.override("es"):
        teams, everyone, left = table("screen", 0), table("screen", 0, teams=1), table(players=1)
        race = computer_seats.race_the_computer(player, now=NOW, random=random)
        computer_seats.seat_computer(player, race.code, now=NOW, random=random)
        privacy.delete(left.players[0], now=NOW, random=random)
    rooms = [teams.room, everyone.room, race, left.room]
    english = ["Team 1", "Team 2", "Everyone", "You", "Fair Bot", "Fair Bot 2", "A deleted player"]
    assert sorted(Seat.objects.values_list("name", flat=True)) == sorted(english)
    assert [name for room in rooms for name in shown_in("en", room)] == english
    german = [name for room in rooms for name in shown_in("de", room)]
    assert [name.replace("⟦de⟧", "") for name in german] == english
    assert all(tags_in(name) == {"de"} for name in german)


@pytest.mark.usefixtures("tagged")
def test_a_friendly_name_is_translated_in_the_room_and_in_its_report(table):
    with translation.override("es"):
        room = table(players=1, friendly_names=True).room
    assert not tags_in(Seat.objects.get().name)
    (name,) = shown_in("de", room)
    with translation.override("de"):
        assert (tags_in(name), reports.of_room(room).rows[0].name) == ({"de"}, name)


@pytest.mark.usefixtures("tagged")
def test_a_typed_name_is_never_translated(table):
    room, typed = table(players=0), ["You", "Team 1", "Brave Otter"]
    for name in typed:
        room.join(name)
    assert shown_in("de", room.room) == typed


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_friendly_names_differ_in_every_language(language):
    traits, animals = defaults.words_of(defaults.TRAITS), defaults.words_of(defaults.ANIMALS)
    with translation.override(language):
        for listed in (defaults.TRAITS, defaults.ANIMALS):
            assert len(defaults.words_of(translation.gettext(listed))) == 12
        shown = {defaults.shown_name(f"{trait} {animal}") for trait in traits for animal in animals}
    assert len(shown) == 144


def test_an_untitled_list_and_its_copy_are_titled_for_each_reader(spanish, german):
    own = spanish.post("/challenges/new/", {"entries": "manzana\npera", "language": "es"}).url
    spanish.post(own + "copy/")
    first, copy = Challenge.objects.order_by("pk")
    assert first.title.startswith("Spanish challenge, ")
    assert copy.title == f"Copy of {first.title}"
    front = german.get(f"/c/{copy.token}/")
    board = german.post(f"/c/{copy.token}/", {"name": "Ann"}, follow=True)
    for page in (front, board):
        assert "⟦de⟧Copy of ⟦de⟧⟦de⟧Spanish challenge, " in page.text
        assert tags_in(page.text) == {"de"}
    assert Game.objects.get().topic == copy.title


def test_an_untitled_class_and_its_lists_are_titled_for_each_reader(spanish, german):
    own = spanish.post("/classes/new/", {"pupils": "Ann"}).url
    spanish.post(own + "assign/", {"entries": "apple\npear"})
    school_class = SchoolClass.objects.get()
    assert (school_class.title, Challenge.objects.get().title) == ("My class", "List 1")
    for path in ("", "results/", "report.csv"):
        text = b"".join(spanish.get(own + path)).decode()
        assert "⟦es⟧List 1" in text
        assert text.count("List 1") == text.count("⟧List 1")
        assert text.count("My class") == text.count("⟧My class")
    board = german.post(f"/p/{school_class.pupils.get().code}/", follow=True)
    assert ("⟦de⟧List 1" in board.text, tags_in(board.text)) == (True, {"de"})


def test_a_default_title_that_is_saved_unchanged_stays_a_default(spanish):
    own = spanish.post("/classes/new/", {"pupils": "Ann"}).url
    assert 'value="⟦es⟧My class"' in spanish.get(own).text
    spanish.post(own + "rename/", {"title": "⟦es⟧My class"})
    assert SchoolClass.objects.get().title == "My class"


def test_a_titles_day_is_written_as_the_readers_language_writes_it():
    with translation.override("de"):
        assert "29. Februar" in defaults.shown_title("Reteach, February 29")


@pytest.mark.usefixtures("tagged")
@pytest.mark.parametrize("title", ["Animals", "My class 2", "100%(title)s", "Klingon challenge, x"])
def test_any_other_title_is_shown_as_it_was_typed(title):
    with translation.override("de"):
        assert defaults.shown_title(title) == title
        assert defaults.shown_title(f"Most missed: {title}") == f"⟦de⟧Most missed: {title}"
