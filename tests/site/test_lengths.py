"""A text is stored with its ligatures written out, and its limit holds for that."""

import pytest

from games.models import Challenge, Entry
from sentences.models import Collection, Sentence

SENTENCE = {"text": "fine fish", "language": "en", "state": "published"}
ADMIN = "/admin/sentences/"


@pytest.mark.parametrize(
    ("path", "others", "field", "limit"),
    [
        ("/challenges/new/", {"entries": "zebra"}, "title", 80),
        ("/sentences/add/", SENTENCE, "clue", 200),
        ("/sentences/add/", {}, "text", 200),
        (ADMIN + "sentence/add/", SENTENCE, "clue", 200),
        (ADMIN + "sentence/add/", SENTENCE, "text", 200),
        (ADMIN + "collection/add/", {"slug": "fish", "wins_needed": 0}, "name", 60),
        (ADMIN + "sentence/import/", {"entries": "zebra"}, "collection", 60),
    ],
)
def test_one_that_grows_past_its_limit_is_refused_and_kept(
    admin_client, path, others, field, limit
):
    typed = "ﬁ" * (limit // 2) + "x"
    page = admin_client.post(path, {**others, field: typed}).text
    assert f"{limit + 1} characters" in page
    assert f'value="{typed}"' in page
    assert not any(model.objects.exists() for model in (Challenge, Collection, Sentence))


def test_one_that_grows_to_its_limit_is_stored(client, db):
    client.post("/challenges/new/", {"entries": "zebra", "title": "ﬁ" * 40})
    assert Challenge.objects.get().title == "fi" * 40


def test_a_corrected_clue_and_a_secrets_clue_are_held_to_it(client, anna):
    page = client.post("/challenges/new/", {"entries": "zebra"}).url
    entry, clue = Entry.objects.get().pk, "ﬁ" * 101
    fields = {f"text-{entry}": "zebra", f"clue-{entry}": clue}
    assert "202 characters" in client.post(page + "edit/", fields).text
    room = client.post("/rooms/new/", {"kind": "screen"}).url
    fields = {"secret": "zebra", "clue": clue}
    assert "202 characters" in client.post(room + "start/", fields, follow=True).text


def test_a_password_is_taken_as_typed(client, db):
    password = "ﬁ" * 128
    fields = {"username": "ann", "password1": password, "password2": password}
    assert client.post("/account/sign-up/", fields).status_code == 302
