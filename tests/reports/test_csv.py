import csv
import io
import re

import pytest
from django.contrib import admin
from django.core.management import call_command
from django.test import Client
from django.utils import translation

from games.common.languages import browsers_language
from sentences import exporting
from sentences.models import Sentence
from tests.helpers import add_sentence


def rows_of(text, separator):
    assert text.startswith(exporting.BOM)
    return list(csv.reader(io.StringIO(text[1:]), delimiter=separator))


@pytest.mark.parametrize(
    ("language", "separator"), [("de-DE,de;q=0.9", ";"), ("fr", ";"), ("en-GB", ","), ("?", ",")]
)
def test_the_download_suits_the_browsers_language(client, url, link, language, separator):
    pupil, headers = Client(), {"Accept-Language": language}
    game = pupil.post(link, {"name": "Ann"}).url
    for answer in ("Zebbra", "Quoka"):
        pupil.post(game + "solve/", {"answer": answer})
    pupil.post(game + "give-up/")
    page = client.get(url + "report/", headers=headers).text
    offered, other = re.findall(r'href="(\?format=csv[^"]*)"', page)
    download = client.get(url + "report/" + offered.replace("&amp;", "&"), headers=headers)
    heading, row = rows_of(download.text, separator)
    with translation.override(browsers_language(language)):
        assert heading[7:] == [translation.gettext("Misspellings")]
    assert row[7] == {"zebra": "Zebbra", "quokka": "Quoka"}[row[1]]
    assert other != offered
    assert rows_of(client.get(url + "report/?format=csv", headers=headers).text, ",")[0] == heading
    assert rows_of(client.get(url + "report/?format=csv").text, ",")[0][7] == "Misspellings"


@pytest.mark.parametrize("opened_with", [",", ";"])
def test_a_semicolon_file_has_no_formula_however_it_is_cut(opened_with):
    text = "".join(exporting.spreadsheet_csv([["a", "=1", "b,=2", "c;=3", 'd,"@4']], ";"))
    (cells,) = rows_of(text, opened_with)
    assert [cell for cell in cells if cell.lstrip(' "').startswith(("=", "@"))] == []


def test_an_export_with_semicolons_imports_again(db, rf, tmp_path):
    add_sentence("-cold; very cold, -5 degrees", "Wet, +dry", clue="=one, =two; =three")
    add_sentence("schöne Grüße", language="de", state="pending")
    stored = Sentence.objects.order_by("pk").values_list(
        "text", "clue", "language", "state", "collections__name"
    )
    before = list(stored.all())
    library = admin.site.get_model_admin(Sentence)
    export = library.export_csv_with_semicolons(rf.post("/"), Sentence.objects.all())
    assert rows_of(export.text, ";")[0] == ["text", "clue", "collection", "language", "state"]
    (tmp_path / "export.csv").write_bytes(export.content)
    Sentence.objects.all().delete()
    call_command("import_sentences", tmp_path / "export.csv", stdout=io.StringIO())
    assert list(stored.all()) == before
