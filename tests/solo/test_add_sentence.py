import re
from datetime import timedelta

import pytest
from django.test import Client

from games.rooms.services import host_commands, presence
from games.solo.services import contributions
from sentences.models import Collection, Sentence
from tests.helpers import NOW, board_of, text_of

ADD = "/sentences/add/"


def test_the_author_can_play_it_at_once(client, stranger):
    page = client.post(ADD, {"text": "<Cats> chase mice"}, follow=True).text
    assert "&lt;Cats&gt; chase mice" in page
    own = {"own_sentence": re.search(r'name="own_sentence" value="(\d+)"', page)[1]}
    assert board_of(client.post("/games/new/", own, follow=True))["masked"] == "<C__S> C__SE M_CE"
    assert stranger.post("/games/new/", own).status_code == 404


def test_a_refusal_names_the_short_word_and_keeps_the_text(client, db):
    page = client.post(ADD, {"text": "cats on roofs", "clue": "High up"})
    assert "“on” is too short" in text_of(page)
    assert 'value="cats on roofs"' in page.text
    assert 'value="High up"' in page.text


def test_a_duplicate_is_refused_without_showing_the_stored_entry(client, anna):
    page = client.post(ADD, {"text": "ANNA, HAS APPLES"})
    assert "duplicate" in page.text
    assert anna.text not in page.text


def test_a_player_in_a_game_is_asked_to_end_it_first(client, game_url):
    assert 'name="text"' not in client.get(ADD).text
    page = client.post(ADD, {"text": "anna has apples"})
    assert "give it up first" in page.text
    assert "duplicate" not in page.text
    assert client.post(game_url + "give-up/", {"next": ADD}).url == ADD
    client.post(ADD, {"text": "cats chase mice"})
    assert Sentence.objects.count() == 2


def test_a_daily_puzzle_is_not_offered_for_giving_up(client, anna):
    Collection.objects.update(for_daily=True)
    game = client.post("/daily/").url
    for page in (client.get(ADD), client.post(ADD, {"text": anna.text})):
        assert f'href="{game}"' in page.text
        assert not re.search("give.up|give it up|duplicate", page.text, re.IGNORECASE)


@pytest.mark.parametrize(
    ("kind", "who"), [("race", "racer"), ("race", "finished"), ("race", "host"), ("team", "racer")]
)
def test_in_a_round_its_answer_is_taken_like_any_sentence(client, anna, kind, who):
    room, player = client.post("/rooms/new/", {"kind": kind}).url, Client()
    player.post(room + "join/", {"name": "Ann"})
    Client().post(room + "join/", {"name": "Bo"})
    client.post(room + "start/")
    if who == "finished":
        player.post(board_of(player.get(room))["guess-url"].replace("guess", "give-up"))
    asker = client if who == "host" else player
    right, wrong = (
        text_of(asker.post(ADD, {"text": text}, follow=True))
        for text in (anna.text, "anna has ankles")
    )
    assert (right, Sentence.objects.count()) == (wrong, 2)
    assert "too short" in asker.post(ADD, {"text": "an apple"}).text
    client.post(room + "end/")
    assert "anna has ankles" in asker.get(ADD).text
    assert "duplicate" in asker.post(ADD, {"text": anna.text}).text


def test_an_abandoned_room_hides_nothing(table):
    t = table().start()
    ann, bo = t.players
    t.do(host_commands.pause)
    later = NOW + contributions.ABANDONED_AFTER
    assert contributions.guessing_in(ann, later - timedelta(seconds=1)) == t.room
    assert contributions.guessing_in(ann, later) is None
    presence.note_watching([t.place(bo).seat.pk], [], now=later)
    assert contributions.guessing_in(ann, later) == t.room


def test_a_challenges_game_is_not_confirmed_either(make, go, player, anna):
    game = go(make([(anna.text, "")], language="en"), "Ann")
    assert contributions.guessing_in(player, NOW) == game
    assert contributions.add_sentence(player, anna.text, now=NOW).pk is None
