from dataclasses import replace

import pytest

from games.daily import services as daily
from games.daily.services.puzzles import pool_for_day
from games.models import DailyPuzzle, Puzzle
from hangman_site.rules import SENTENCE, SENTENCE_GAME, WEEK, week
from sentences.models import Collection, Sentence
from tests.helpers import NOW, add_sentence, board_of, text_of

from .conftest import ADMIN, MONDAY, SATURDAY, SUNDAY, TEXTS, TODAY, days

RULES = [
    "A sentence from its first and last letters, with 7 misses.",
    "A sentence from its first letters, with 7 misses.",
    "A sentence from a blank board, with 4 misses.",
    "A word from a blank board, with 4 misses.",
    "A word from a blank board, with 6 misses and no clue.",
    "A word from a blank board, with 6 misses and no clue.",
    "A sentence from a blank board, with 7 misses.",
]


def add_words(name, texts, language="en", **options):
    for text in texts.split():
        add_sentence(text, name, familiarity=2, language=language, clue="A nudge")
    Collection.objects.filter(name=name).update(is_word_list=True, **options)


def drawn_from(day):
    return set(pool_for_day(day, NOW).values_list("text", flat=True))


def test_each_day_of_the_shipped_week_says_its_rules_and_plays_by_them(library, client, clock):
    for number, rules in enumerate(RULES):
        clock(NOW + (MONDAY + days(number) - TODAY))
        assert rules in text_of(client.get("/daily/"))
        assert DailyPuzzle.objects.count() == number
        page = client.post("/daily/", follow=True)
        level, chosen = WEEK[number].level, DailyPuzzle.objects.latest("day")
        assert rules in text_of(page)
        assert board_of(page)["masked"] == level.setup.start(chosen.text, "en").masked
        assert board_of(page)["remaining"] == str(level.setup.max_misses)
        assert ("Show the clue" in page.text) == level.offers_clue
        if level.words:
            assert level.words.admit(chosen.sentence.length, chosen.sentence.familiarity)
        assert chosen.sentence.length >= WEEK[number].shortest
    assert WEEK[0].level is SENTENCE


def test_the_shipped_library_has_two_years_of_every_weekday(library):
    assert min(len(drawn_from(MONDAY + days(n))) for n in range(7)) >= 2 * 52


def test_a_day_keeps_its_rules_when_the_week_changes(begin, other_player, monkeypatch):
    first = begin(TODAY)
    monkeypatch.setattr(week, "WEEK", WEEK[:1] * 7)
    second = begin(TODAY, who=other_player)
    assert (second.setup, second.base_points) == (first.setup, first.base_points)
    assert not second.offers_clue
    assert begin(SATURDAY).setup == SENTENCE_GAME


def test_a_day_that_was_set_by_the_first_release_is_played_as_it_was_then(begin):
    sentence = Sentence.objects.get(text=TEXTS[0])
    DailyPuzzle.objects.create(day=SATURDAY, **Puzzle.of(sentence)._asdict())
    assert daily.rules_in_words(daily.level_for(SATURDAY, NOW)) == RULES[0]
    game = begin(SATURDAY)
    assert (game.setup, game.base_points, game.early_points) == (SENTENCE_GAME, 80, 0)


def test_without_words_a_hard_day_is_a_blank_sentence_and_says_so(client):
    rules = "A sentence from a blank board, with 6 misses and no clue."
    assert rules in text_of(client.get("/daily/"))
    assert rules in text_of(client.post("/daily/", follow=True))


def test_a_hard_day_takes_other_words_and_then_sentences_before_it_repeats(try_day):
    add_words("Words", "fox harpsichord")
    drawn = [try_day(SATURDAY + days(7 * n)).text for n in range(3)]
    assert drawn[:2] == ["fox", "harpsichord"]
    assert drawn[2] in TEXTS
    assert try_day(SATURDAY + days(7 * 53)).text == "fox"


def test_open_word_lists_lend_their_words_until_one_is_marked():
    add_words("Open", "fox")
    add_words("Locked", "orc", wins_needed=3)
    add_words("French", "chat", "fr")
    assert drawn_from(SATURDAY) == {"fox"}
    add_words("Ours", "yak", for_daily=True)
    assert (drawn_from(SATURDAY), drawn_from(MONDAY), drawn_from(SUNDAY)) == (
        {"yak"},
        set(TEXTS),
        set(TEXTS),
    )


def test_with_only_words_marked_monday_has_a_word(begin):
    Collection.objects.update(for_daily=False)
    add_words("Ours", "zebra", for_daily=True)
    assert [begin(MONDAY + days(n)).replay().masked for n in (0, 7)] == ["Z___A"] * 2
    assert daily.rules_in_words(daily.level_for(MONDAY, NOW)).startswith("A word from its first")


@pytest.mark.parametrize(("rules_of", "masked"), [("", "_____ _____"), ("0", "N___R D___Y")])
def test_a_scheduled_sentence_has_its_weekdays_rules_or_those_chosen(
    curator, begin, rules_of, masked
):
    sentence = Sentence.objects.get(text="never daily")
    curator.post(ADMIN + "add/", {"day": SATURDAY, "sentence": sentence.pk, "rules_of": rules_of})
    chosen = DailyPuzzle.objects.get()
    assert f'value="{rules_of}" selected' in curator.get(f"{ADMIN}{chosen.pk}/change/").text
    assert "A sentence from" in curator.get(ADMIN).text
    assert begin(SATURDAY).replay().masked == masked


def test_rules_that_are_not_offered_are_refused(curator):
    choice = {"day": SATURDAY, "sentence": Sentence.objects.first().pk, "rules_of": "7"}
    assert "Select a valid choice" in curator.post(ADMIN + "add/", choice).text


def test_scheduling_a_day_anew_forgets_its_par():
    chosen = DailyPuzzle(day=MONDAY, par=3)
    daily.lock_days()
    daily.schedule(chosen, Sentence.objects.first(), replace(SENTENCE, points=5))
    chosen.refresh_from_db()
    assert (chosen.par, chosen.level) == (None, replace(SENTENCE, points=5))
