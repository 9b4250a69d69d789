import io
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from types import SimpleNamespace

import pytest
import wordfreq

from hangman_site.rules import ALPHABETS, Hangman, Refusal, Setup
from hangman_site.rules.solver import Solver
from sentences import lexicon
from sentences.lexicon import building, frequencies, store

#: A very common word of each language, with a letter that wordfreq or the keyboard changes.
COMMON = {
    "ar": "أَيْضًا",
    "da": "også",
    "de": "große",
    "el": "ένας",
    "en": "Don’t",
    "es": "años",
    "fa": "يك",
    "fr": "être",
    "he": "שָׁלוֹם",
    "it": "perché",
    "nl": "één",
    "pl": "może",
    "pt": "não",
    "ro": "aceeaşi",
    "ru": "ещё",
    "sv": "också",
    "tr": "İÇİN",
    "uk": "її",
}
WORDS = {"en": [("bell", 1e-5)], "fr": [("cloche", 1e-6)]}


def builders():
    return [thread for thread in threading.enumerate() if thread.name == "lexicon"]


def wait_for_builders():
    for thread in builders():
        thread.join()


@pytest.fixture
def new_site(settings, tmp_path, monkeypatch):
    """A site without indexes. A build waits for `go`, is noted in `builds`, and has one word."""
    wait_for_builders()
    site = SimpleNamespace(builds=[], go=threading.Event(), folder=tmp_path / "lexicon")

    def run(command, **options):
        site.builds.append(command[-2:])
        site.go.wait()
        return SimpleNamespace(returncode=0, stdout=building.contents_of(*command[-2:]))

    site.go.set()
    settings.LEXICON_DIR = site.folder
    monkeypatch.setattr(store, "subprocess", SimpleNamespace(**vars(subprocess) | {"run": run}))
    monkeypatch.setattr(building, "words_of", lambda language, *_: WORDS.get(language, []))
    monkeypatch.setattr(lexicon, "_solvers", {})
    yield site
    site.go.set()
    wait_for_builders()


@pytest.mark.parametrize("language", ALPHABETS)
def test_wordfreqs_spelling_is_matched_in_every_language(language):
    words = list(islice(building.words_of(language, "small"), 600))
    wordfreq.get_frequency_list.cache_clear()
    table = io.BytesIO(frequencies.table_of({language: words}))
    assert frequencies.look_up(table, COMMON[language], language) > 5
    solver = Solver(language, building.with_sharp_s(words) if language == "de" else words)
    game = Hangman(COMMON[language], language=language)
    game.solve(COMMON[language])
    assert solver.odds(game).fitting == 1


def test_german_words_get_their_sharp_s_back():
    sharp = ["straße", "fußball", "weiß", "größer", "draußen", "außer", "spaß", "süß", "maßnahme"]
    plain = ["wasser", "müssen", "aussehen", "klasse", "dass", "massiv", "fluss"]
    words = [(word.casefold(), 1) for word in sharp + plain]
    assert [word for word, share in building.with_sharp_s(words) if share > 0.5] == sharp + plain


def test_the_english_solver_knows_english():
    solver = lexicon.solver_for("en")
    assert lexicon.ready_solver("en") is solver
    assert solver.par("The children couldn't remember yesterday's weather", Setup()) <= 1
    assert solver.par("elephant", Setup()) < 3 < solver.par("jazz", Setup())


@pytest.mark.parametrize("word", ["the", "Paris", "don’t", "lyre", "harpsichord", "qzxqzx", "?"])
def test_zipf_agrees_with_wordfreq(word):
    assert lexicon.zipf(word, "en") == pytest.approx(wordfreq.zipf_frequency(word, "en"), abs=0.05)


def test_several_words_are_as_common_as_the_rarest():
    words = [("l", 1e-2), ("eau", 1e-4), ("de", 1e-2), ("vie", 1e-3)]
    table = frequencies.table_of({"fr": words})
    texts = ["l’eau", "Eau-de-vie !", "de la", "dé", ""]
    assert [frequencies.look_up(io.BytesIO(table), t, "fr") for t in texts] == [5, 5, 0, 0, 0]


