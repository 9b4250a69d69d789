"""The catalogues are whole, current and compiled. `make_catalogues.py` mends what it can."""

import gettext
import re
from io import BytesIO
from itertools import product
from random import Random

import pytest
from babel.messages import Catalog
from django.utils import translation

from games.classes.services.roster_reader import read_roster
from games.common import names
from games.models import MAX_NAME_LENGTH
from games.rooms.services.seating import MAX_SEATS
from sentences.lists import Source

from .faults import faults_of
from .make_catalogues import compiled, marked_texts, po_file, read, translated_codes

every_language = pytest.mark.parametrize("code", translated_codes())


def texts_of(mo: bytes) -> dict:
    return gettext.GNUTranslations(BytesIO(mo))._catalog | {"": ""}


@every_language
def test_a_catalogue_is_current_compiled_and_whole(code):
    catalogue = read(code)
    listed = {(message.context, message.id) for message in catalogue if message.id}
    assert listed == {(message.context, message.id) for message in marked_texts()}
    assert not catalogue.obsolete
    assert texts_of(po_file(code).with_suffix(".mo").read_bytes()) == texts_of(compiled(catalogue))
    assert list(faults_of(catalogue)) == []


@every_language
def test_texts_that_the_site_takes_apart_keep_their_shape(code):
    with translation.override(code):
        assert len(translation.pgettext("the weekdays’ initials, from Monday", "MTWTFSS")) == 7
        assert translation.gettext("PL_Y").count("_") == 1
        yes = translation.pgettext("the small first letter of yes", "y")
        no = translation.pgettext("the small first letter of no", "n")
        for question, key in product(["Play it now? (y/N) ", "Next word? (Y/n) "], [yes, no]):
            assert key in translation.gettext(question).casefold().rpartition("(")[2]
        taken = set()
        for _ in range(MAX_SEATS):
            name = names.friendly_name(taken, Random(1))
            assert len(name) <= MAX_NAME_LENGTH
            taken.add(names.name_key(name))


@every_language
def test_a_roster_can_be_headed_as_its_refusal_says(code):
    with translation.override(code):
        advice = translation.gettext(
            "Several columns could hold the names, as in “%(row)s”. Put one name on each "
            "line, or head the columns “First name” and “Last name”."
        )
    *_row, first, last = re.findall(r"[“„«]\s?(.+?)\s?[”“»]", advice)
    names, _doubt = read_roster(Source(f"No,{first},{last}\n1,Ana,Ruiz\n2,Ben,Cole"))
    assert names == ["Ana Ruiz", "Ben Cole"]


MISSES = ("%(count)d miss", "%(count)d misses")
PLURAL = {"de": "!=", "fr": ">"}


@pytest.mark.parametrize(
    ("code", "english", "translated", "fault"),
    [
        ("de", "Play", "Spielen", ""),
        ("de", "Play", "", "missing"),
        ("de", MISSES, ("ein Fehler", ""), "missing"),
        ("de", MISSES, ("ein Fehler", "%(count)d Fehler"), ""),
        ("de", MISSES, ("ein Fehler", "Fehler"), "changed placeholder"),
        ("fr", MISSES, ("une erreur", "%(count)d erreurs"), "changed placeholder"),
        ("de", ("%d miss", "%d misses"), ("ein Fehler", "%d Fehler"), "changed placeholder"),
        ("de", "No %(letter)s.", "Kein %(buchstabe)s.", "changed placeholder"),
        ("de", "%s of %d", "%d von %s", "changed placeholder"),
        ("de", "%(score)s%%", "%(score)s %", "changed placeholder"),
        ("de", "<b>Due</b>", "<b>Fällig<b>", "changed tag"),
        ("de", "Type /menu.", "Tippe /menü.", "changed command"),
        ("de", "Press “Go”", 'Drücke "Los"', "straight quotation mark"),
    ],
)
def test_each_kind_of_fault_is_found(code, english, translated, fault):
    catalogue = Catalog(code)
    catalogue.mime_headers = [("Plural-Forms", f"nplurals=2; plural=(n {PLURAL[code]} 1);")]
    catalogue.add(english, translated)
    assert "".join(line.partition(":")[0] for line in faults_of(catalogue)) == fault


def test_a_fuzzy_translation_is_a_fault():
    catalogue = Catalog("de")
    catalogue.add("Play", "Spielen", flags=["fuzzy"])
    assert list(faults_of(catalogue)) == ["fuzzy: 'Play'"]
