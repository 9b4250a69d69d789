from collections import Counter
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError

from sentences.models import Collection, Sentence, SentenceQuerySet
from tests.helpers import add_sentence

pytestmark = pytest.mark.django_db


def test_the_database_refuses_a_duplicate_in_the_same_language_only(anna):
    add_sentence("anna has apples", language="de")
    assert list(Sentence.objects.same_as("ANNA has, apples", "en")) == [anna]
    with pytest.raises(IntegrityError):
        add_sentence("Anna  has apples!")


def test_only_what_is_published_is_playable(anna):
    add_sentence("not yet out", collection="Drafts", state="pending")
    assert list(Sentence.objects.published()) == [anna]
    assert [collection.name for collection in Collection.objects.playable()] == ["Everyday"]


def test_rows_are_found_by_key_and_collections_by_name_or_slug(anna):
    found = Collection.objects.create(name="Été Chaud", slug="summer")
    assert Sentence.objects.get_by_natural_key(*anna.natural_key()) == anna
    assert [Collection.objects.named(n) for n in ("ÉTÉ chaud", "summer", "x")] == [
        found,
        found,
        None,
    ]


def test_a_draw_is_even_however_the_lots_fell(random):
    assert Sentence.objects.draw(random) is None
    for lot, text in enumerate(["one", "two", "three"]):
        add_sentence(text, lot=lot)
    counts = Counter(Sentence.objects.draw(random).text for _ in range(300))
    assert len(counts) == 3
    assert min(counts.values()) > 70


def export(*arguments):
    output = StringIO()
    call_command("export_sentences", *arguments, stdout=output)
    return output.getvalue()


def test_export_writes_the_published_entries_as_written(anna):
    add_sentence("Schöne Grüße!", language="de", collection="Deutsch")
    add_sentence("not yet out", state="pending")
    assert export() == "anna has apples\nSchöne Grüße!\n"
    assert export("--collection", "deutsch") == "Schöne Grüße!\n"
    with pytest.raises(CommandError, match="no collection called"):
        export("--collection", "Nope")


@pytest.mark.parametrize("large", [0, 2000])
def test_a_collections_entries_are_the_same_at_any_size(anna, monkeypatch, large):
    monkeypatch.setattr(SentenceQuerySet, "LARGE", large)
    add_sentence("somewhere else", "Other")
    assert list(Sentence.objects.within(anna.collections.get())) == [anna]
