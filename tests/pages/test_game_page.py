import re

import pytest
from django.test import Client

from games.models import Game
from tests.helpers import HTMX, add_sentence, board_of, letters_of, queries, text_of

MOVES = ["guess/", "solve/", "hint/", "clue/", "give-up/"]


def test_a_new_game_shows_its_opening(client, game_url):
    page = client.get(game_url)
    assert board_of(page) == {
        "masked": "A__A HAS A____S",
        "remaining": "7",
        "status": "in_progress",
        "seen": "0",
        "guess-url": game_url + "guess/",
        "language": "en",
    }
    assert "A, blank, blank, A; next word: H, A, S; next word: A, 4 blanks, S" in text_of(page)
    assert "Everyday" in text_of(page)
    assert "a repeat costs a miss" in text_of(page)


def test_the_keyboard_and_the_puzzle_are_in_the_sentences_language(client, db):
    add_sentence("שלום עולם", language="he", clue="ברכה")
    url = client.post("/games/new/").url
    page = client.post(url + "clue/", follow=True).text
    assert len(re.findall('<button id="key-', page)) == 22
    assert 'lang="he" dir="rtl"' in page
    assert '<bdi lang="he">ברכה</bdi>' in page


@pytest.mark.parametrize("headers", [{}, HTMX])
def test_nothing_gives_away_the_answer_or_the_clue(client, game_url, headers):
    pages = [client.get(game_url), client.get("/"), client.get("/sentences/add/")]
    for path, data in [("guess/", {"letter": "p"}), ("solve/", {"answer": "no"}), ("hint/", {})]:
        pages.append(client.post(game_url + path, data, headers=headers, follow=True))
    assert not any(re.search("ANNA|APPLES|BASKET", letters_of(page)) for page in pages)
    assert "Fruit in a basket" in client.post(game_url + "clue/", follow=True).text


def test_seven_misses_spell_hangman_and_show_the_answer(client, game_url):
    spelt = []
    for letter in "bcdfgij":
        response = client.post(game_url + "guess/", {"letter": letter})
        assert response.url == game_url
        page = client.get(game_url)
        line = re.search(r'class="spelt".*?</p>', page.text)[0]
        spelt.append("".join(re.findall(r'"open">(\w)', line)))
    assert spelt == ["H", "HA", "HAN", "HANG", "HANGM", "HANGMA", "HANGMAN"]
    assert (board_of(page)["status"], board_of(page)["masked"]) == ("lost", "A__A HAS A____S")
    for words in ["You lost", "anna has apples", "B C D F G I J", "Next game"]:
        assert words in text_of(page)


def test_htmx_gets_the_board_alone(client, game_url):
    response = client.post(game_url + "guess/", {"letter": "n", "seen": 0}, headers=HTMX)
    assert response.text.strip().startswith('<section id="board"')
    assert board_of(response)["masked"] == "ANNA HAS A____S"


@pytest.mark.parametrize(
    ("path", "field", "typed", "message"),
    [
        ("guess/", "letter", "<b", "Type one letter"),
        ("guess/", "letter", "", "Type one letter"),
        ("guess/", "letter", "\0", "Null characters"),
        ("solve/", "answer", "12 <3", "Type the whole answer"),
        ("solve/", "answer", "x" * 5000, "at most 300 characters"),
    ],
)
def test_bad_input_is_free_explained_and_kept(client, game_url, path, field, typed, message):
    page = client.post(game_url + path, {field: typed, "seen": "junk"}, follow=True)
    kept = typed[:300].replace("<", "&lt;").replace("\0", "")
    assert (board_of(page)["remaining"], board_of(page)["seen"]) == ("7", "0")
    assert re.search(f'id="{field}".* value="{kept}" aria-invalid', page.text)
    assert re.search(f'id="typed-error".*{message}', page.text)
    assert "typed-error" not in client.get(game_url).text


@pytest.mark.parametrize("path", MOVES)
def test_nobody_reads_or_moves_anothers_game(client, game_url, stranger, path):
    for other in (stranger, Client()):
        assert other.get(game_url).status_code == 404
        assert other.post(game_url + path, {"letter": "x", "answer": "x"}).status_code == 404
    assert client.get(game_url + path).status_code == 405
    assert board_of(client.get(game_url))["seen"] == "0"


def test_a_huge_id_is_not_found(client, game_url):
    assert client.get(f"/games/{10**30}/").status_code == 404


@pytest.mark.parametrize("size", ["small", "large"])
def test_a_page_takes_at_most_4_queries_and_a_guess_6(client, game_url, request, size):
    if size == "large":
        request.getfixturevalue("library")
        game = Game.objects.values().get() | {"id": None, "status": "won"}
        Game.objects.bulk_create(Game(**game) for _ in range(300))
    for letter, headers in zip("xnple", [{}, HTMX] * 3, strict=False):
        with queries() as guess:
            client.post(game_url + "guess/", {"letter": letter}, headers=headers)
        with queries() as page:
            client.get(game_url)
        assert 0 < len(guess) <= 6
        assert 0 < len(page) <= 4


def test_a_screen_reader_hears_the_lengths_and_which_keys_are_showing(client, game_url):
    said = text_of(client.get(game_url))
    assert "Letters in each word: 4, 3, 6. The board: A, blank" in said
    assert "A , showing B C" in said


def test_a_script_gets_only_what_its_guess_changed_if_it_has_the_board_before(client, game_url):
    def parts(letter, seen, **fields):
        page = client.post(
            game_url + "guess/", {"letter": letter, "seen": seen, **fields}, headers=HTMX
        )
        assert board_of(page) == board_of(client.get(game_url))
        assert "APPLES" not in letters_of(page)
        return re.findall(r'id="(scene|misses|puzzle|news|keyboard|key-[XQN])"', page.text)

    assert parts("x", 0) == ["scene", "misses", "news", "key-X"]
    assert parts("n", 1) == ["puzzle", "news", "key-N"]
    assert parts("q", 2) == ["scene", "misses", "puzzle", "news", "key-Q"]
    for whole in [
        parts("q", 2),
        parts("z", 0),
        parts("7", 4),
        parts("y", 4, whole=1),
        parts("w", ""),
    ]:
        assert "keyboard" in whole
