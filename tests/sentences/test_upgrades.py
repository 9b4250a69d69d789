import json

import pytest
from django.core.management import call_command

from sentences import shipped
from sentences.models import Collection, Sentence
from tests.helpers import add_sentence


@pytest.fixture
def release(db, tmp_path):
    """Starts the site with these texts or fields, each in the collection named by its key."""

    def start(**entries):
        groups = sorted({key[0] for key in entries})
        rows = [("collection", {"key": g, "slug": g, "name": g}) for g in groups]
        for key, entry in entries.items():
            fields = {"text": entry} if isinstance(entry, str) else entry
            rows.append(("sentence", {"key": key, "collections": [[key[0]]], **fields}))
        path = tmp_path / "sentences.json"
        path.write_text(json.dumps([{"model": f"sentences.{m}", "fields": f} for m, f in rows]))
        return shipped.catch_up(path)

    return start


def test_an_upgrade_adds_the_new_and_leaves_what_curators_did(release):
    old = {"a1": "deleted one", "a2": "changed one", "b1": "lonely one"}
    assert release(**old) == (3, 0)
    Sentence.objects.get(key="a1").delete()
    Sentence.objects.filter(key="a2").update(text="curated one")
    Collection.objects.get(key="b").delete()
    add_sentence("Players were first!")

    new = {"a3": "brand new", "a4": "players were first", "b2": "unwanted one"}
    assert release(**old, **new) == (1, 0)
    assert release(**old, **new) == (0, 0)

    texts = set(Sentence.objects.values_list("text", flat=True))
    assert texts == {"curated one", "lonely one", "Players were first!", "brand new"}
    assert [collection.key for collection in Collection.objects.all()] == ["a"]


def library_now():
    return {
        sentence.key: (sentence.text, sentence.clue, sentence.familiarity)
        for sentence in Sentence.objects.all()
    }


def test_an_upgrade_corrects_text_clue_and_familiarity_again_and_again(release):
    release(a1="dull one", a2={"text": "Paris", "clue": "A town", "familiarity": 1}, a3="fine one")
    paris = {"text": "Paris", "clue": "A city", "familiarity": 3}

    assert release(a1="lively one", a2=paris, a3="fine one") == (0, 2)
    assert release(a1="livelier one", a2=paris, a3="finer one", a4="dull one") == (1, 2)

    assert library_now() == {
        "a1": ("livelier one", "", None),
        "a2": ("Paris", "A city", 3),
        "a3": ("finer one", "", None),
        "a4": ("dull one", "", None),
    }
    assert Sentence.objects.same_as("Livelier one!", "en").get().length == 11


@pytest.mark.parametrize(
    "touch",
    [
        lambda found: found.update(text="Dull one"),
        lambda found: found.update(clue="Mine"),
        lambda found: found.update(familiarity=2),
        lambda found: found.update(language="fr"),
        lambda found: found.update(state="unpublished"),
        lambda found: found.get().collections.create(name="Unit 4", slug="unit-4"),
        lambda found: found.get().collections.clear(),
        lambda found: found.delete(),
    ],
)
def test_no_upgrade_corrects_what_a_curator_has_touched(release, touch):
    release(a1="dull one")
    touch(Sentence.objects.filter(key="a1"))
    before = library_now()
    assert release(a1="lively one") == release(a1="livelier one") == (0, 0)
    assert library_now() == before


def test_a_curator_may_undo_a_correction(release):
    release(a1="dull one")
    release(a1="lively one")
    Sentence.objects.update(text="dull one")
    assert release(a1="lively one", a2="another") == (1, 0)
    assert release(a1="livelier one", a2="another") == (0, 0)


def test_a_correction_that_would_be_a_duplicate_waits_for_a_later_upgrade(release):
    release(a1="dull one", a2="dull two")
    add_sentence("Lively one!")
    assert release(a1="lively one", a2="lively two") == (0, 1)
    assert library_now()["a1"][0] == "dull one"
    assert release(a1="livelier one", a2="lively two") == (0, 1)


def test_a_correction_can_move_an_entry_but_not_into_a_deleted_collection(release):
    release(a1="first one", a2="second one", b1="third one")
    Collection.objects.get(key="b").delete()
    moved = {
        "a1": {"text": "first one", "collections": [["c"]]},
        "a2": {"text": "second one", "collections": [["b"]]},
    }
    assert release(**moved, b1="third one", c1="fourth one") == (1, 1)
    homes = dict(Sentence.objects.values_list("key", "collections__key"))
    assert homes == {"a1": "c", "a2": "a", "b1": None, "c1": "c"}


def test_a_correction_changes_no_game(release, start):
    release(a1={"text": "dull one", "clue": "Yawn"})
    game = start()
    assert release(a1={"text": "lively one", "clue": "Wow"}) == (0, 1)
    game.refresh_from_db()
    assert (game.text, game.clue) == ("dull one", "Yawn")


def test_a_start_with_the_same_fixture_is_one_query(release, django_assert_num_queries):
    release(a1="first one")
    with django_assert_num_queries(1):
        assert release(a1="first one") == (0, 0)


def test_an_entry_that_loaddata_has_reset_is_corrected_later(release, tmp_path, settings):
    release(a1="dull one")
    Sentence.objects.update(clue="Mine")
    settings.FIXTURE_DIRS = [tmp_path]
    path = shipped.fixture_path()
    path.write_text(path.read_text().replace("dull", "lively"))
    call_command("loaddata", "sentences", verbosity=0)
    assert release(a1="livelier one") == (0, 1)


def test_an_edit_that_came_by_a_dump_is_a_curators(release, tmp_path, settings):
    release(a1="dull one")
    settings.FIXTURE_DIRS = [tmp_path]
    dump = tmp_path / "dump.json"
    dump.write_text(shipped.fixture_path().read_text().replace("dull", "curated"))
    call_command("loaddata", dump, verbosity=0)
    assert release(a1="lively one") == (0, 0)
