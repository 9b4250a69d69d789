import json
import re
from collections import Counter
from typing import NamedTuple

import pytest
from django.core.management import call_command
from wordfreq import zipf_frequency

from games.play.services.selection import pool_for
from hangman_site.rules import (
    ADVERSARY,
    LEVELS,
    SENTENCE_GAME,
    WEEK,
    Familiarity,
    adaptive,
    check_text,
    fingerprint,
    runs,
)
from sentences import names, shipped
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


class Least(NamedTuple):
    sentences: int = 120
    words: int = 400
    for_a_level: int = 60


LEAST = {"en": Least(650, 1200, 300), "es": Least(), "fr": Least(), "de": Least()}


def home_of(entry):
    return COLLECTIONS[entry["collections"][0][0]]


def open_in(language, entries=WORDS):
    """Those that a newcomer can be given."""
    return [e for e in entries if e["language"] == language and not home_of(e).get("wins_needed")]


def count_fitting(level, words):
    return sum(level.words.admit(len(word["text"]), word["familiarity"]) for word in words)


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


def test_no_clue_holds_its_word():
    assert not [word for word in WORDS if word["text"].lower() in word["clue"].lower()]


@pytest.mark.parametrize("language", LEAST)
def test_a_language_has_enough_for_every_level_and_collection(language):
    sentences, words, least = open_in(language, SENTENCES), open_in(language), LEAST[language]
    assert len(sentences) >= least.sentences
    assert len(words) >= least.words
    assert len({home_of(word)["key"] for word in words}) >= 15
    for level in (level for level in LEVELS.values() if level.words):
        assert count_fitting(level, words) >= least.for_a_level, level.key
    homes = Counter(home_of(sentence)["key"] for sentence in sentences)
    assert [key for key in names.DESCRIPTIONS if homes[key] < 10] == []


@pytest.mark.parametrize("language", LEAST)
def test_every_weekday_has_half_a_year_of_puzzles(language):
    marked = [entry for entry in open_in(language, SENTENCES) if home_of(entry)["for_daily"]]
    lengths = [sum(map(str.isalpha, entry["text"])) for entry in marked]
    for weekday in WEEK:
        if weekday.level.words:
            assert count_fitting(weekday.level, open_in(language)) >= 26
        else:
            assert sum(length >= weekday.shortest for length in lengths) >= 26


@pytest.mark.parametrize("language", LEAST)
def test_the_adversary_has_room_to_dodge_and_no_rung_or_run_is_short_of_words(language):
    words = open_in(language)
    lengths = Counter(len(word["text"]) for word in words)
    for length in range(ADVERSARY.words.shortest, ADVERSARY.words.longest + 1):
        assert lengths[length] >= 30, length
    for level in [*adaptive.LADDER, *(runs.level_at(step, 5) for step in range(1, 30))]:
        assert count_fitting(level, words) >= 20, level.words


def test_every_name_and_description_is_in_the_catalogue_as_it_is_shipped():
    for table, part in [(names.NAMES, "name"), (names.DESCRIPTIONS, "description")]:
        written = {key: fields[part] for key, fields in COLLECTIONS.items() if part in fields}
        assert {key: str(words) for key, words in table.items()} == written


def test_every_sentence_leaves_letters_to_guess_and_is_short_enough_for_a_phone():
    for entry in SENTENCES:
        game = SENTENCE_GAME.start(entry["text"], entry["language"])
        assert len({cell.upper for cell in game.cells if game.is_hidden(cell)}) >= 4, entry
        assert len(entry["text"]) <= 42, entry


def test_a_question_has_its_mark():
    asks = re.compile(r"(Who|Why|Which|Where|How|Are|Is|Do|Does|Did|Can) ")
    questions = [
        entry["text"]
        for entry in SENTENCES
        if asks.match(entry["text"]) and entry["language"] == "en"
    ]
    assert questions
    assert [text for text in questions if not text.endswith("?")] == []


def test_every_familiarity_agrees_with_how_often_the_word_is_used():
    for word in WORDS:
        least, below = BANDS[word["familiarity"]]
        assert least <= zipf_frequency(word["text"], word["language"]) < below, word


@pytest.mark.parametrize("language", LEAST)
@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_every_category_has_words_for_a_level(level, language):
    own = [word for word in WORDS if word["language"] == language]
    fitting = Counter(
        home_of(word)["key"]
        for word in own
        if LEVELS[level].words.admit(len(word["text"]), word["familiarity"])
    )
    categories = {home_of(word)["key"] for word in own} - {"three-letters", "first-words"}
    if language != "en":  # Its locked categories are small, and a level gives way in them.
        categories &= {home_of(word)["key"] for word in open_in(language)}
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


def test_loaddata_resets_shipped_entries_and_touches_no_others(db, tmp_path, settings):
    # A few collections' worth, since Django's command saves one row at a time.
    entries = [e for e in ENTRIES if e["key"][:-4] in ("everyday", "animals")]
    rows = [row for row in ROWS if row["fields"] in entries or "slug" in row["fields"]]
    (tmp_path / "sentences.json").write_text(json.dumps(rows), encoding="utf-8")
    settings.FIXTURE_DIRS = [tmp_path]
    first = add_sentence("Mine came first", collection="Animals")
    shipped.add_new()
    assert Sentence.objects.count() == len(entries) + 1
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
    assert Sentence.objects.count() == len(entries) + 1
    assert shipped.add_new() == 0


def test_every_key_of_the_first_release_is_still_shipped():
    path = shipped.fixture_path().parent.parent / "sentences/migrations/first_release.json"
    assert set(json.loads(path.read_bytes())) <= {entry["key"] for entry in ENTRIES}
