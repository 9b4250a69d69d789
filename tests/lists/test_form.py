import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.template.loader import render_to_string

from games.challenges.forms import ChallengeListForm
from sentences.lists import Limits
from sentences.lists.web.forms import ListForm
from tests.helpers import text_of

from .helpers import LIMITS, PAIRS, pairs, texts, workbook


def post(file=None, for_challenge=True, **data):
    files = {"file": SimpleUploadedFile("words.xlsx", file)} if file is not None else None
    form = (ChallengeListForm if for_challenge else ListForm)(data, files, limits=LIMITS)
    form.is_valid()
    return form


def page(form):
    parts = ["lists/fields.html", "lists/preview.html"]
    return "".join(render_to_string(part, {"list_form": form}) for part in parts)


def test_an_empty_form_has_no_preview_and_states_its_limits():
    html = page(ListForm(limits=LIMITS, initial={"entries": "cat"}))
    assert "preview" not in html
    assert all(part in html for part in ["up to 200", "100 KB", "cat</textarea>"])


def test_a_plain_paste_is_ready_at_once_for_a_challenge_alone():
    assert post(entries="an ox\ncat - it purrs").ready
    assert not post(entries="cat", for_challenge=False).ready
    assert not post(entries="cat", previewed="1").ready


@pytest.mark.parametrize("entries", ["cat\n123", "cat\nCat", "gray/grey\ncat"])
def test_anything_else_waits_for_a_confirmation_of_that_very_reading(entries):
    shown = post(entries=entries)
    assert not shown.ready
    assert post(entries=entries, confirm=shown.digest).ready
    edited = post(entries=entries + "\ndog", confirm=shown.digest, previewed="1")
    assert not edited.ready
    assert "has changed" in page(edited)


def test_a_list_without_entries_is_never_ready():
    assert not post(entries="123", confirm=post(entries="123").digest).ready


def test_one_click_picks_a_language_or_allows_short_words():
    assert 'value="language=he"' in page(post(entries="שלום"))
    picked = post(entries="שלום", language="en", choose="language=he")
    assert (picked.reading.language, texts(picked.reading)) == ("he", ["שלום"])
    assert '<option value="he" selected>' in page(picked)
    assert texts(post(entries="ox", for_challenge=False, choose="allow_short_words=on").reading)


@pytest.mark.parametrize("for_challenge", [True, False])
def test_one_click_plays_the_other_column_in_its_language(for_challenge):
    data = {"entries": "cat;кошка\ndog;собака", "language": "en", "for_challenge": for_challenge}
    shown = post(**data)
    assert not shown.ready
    button = re.search(r'value="([^"]+)">Play “кошка” in Russian', page(shown))
    picked = post(**data, previewed="1", choose=unescape(button[1]))
    assert (picked.reading.language, pairs(picked.reading)[0]) == ("ru", ("кошка", "cat"))
    assert post(**data, previewed="1", confirm=shown.digest).ready


def test_a_post_of_the_entries_alone_is_not_asked_for_their_language():
    assert post(entries="cat;кошка\ndog;собака").ready


def test_a_file_outlives_the_preview_in_the_page():
    shown = post(workbook(PAIRS), language="de")
    assert not shown.ready
    assert shown.upload_token in page(shown)
    confirmed = post(parcel=shown.upload_token, language="de", confirm=shown.digest)
    assert confirmed.ready
    assert pairs(confirmed.reading) == PAIRS


def test_a_file_that_comes_back_cut_or_to_a_page_with_lower_limits_is_refused():
    token = post(b"cat\ndog").upload_token
    assert "Choose it again" in page(post(parcel=token[:-8]))
    assert "too large" in page(ListForm({"parcel": token}, limits=Limits(5, 200)))


def test_neither_a_file_nor_a_paste_is_dropped_for_the_other():
    both = post(b"dog", entries="cat")
    assert "cat</textarea>" in page(both)
    assert both.errors
    assert texts(post(parcel=both.upload_token).reading) == ["dog"]
    assert texts(post(parcel=both.upload_token, entries="cat", remove_file="on").reading) == ["cat"]


def test_a_choice_that_no_longer_fits_gives_way():
    assert texts(post(entries="cat\ndog", text_column="2", sheet="x").reading) == ["cat", "dog"]
    assert texts(post(b"cat;Katze\ndog;Hund", text_column="2").reading) == ["cat", "dog"]
    assert "undone" in page(post(entries="a b c\n" * 100, separator="words"))


def test_the_preview_shows_the_entries_and_counts_the_rest():
    words = [a + b for a in "abcde" for b in "abc"]
    said = text_of(page(post(entries="\n".join(["Unit 1", *words, "aa", "12"]))))
    for part in ["15 entries", "9 more entries", "1 row is refused", "Line 18", "1 duplicate"]:
        assert part in said


def test_an_export_brings_its_language_to_a_challenge():
    reading = post(entries="text,clue,collection,language,state\nкот,,,ru,\ncat,,,de,").reading
    assert (reading.language, texts(reading), len(reading.refused)) == ("ru", ["кот"], 1)


@pytest.mark.parametrize(
    "data",
    [
        {"entries": " "},
        {"entries": "a\0b"},
        {"entries": "cat", "language": "xx"},
        {"entries": "cat", "choose": "language=xx"},
        {"file": b""},
        {"file": b"x" * 100_001},
        {"parcel": "ä!"},
    ],
    ids=lambda data: "-".join(data),
)
def test_bad_input_gets_a_message(data):
    form = post(**data)
    assert (form.ready, form.reading) == (False, None)
    assert 'role="alert"' in page(form)
