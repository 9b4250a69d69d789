from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.models import DailyPuzzle, Game, Puzzle
from hangman_site.rules import (
    ADVERSARY,
    Action,
    Hangman,
    Move,
    Result,
    Setup,
    Status,
    Words,
    adversary,
)
from sentences.models import Collection, Sentence
from tests.helpers import HTMX, NOW, add_sentence, board_of, letters_of, text_of

RHYMES = ["bell", "sell", "tell", "well", "yell", "fell"]


@pytest.fixture
def rhymes(db):
    return [add_sentence(w, "Rhymes", familiarity=3, clue=f"Clue {w[0]}") for w in RHYMES]


def guess_all(play, game, letters):
    for letter in letters:
        game = play(game, Action.GUESS, letter).game
    return game


def test_it_dodges_until_one_word_is_left(rhymes, start, play):
    game = guess_all(play, start(ADVERSARY), "elbstwy")
    assert (game.replay().masked, game.misses, game.text) == ("_ELL", 5, "fell")
    assert [dodge["left"] for dodge in game.dodges] == [6, 6, 5, 4, 3, 2, 1]
    assert play(game, Action.GUESS, "f").result is Result.CORRECT
    stored = Game.objects.get()
    assert (stored.status, stored.clue, stored.sentence.text) == (Status.WON, "Clue f", "fell")
    assert stored.replay().secret == "FELL"


def test_a_whole_answer_is_wrong_while_it_can_be_dodged_and_stays_wrong(rhymes, start, play):
    game, tried = start(ADVERSARY), []
    while (outcome := play(game, Action.SOLVE, game.text)).result is Result.INCORRECT:
        tried.append(game.text)
        game = outcome.game
    assert sorted([*tried, game.text]) == sorted(RHYMES)
    assert (outcome.game.status, outcome.game.misses) == (Status.WON, 5)


def test_a_resend_a_repeat_and_a_slip_change_no_word(rhymes, start, play):
    game = play(start(ADVERSARY), Action.GUESS, "b").game
    (
        play(game, Action.GUESS, "b", seen=0),
        play(game, Action.GUESS, "b"),
        play(game, Action.GUESS, "7"),
    )
    assert play(game, Action.CLUE).result is play(game, Action.HINT).result is Result.INVALID
    assert (Game.objects.get().text, len(Game.objects.get().dodges)) == (game.text, 1)


def test_a_line_of_guesses_that_won_does_not_win_for_ever(library, start, play):
    def line_wins(line):
        return guess_all(play, start(roomy), line).status == Status.WON

    roomy = replace(ADVERSARY, words=Words(4, 4), setup=Setup(26, max_hints=0))
    first = guess_all(play, start(roomy), "etaoinshrdlcumwfgypbvkjxqz")
    assert first.status == Status.WON
    assert not all(line_wins([letter for _, letter in first.moves]) for _ in range(5))


def test_it_avoids_the_words_that_the_player_has_met(rhymes, start, play):
    ends = [guess_all(play, start(ADVERSARY), "elbstwyf") for _ in range(12)]
    assert sorted(game.text for game in ends[:6]) == sorted(RHYMES)
    assert len({game.text for game in ends[6:9]}) == 3


def test_it_keeps_to_words_that_the_player_could_be_given(db, start, play):
    add_sentence("bell", familiarity=3)
    add_sentence("sell", familiarity=3, state="pending")
    add_sentence("hell", familiarity=3, language="de")
    add_sentence("tell", "Locked", familiarity=3)
    Collection.objects.update(wins_needed=3)
    daily = Puzzle.of(add_sentence("well", familiarity=3))
    DailyPuzzle.objects.create(day=NOW.date(), **daily._asdict())
    assert play(start(ADVERSARY), Action.SOLVE, "bell").result is Result.CORRECT


def test_a_game_outlives_its_words(rhymes, start, play):
    game = guess_all(play, start(ADVERSARY), "el")
    Sentence.objects.all().delete()
    assert play(game, Action.GUESS, game.text[0]).game.status == Status.WON


def test_the_page_says_that_it_dodges_and_gives_no_word_away(client, rhymes):
    url = client.post("/games/new/", {"mode": "adversary"}).url
    pages = [client.get(url)]
    assert "It keeps changing its word" in text_of(pages[0])
    for seen, letter in enumerate("bs"):
        pages += [client.post(url + "guess/", {"letter": letter, "seen": seen}, headers=HTMX)]
    pages += [client.get(path) for path in (url, "/", "/stats/")]
    assert board_of(pages[3])["masked"] == "____"
    for page in pages:
        assert "Clue " not in text_of(page)
        assert not any(word in letters_of(page) for word in ("WELL", "YELL", "FELL"))


def test_the_review_shows_each_dodge(client, rhymes):
    url = client.post("/games/new/", {"mode": "adversary"}).url
    first = Game.objects.get().text
    client.post(url + "guess/", {"letter": "e"})
    client.post(url + "solve/", {"answer": first})
    assert client.get(url + "review/").status_code == 404
    client.post(url + "give-up/")
    said, last = text_of(client.get(url + "review/")), Game.objects.get().text
    assert f"stayed with “{first}”. 6 of its 6 words were left." in said
    assert f"slipped from “{first}” to “{last}”. 5 of its 6 words were left." in said


WORDS = st.text("abcé -", min_size=3, max_size=4).map(lambda text: f"a{text}b".replace("  ", "-c"))
MOVES = st.one_of(
    st.builds(Move, st.just(Action.GUESS), st.sampled_from("ABCEX")),
    st.builds(Move, st.just(Action.SOLVE), WORDS),
)


@given(
    st.lists(WORDS, min_size=1, max_size=12),
    st.lists(MOVES, max_size=8),
    st.randoms(use_true_random=False),
)
def test_it_never_contradicts_a_board_that_it_has_shown(words, moves, random):
    word, game = words[0], Hangman(words[0], 9)
    for move in moves:
        if game.in_progress:
            word = adversary.dodge(game, word, move, words, words[::2], random).after
            swapped = Hangman(word, 9).replay(game.moves)
            assert (swapped.turns, swapped.masked) == (game.turns, game.masked)
            game = swapped.replay([move])
