import json
import re
from collections import Counter

import pytest
from django.core.management import call_command
from wordfreq import zipf_frequency

from games.play.services.selection import pool_for
from hangman_site.rules import LEVELS, SENTENCE_GAME, Familiarity, adaptive, check_text, fingerprint
from sentences import shipped
from sentences.models import Collection, Sentence
from tests.helpers import NOW, add_sentence

ROWS = json.loads(shipped.fixture_path().read_text(encoding="utf-8"))
ENTRIES = [row["fields"] for row in ROWS if row["model"] == "sentences.sentence"]
SENTENCES = [entry for entry in ENTRIES if "familiarity" not in entry]
WORDS = [entry for entry in ENTRIES if "familiarity" in entry]
COLLECTIONS = {
    row["fields"]["key"]: row["fields"] for row in ROWS if row["model"] == "sentences.collection"
}
#: The Zipf frequencies that a familiarity admits: from the first, and below the second.
BANDS = {
    Familiarity.RARE: (0, 3.5),
    Familiarity.BROADER: (2, 4.5),
    Familiarity.EVERYDAY: (2.3, 8),
}


def home_of(entry):
    return COLLECTIONS[entry["collections"][0][0]]


def test_the_fixture_is_large_and_has_permanent_keys():
    assert len(SENTENCES) >= 650
    assert len({entry["collections"][0][0] for entry in SENTENCES}) >= 8
    assert "anna has apples" in [entry["text"] for entry in SENTENCES]
    assert not any("pk" in row for row in ROWS)
    assert len({(row["model"], row["fields"]["key"]) for row in ROWS}) == len(ROWS)


def test_every_entry_keeps_the_rules_and_has_a_clue_that_keeps_the_secret():
    for entry in ENTRIES:
        short_words = home_of(entry).get("allow_short_words", False)
        check_text(entry["text"], entry["language"], allow_short_words=short_words)
        assert "_" in SENTENCE_GAME.start(entry["text"], entry["language"]).masked
        assert 0 < len(entry["clue"]) <= 200, entry
        words, clue = (set(re.findall(r"\w{4,}", entry[part].lower())) for part in ("text", "clue"))
        assert not words & clue, entry
    assert len({(fingerprint(e["text"], e["language"]), e["language"]) for e in ENTRIES}) == len(
        ENTRIES
    )


def test_there_are_words_for_every_level_in_four_languages():
    locked = {row["fields"]["key"] for row in ROWS if row["fields"].get("wins_needed")}
    words = [e for e in ENTRIES if "familiarity" in e and e["collections"][0][0] not in locked]
    english = [word for word in words if word["language"] == "en"]
    assert len(english) >= 1200
    assert len({word["collections"][0][0] for word in english}) >= 15
    assert not [word for word in words if word["text"].lower() in word["clue"].lower()]
    for language, least in {"en": 300, "es": 10, "fr": 10, "de": 10}.items():
        own = [word for word in words if word["language"] == language]
        assert len(own) >= 40
        for level in (level for level in LEVELS.values() if level.words):
            assert sum(level.words.admit(len(w["text"]), w["familiarity"]) for w in own) >= least


def test_every_sentence_leaves_letters_to_guess_and_is_short_enough_for_a_phone():
    for entry in SENTENCES:
        game = SENTENCE_GAME.start(entry["text"], entry["language"])
        assert len({cell.upper for cell in game.cells if game.is_hidden(cell)}) >= 4, entry
        assert len(entry["text"]) <= 42, entry


def test_a_question_has_its_mark():
    asks = re.compile(r"(Who|Why|Which|Where|How|Are|Is|Do|Does|Did|Can) ")
    questions = [entry["text"] for entry in SENTENCES if asks.match(entry["text"])]
    assert questions
    assert [text for text in questions if not text.endswith("?")] == []


def test_every_familiarity_agrees_with_how_often_the_word_is_used():
    for word in WORDS:
        least, below = BANDS[word["familiarity"]]
        assert least <= zipf_frequency(word["text"], word["language"]) < below, word


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_every_english_category_has_words_for_a_level(level):
    english = [word for word in WORDS if word["language"] == "en"]
    fitting = Counter(
        home_of(word)["key"]
        for word in english
        if LEVELS[level].words.admit(len(word["text"]), word["familiarity"])
    )
    categories = {home_of(word)["key"] for word in english} - {"three-letters", "first-words"}
    assert [category for category in categories if fitting[category] < 4] == []


def test_first_readers_get_their_words_at_easy_and_no_level_draws_three_letters(library):
    def lengths(level, slug=None):
        collection = Collection.objects.filter(slug=slug).first()
        return list(pool_for(level, collection, "en", now=NOW).values_list("length", flat=True))

    three, longer = (lengths(LEVELS["easy"], slug) for slug in ("three-letters", "first-words"))
    assert (set(three), set(longer)) == ({3}, {4, 5, 6})
    assert len(three) + len(longer) >= 150
    for level in [*LEVELS.values(), *adaptive.LADDER]:
        assert min(lengths(level)) > 3


def test_loaddata_resets_shipped_entries_and_touches_no_others(db):
    first = add_sentence("Mine came first", collection="Animals")
    shipped.add_new()
    assert Sentence.objects.count() == len(ENTRIES) + 1
    anna = Sentence.objects.get(text="anna has apples")
    anna.collections.add(first.collections.get())
    anna.text = "anna has pears"
    anna.save()
    owls = Sentence.objects.get(key="animals-001")
    owls.delete()
    twin = add_sentence(owls.text, clue="My own clue")

    call_command("loaddata", "sentences", verbosity=0)

    anna.refresh_from_db()
    assert (anna.text, anna.collections.count()) == ("anna has apples", 2)
    assert Sentence.objects.get(pk=first.pk).text == "Mine came first"
    assert Sentence.objects.get(text=owls.text).clue == twin.clue
    assert set(Collection.objects.get(slug="animals").sentences.all()) == {first, anna}
    assert Sentence.objects.count() == len(ENTRIES) + 1
    assert shipped.add_new() == 0


def test_every_key_of_the_first_release_is_still_shipped():
    path = shipped.fixture_path().parent.parent / "sentences/migrations/first_release.json"
    assert set(json.loads(path.read_bytes())) <= {entry["key"] for entry in ENTRIES}
