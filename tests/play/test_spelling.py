import csv
import re

import pytest
from django.core.exceptions import ValidationError
from django.test import Client

from games.challenges.forms import ChallengeForm
from games.challenges.services import challenges
from games.common.errors import NotFound
from games.models import Challenge, Game, Puzzle
from games.play.services import spelling
from games.play.services.access import may_know_answer
from games.play.services.boards import board_for
from games.play.services.exercises import exercise_of
from hangman_site.rules import CUSTOM, Action
from tests.helpers import HTMX, NOW, board_of, letters_of, text_of
from tests.lists.pages import FormPage

WORDS = "said - She said hello\nquokka - smiley"


@pytest.fixture
def begin(client, db):
    """Makes a list with these options, and gives the address of Ann's first game."""

    def begin(entries=WORDS, **options):
        sent = client.post("/challenges/new/", {"entries": entries, "keep_order": "on", **options})
        if sent.status_code == 200:  # A clue that has its word in it stops at the preview.
            FormPage(client, "/challenges/new/", sent).press("Make the challenge")
        return client.post(f"/c/{Challenge.objects.last().token}/", {"name": "Ann"}).url

    return begin


@pytest.fixture
def enter(client):
    """Types a spelling in the page's own form."""
    return lambda url, typed, **more: client.post(
        url + "spell/", {"typed": typed, "onward": "on", **more}, follow=True
    )


def url_of(page):
    return page.request["PATH_INFO"]


def test_a_misspelt_win_is_no_win_on_the_page_in_the_summary_or_in_the_report(client, begin, enter):
    url = begin(play_as="memory")
    found = text_of(client.post(url + "solve/", {"answer": "said"}, headers=HTMX))
    assert ("Now spell it" in found, "You won" in found) == (True, False)
    wrong = text_of(enter(url, "sed"))
    assert "Letter 2 is “a”, not “e”. Letter 3, “i”, is missing." in wrong
    assert "You typed: s , e , d . It is spelt: s , a , i , d ." in wrong
    assert ("Type it again" in wrong, "You won" in wrong) == (True, False)

    second = enter(url, "said")
    assert ("right this time" in text_of(second), board_of(second)["masked"]) == (True, "______")
    assert "You won" not in client.get(url).text
    client.post(url_of(second) + "give-up/")
    summary = text_of(enter(url_of(second), "quokka"))
    for words in ["last one right!", "you got 1 of 2", "✗ you typed sed", "✓ spelt right"]:
        assert words in summary

    report = f"/challenges/{Challenge.objects.get().pk}/report/"
    said = text_of(client.get(report))
    for words in ["said 0/1 1", "quokka 1/1 0", "Ann 1/2 ✗ misspelt sed , 0 ✓ right, 0"]:
        assert words in said
    heading, *rows = csv.reader(client.get(report + "?format=csv").text.splitlines())
    assert heading[7:] == ["Misspellings", "Spelling", "Hangman"]
    assert [row[4:] for row in rows] == [
        ["lost", "0", "sed / said", "sed", "wrong", "won"],
        ["won", "0", "quokka", "", "right", "lost"],
    ]


def test_hear_it_then_spell_it_is_one_request_a_word_and_has_no_moves(client, begin, enter):
    url = begin(play_as="dictation", seconds=5)
    for move in ["guess/", "solve/", "hint/", "give-up/"]:
        page = client.post(url + move, {"letter": "s", "answer": "said"}, follow=True)
        assert (board_of(page)["seen"], "has no Hangman" in page.text) == ("0", True)
    assert "She … hello" in text_of(page)
    second = enter(url, "Said")
    assert re.search(r'<input id="spelling"[^>]* autofocus[^>]*"praise ', second.text)
    enter(url_of(second), "quoka")
    results = [(game.status, game.is_right, game.deadline) for game in Game.objects.order_by("pk")]
    assert results == [("won", True, None), ("lost", False, None)]
    assert [game.replay().status.value for game in Game.objects.order_by("pk")] == ["won", "lost"]
    assert client.get(url + "review/").status_code == 404