@pytest.mark.parametrize("language", ALPHABETS)
def test_common_words_are_known_without_a_build(new_site, language):
    word = COMMON[language]
    expected = wordfreq.zipf_frequency(word, language, "small")
    wordfreq.get_frequency_dict.cache_clear()
    wordfreq.get_frequency_list.cache_clear()
    assert lexicon.zipf(word, language, common_only=True) == pytest.approx(expected, abs=0.05)
    assert lexicon.zipf(f"{word} qzxqzx", language, common_only=True) == 0
    assert (expected > 5, new_site.builds) == (True, [])


def test_a_word_that_is_as_common_abroad_counts_as_a_name(monkeypatch):
    monkeypatch.setattr(building, "words_of", lambda language: [("smith", 1.0), ("the", 0.001)])
    words = [("smith", 1.0), ("the", 1.0), ("bell", 1.0)]
    assert dict(building.with_rarer_names(words, "en")) == {"smith": 0.1, "the": 1, "bell": 1}


def test_a_builder_that_fails_says_why_and_leaves_no_file(settings, tmp_path):
    settings.LEXICON_DIR = tmp_path
    with pytest.raises(ChildProcessError, match="no keyboard"):
        store.build(store.FREQUENCIES, "zu")
    assert not store.path_of(store.FREQUENCIES, "zu").exists()


def test_ready_solver_does_not_wait_for_the_one_build(new_site):
    new_site.go.clear()
    assert [lexicon.ready_solver("en") for _ in range(3)] == [None] * 3
    new_site.go.set()
    wait_for_builders()
    assert lexicon.ready_solver("en").par("bell", Setup()) == 0
    assert new_site.builds == [["index", "en"]]


def test_a_worker_keeps_only_the_languages_used_last(new_site, monkeypatch):
    monkeypatch.setattr(lexicon, "MOST_LOADED", 2)
    english, french, *_ = [lexicon.solver_for(code) for code in ["en", "fr", "en", "de"]]
    assert lexicon.ready_solver("en") is english
    assert lexicon.ready_solver("fr") not in (None, french)
    assert len(new_site.builds) == 3


def test_of_many_workers_one_builds(new_site):
    with ThreadPoolExecutor(4) as workers:
        list(workers.map(store.build, ["index"] * 4, ["en"] * 4))
    assert new_site.builds == [["index", "en"]]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"\xff"]
)
def test_a_damaged_file_is_built_again(new_site, damage):
    lexicon.solver_for("en"), lexicon.zipf("bell", "en")
    for path in new_site.folder.glob("en.*"):
        path.write_bytes(damage(path.read_bytes()))
    lexicon._solvers.clear()
    store._sound.clear()
    assert lexicon.solver_for("en").par("bell", Setup()) == 0
    assert lexicon.zipf("bell", "en") == 4
    assert len(new_site.builds) == 4


def test_an_index_is_kept_until_the_code_changes(new_site, monkeypatch):
    for makers, builds in [(b"old", 1), (b"old", 1), (b"new", 2)]:
        monkeypatch.setattr(store, "_makers", lambda makers=makers: makers)
        lexicon._solvers.clear()
        lexicon.solver_for("en")
        assert len(new_site.builds) == builds


def test_what_a_killed_build_left_is_removed(new_site):
    new_site.folder.mkdir()
    (draft := new_site.folder / ".de.index.x1y2").write_bytes(b"half")
    lexicon.solver_for("en")
    assert not draft.exists()


def test_a_build_that_fails_is_logged_and_tried_again(new_site, monkeypatch, caplog):
    monkeypatch.setattr(lexicon, "RETRY_AFTER", 0)
    new_site.folder.write_text("A file is in the folder's way.")
    assert lexicon.ready_solver("en") is None
    wait_for_builders()
    assert "Cannot build the index of en" in caplog.text
    new_site.folder.unlink()
    lexicon.prepare("en")
    wait_for_builders()
    assert lexicon.ready_solver("en")


@pytest.mark.parametrize("ask", [lexicon.solver_for, lexicon.ready_solver, lexicon.prepare])
def test_an_unknown_language_is_refused(ask):
    with pytest.raises(Refusal):
        ask("../xx")


def test_a_caller_who_cannot_wait_gets_the_solver_once_a_thread_has_loaded_it(new_site):
    new_site.go.clear()
    assert [lexicon.loaded_solver("fr") for _ in range(3)] == [None] * 3
    new_site.go.set()
    for _ in ("the build is started", "it ends"):
        wait_for_builders()
    assert lexicon.loaded_solver("fr") is None
    wait_for_builders()
    assert (lexicon.loaded_solver("fr").language, new_site.builds) == ("fr", [["index", "fr"]])
