import re

from sentences.models import Sentence
from tests.helpers import board_of, text_of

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