def test_a_word_can_be_left_only_once_it_has_been_typed_again(client, begin, enter):
    url = begin(play_as="dictation")
    assert url_of(enter(url, "", skip="")) == url + "spell/"
    assert 'id="skip"' not in enter(url, "sed").text
    assert 'id="skip"' in enter(url, "sed").text
    second = enter(url, "", skip="")
    assert (url_of(second) != url, "praise" in second.text) == (True, False)


@pytest.mark.parametrize(
    ("typed", "message"), [("123", "in letters"), ("x" * 201, "too long"), ("a\0", "Null")]
)
def test_bad_input_is_kept_and_is_no_result(begin, enter, typed, message):
    page = enter(begin(play_as="dictation"), typed)
    assert message in text_of(page)
    assert f'value="{typed.strip(chr(0))}"' in page.text
    assert not Game.objects.get().is_settled


def test_a_program_that_sends_the_spelling_alone_comes_back_to_its_board(client, begin):
    url = begin(spell="on")
    assert client.get(url + "spell/").status_code == 404
    client.post(url + "solve/", {"answer": "said"})
    assert "SAID" not in letters_of(client.get(url + "spell/"))
    assert Client().post(url + "spell/", {"typed": "said"}).status_code == 404
    assert client.post(url + "spell/", {"typed": "said"}).url == url
    assert "You spelt it right!" in client.get(url).text
    assert Game.objects.count() == 1


def test_a_list_that_was_closed_meanwhile_keeps_the_spelling(begin, enter):
    url = begin(play_as="dictation")
    Challenge.objects.update(closed=True)
    assert "is closed" in enter(url, "said").text
    assert Game.objects.get().is_right


def test_tricky_words_lead_on_to_each_other_too(client, begin, enter):
    url = begin(play_as="dictation")
    enter(url, "sed")
    enter(url_of(enter(url, "said")), "quoka")
    url = client.post("/tricky/", {"early": ""}).url
    for _ in range(2):
        url = url_of(enter(url, Game.objects.latest("pk").text))
    assert (url, Game.objects.filter(venue="tricky", status="won").count()) == ("/tricky/", 2)


@pytest.mark.parametrize(("capitals", "right"), [(False, True), (True, False)])
def test_the_teacher_chooses_whether_capitals_count(client, begin, enter, capitals, right):
    page = enter(begin("Paris", play_as="dictation", capitals_count=capitals), "paris")
    assert ("Letter 1 is a capital “P”." not in text_of(page)) is right
    report = client.get(f"/challenges/{Challenge.objects.get().pk}/report/")
    assert f"Paris {right:d}/1" in text_of(report)


def test_the_first_spelling_settles_a_game(make, go, play, player, other_player):
    game = go(make(spell=True), "Ann")
    with pytest.raises(NotFound):
        spelling.game_to_spell(player, game.pk)
    game = play(game, Action.SOLVE, "Käse").game
    assert (game.is_settled, game.is_right, game.missed) == (False, False, False)
    with pytest.raises(NotFound):
        spelling.spell(other_player, game.pk, "Käse")
    with pytest.raises(ValidationError):
        spelling.spell(player, game.pk, "?")
    for typed in ["Kase", "kase", "Kese", "Käse"]:
        game = spelling.spell(player, game.pk, typed, now=NOW)
    assert (game.is_settled, game.is_right, game.misspellings) == (True, False, ["Kase", "Kese"])


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("a ltot", ["There is an extra “t”."]),
        ("a olt", ["Two letters are swapped: “l” comes before “o”."]),
        ("alot", ["A space is missing before letter 2."]),
        ("al ot", ["A space is in the wrong place."]),
        ("a lo t", ["There is a space too many."]),
        ("a Lot", ["Letter 2 is a small “l”."]),
    ],
)
def test_slips_are_told_in_words(typed, told):
    game = Game(text="a lot", language="en", spellings=[typed], capitals_count=True)
    assert exercise_of(game, game.text, "").slips == told


