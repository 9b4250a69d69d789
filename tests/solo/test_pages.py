import pytest

from games.models import Game
from tests.helpers import NOW, add_sentence, board_of, queries, text_of

CUSTOM = "/games/custom/"


def new(client, **fields):
    return client.post("/games/new/", fields).url


@pytest.mark.parametrize(
    ("mode", "misses"), [("easy", 10), ("medium", 7), ("hard", 5), ("adaptive", 8)]
)
def test_a_mode_alone_starts_a_word_game(client, words, mode, misses):
    page = client.get(new(client, mode=mode))
    assert board_of(page)["remaining"] == str(misses)
    assert "makes music" not in page.text
    assert "spelt" not in page.text
    assert ("a miss for each place filled" in page.text) is (mode != "hard")


def test_the_server_enforces_a_lock_and_the_page_shows_what_is_next(client, words):
    page = text_of(client.post("/games/new/", {"mode": "expert"}, follow=True))
    assert "That is locked" in page
    assert "10 more wins unlock “Expert”" in page


def test_the_language_is_remembered_and_used(client, words):
    add_sentence("flûte", familiarity=3, language="fr")
    assert board_of(client.get(new(client, mode="easy", language="fr")))["language"] == "fr"
    assert "Language: French" in client.get("/alone/").text


def test_a_timed_game_stays_within_the_query_limits_to_its_end(client, words):
    url = new(client, mode="hard")
    for answer in ["no", "harpsichord"]:
        Game.objects.update(deadline=NOW.replace(year=2000))
        with queries() as looking:
            page = client.get(url)
        with queries() as moving:
            client.post(url + "solve/", {"answer": answer}, headers={"HX-Request": "true"})
        assert "Time ran out" in page.text
        assert (len(looking) <= 4, len(moving) <= 6) == (True, True)
    with queries() as looking:
        page = client.get(url)
    assert len(looking) <= 4
    assert "Win +200 Misses left (2 × 20) +40 Points 240" in text_of(page)


def test_a_custom_game_has_the_chosen_rules_and_they_are_remembered(client, words):
    choice = {"collection": "sounds", "shortest": 7, "longest": 7, "max_misses": 15, "max_hints": 0}
    choice |= {"seconds": 30, "reveal_edges": "on", "repeats_cost": "on"}
    page = client.post(CUSTOM, choice, follow=True)
    assert (board_of(page)["masked"], board_of(page)["remaining"]) == ("T_____T", "15")
    first = Game.objects.get()
    assert (first.seconds, first.repeats_cost, first.max_hints) == (30, True, 0)
    assert client.post(CUSTOM, choice).url == f"/games/{first.pk}/"
    assert (
        "earns no points"
        in client.post(f"/games/{first.pk}/solve/", {"answer": "trumpet"}, follow=True).text
    )
    assert 'name="max_misses" value="15"' in client.get(CUSTOM).text
    assert board_of(client.get(new(client, mode="custom")))["masked"] == "T_____T"


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"shortest": 12, "longest": 30}, "Widen the range: they have 4 to 11"),
        ({"shortest": 9, "longest": 5}, "cannot be less"),
        ({"language": "de"}, "no such words in German"),
        ({"max_misses": 99}, "less than or equal to 20"),
    ],
)
def test_a_custom_choice_that_fails_says_what_to_loosen(client, words, choice, message):
    assert message in text_of(client.post(CUSTOM, choice))