def test_the_word_is_in_the_page_only_where_the_creator_chose_that(client, begin, other_player):
    assert "QUOKKA" not in letters_of(client.get(begin("quokka", play_as="memory")))
    page = client.get(begin("quokka", read_aloud="on"))
    assert ('data-say="quokka"' in page.text, "speech.js" in page.text) == (True, True)
    unasked, aloud = Game.objects.order_by("pk")
    assert not may_know_answer(unasked.player, unasked, as_prompt=True)
    assert may_know_answer(aloud.player, aloud, as_prompt=True)
    assert not may_know_answer(aloud.player, aloud)
    assert not may_know_answer(other_player, aloud, as_prompt=True)
    assert board_for(None, aloud).prompt == ""
    assert "puts each word in the page" in text_of(client.get("/challenges/new/"))


def test_young_readers_is_one_tick(client, begin):
    url = begin(young_readers="on", drawing="gallows")
    page, game = client.get(url).text, Game.objects.get()
    assert (game.lower_case, game.read_aloud, game.drawing) == (True, True, "rocket")
    assert not re.search(r'<input(?![^>]*type="hidden")', page)
    keys = re.findall(r'id="key-(\w)"', page)
    assert (keys, len(keys)) == (game.start().keys, 12)
    client.post(url + "guess/", {"letter": "s"})
    assert re.findall(r'id="key-(\w)"', client.get(url).text) == keys
    other = next(key for key in "BCFGHJKLMN" if key not in keys)
    ignored = client.post(url + "guess/", {"letter": other, "seen": 1}, headers=HTMX)
    assert board_of(ignored)["remaining"] == "7"
    assert "its key was removed" in ignored.text
    assert 'id="coach"' not in client.post(url + "give-up/", follow=True).text
    assert not Game.objects.coached().exists()


@pytest.mark.parametrize(
    ("language", "text", "letters"),
    [("fr", "Un élève", "unélèev "), ("tr", "Işık için", "ışkiçn"), ("el", "φως", "φωςσ")],
)
def test_a_young_reader_can_tap_every_letter_of_the_word(language, text, letters):
    game = Game.of(Puzzle(text, language=language), CUSTOM, spell_only=True, young_readers=True)
    assert set(letters) <= set(exercise_of(game, text, "").letters)


@pytest.mark.parametrize("kind", ["race", "team"])
def test_a_room_has_no_voice_and_every_key(make, table, kind):
    made = make(spell=True, spell_only=True, read_aloud=True, young_readers=True)
    t = table()
    t.code = challenges.open_room(made, t.host, kind=kind, round_count=1, **t.when).code
    t.players = [t.join(name) for name in ("Ann", "Bo")]
    t.start()
    for game in Game.objects.all():
        board = board_for(game.player or t.players[0], game)
        assert (board.prompt, board.asks_spelling, board.has_few_keys) == ("", False, False)
        assert board.young_readers
    assert Game.objects.exists()


def test_every_option_is_copied_carried_to_a_game_and_filled_in_again(begin, player):
    ticks = [
        name
        for name, field in ChallengeForm().fields.items()
        if field.widget.input_type == "checkbox"
    ]
    begin(play_as="dictation", max_hints=-1, seconds=10, **dict.fromkeys(ticks, "on"))
    made, game = Challenge.objects.get(), Game.objects.get()
    no_options = {"id", "creator", "token", "code", "secret", "title", "closed"}
    fields = {field.name for field in made._meta.fields if not field.name.endswith("_at")}
    assert set(made.options) == fields - no_options
    assert challenges.copy(made, player, now=NOW).options == made.options
    assert made.game_options.items() <= game.options.items()
    again = ChallengeForm(ChallengeForm.initial_from(made))
    assert again.is_valid()
    assert again.choices("en") | {"language": "en"} == made.options | {"title": made.title}


def test_a_guess_does_not_fill_the_gap_in_a_read_aloud_words_clue(client, begin):
    url = begin("said - a word", read_aloud="on")
    Game.objects.update(clue="She said hello", clue_mode=Game.Clue.SHOWN)
    changes = client.post(url + "guess/", {"letter": "s", "seen": 0}, headers=HTMX)
    assert "data-only-changes" in changes.text
    assert "She … hello" in text_of(changes)
