"""Importing and exporting: the services, the commands and the admin."""

import io
import re

import pytest
from django.contrib.auth.models import Permission
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sentences import exporting, importing, shipped
from sentences.importing import import_entries
from sentences.lists import CURATOR_LIMITS
from sentences.models import Collection, Sentence
from sentences.staging import SentenceRow
from tests.helpers import add_sentence, queries, text_of

from .helpers import read

pytestmark = pytest.mark.django_db
LIST = "/admin/sentences/sentence/"


def run(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output, stderr=output)
    return output.getvalue()


@pytest.fixture
def import_file(tmp_path):
    def import_file(content, *flags):
        path = tmp_path / "list.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return run("import_sentences", str(path), *flags)

    return import_file


def entries(text):
    return read(text, language="en").entries


def library():
    return set(
        Sentence.objects.values_list("text", "clue", "collections__name", "language", "state")
    )


def test_a_known_sentence_joins_the_collection_and_is_otherwise_unchanged():
    add_sentence("cat", "Old", clue="purrs", state="unpublished")
    outcome = import_entries(entries("CAT;new\ndog;barks"), "Pets")
    assert (outcome.added, outcome.known, outcome.joined) == (1, 1, 1)
    assert ("cat", "purrs", "Pets", "en", "unpublished") in (before := library())
    again = import_entries(entries("CAT;new\ndog;barks"), "pets")
    assert again.summary() == (
        "0 new sentences. 2 are in the library already. "
        "1 row differs from the library, which keeps its own."
    )
    assert library() == before


def test_what_is_inserted_is_what_saving_would_derive():
    import_entries(entries("Café  au lait, 2!"))
    shipped = Sentence(text="by hand")
    shipped.derive()
    importing.insert([(shipped, [])])
    rows = Sentence.objects.order_by("pk").values_list("fingerprint", "length")
    assert list(rows) == [("CAFÉ AU LAIT", 10), ("BY HAND", 6)]


def test_a_clash_with_a_sentence_added_meanwhile_saves_nothing():
    with pytest.raises(ValidationError, match="Nothing was imported"):
        import_entries(entries("cat\ndog"), "Pets", progress=lambda *counts: add_sentence("dog"))
    assert library() == {("dog", "", None, "en", "published")}
    assert not Collection.objects.exists()
    assert import_entries(entries("cat\ndog"), "Pets").added == 1


def test_the_transaction_only_copies_rows_that_are_ready(monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 1)
    with CaptureQueriesContext(connection) as captured:
        import_entries(entries("cat\ndog\ncow"), "Pets")
    verbs = " ".join(query["sql"].split()[0] for query in captured)
    assert re.findall("SAVEPOINT (.*?) RELEASE", verbs) == ["INSERT INSERT INSERT"]
    assert "".join(exporting.as_txt(Sentence.objects.all())) == "cat\ndog\ncow\n"


def test_a_staged_row_has_every_column_of_a_sentence():
    assert {"id", *SentenceRow._fields} == {field.name for field in Sentence._meta.fields}


def test_a_word_list_gives_a_familiarity(words, import_file):
    import_file("drum", "--collection=Sounds")
    import_file("oboe", "--collection=Sounds", "--familiarity=rare")
    import_file("cat", "--collection=Pets")
    found = dict(Sentence.objects.values_list("text", "familiarity"))
    assert (found["drum"], found["oboe"], found["cat"]) == (2, 1, None)


def test_only_a_new_collection_is_made_a_word_list(import_file):
    add_sentence("old dog", "Old")
    assert "New word list: “Pets”" in import_file("cat", "--collection=Pets", "--word-list")
    import_file("cow", "--collection=Old", "--word-list")
    found = Sentence.objects.values_list("text", "familiarity", "collections__is_word_list")
    assert set(found) == {("old dog", None, False), ("cat", 2, True), ("cow", None, False)}


def test_the_word_lists_of_an_export_come_back_on_request(import_file):
    def kinds():
        words = Sentence.objects.filter(familiarity__isnull=False).values_list("text", "language")
        return set(words), dict(Collection.objects.values_list("name", "is_word_list"))

    shipped.add_new()
    before, exported = kinds(), run("export_sentences", "--format=csv")
    Sentence.objects.all().delete()
    Collection.objects.all().delete()
    import_file(exported, "--word-list")
    assert kinds() == before


def test_any_name_gets_a_slug_of_its_own():
    for name in ["חיות", "Звери", "A b", "A  b!"]:
        import_entries(entries("cat"), name)
    slugs = Collection.objects.order_by("pk").values_list("slug", flat=True)
    assert list(slugs) == ["collection", "collection-2", "a-b", "a-b-2"]


def test_more_rows_take_no_more_queries():
    with queries() as few:
        import_entries(entries("cat"), "One")
    with queries() as many:
        import_entries(entries("dog\ncow\npig\nhen"), "Two")
    assert len(many) == len(few)


def test_the_command_names_each_row_that_it_leaves_out_and_the_flag_that_helps(import_file):
    said = import_file("cat\nox\nCat", "--collection=Pets", "--dry-run")
    assert all(part in said for part in ["Line 2 refused", "Line 3 left", "--allow-short-words"])
    assert not Collection.objects.exists()
    import_file("cat\nox", "--collection=Pets", "--allow-short-words")
    assert "1 new sentence." in import_file("an ant", "--collection=Pets")


def test_the_command_gives_the_flags_that_play_the_other_column(import_file):
    said = import_file("cat;кошка", "--dry-run")
    assert "Try --language ru --text-column 2 --clue-column 1:" in said


@pytest.mark.parametrize(
    ("content", "flag", "reason"),
    [
        ("кошка\nсобака".encode("cp1251"), "--language=en", "Check the language"),
        (b"%PDF-1.4", "--language=en", "PDF"),
        ("123", "--language=en", "no row"),
        ("cat", "--text-column=2", "no column 2"),
        ("cat", "--roles=clue", "one text"),
        ("cat", "--encoding=zlib", "no encoding"),
        ("cat", "--collection=" + "x" * 61, "at most 60"),
    ],
)
def test_the_command_stops_with_a_reason(import_file, content, flag, reason):
    with pytest.raises(CommandError, match=reason):
        import_file(content, flag)
    assert not Sentence.objects.exists()


def test_the_command_prints_the_cause_that_the_preview_names_and_goes_on(import_file):
    typed = "cat,purrs,soft\ndog,barks,loud"
    said = import_file(typed)
    assert f"Check this: {read(typed, language='en').doubts[0].why}" in said
    assert "--roles text,clue,clue: Add it to the clues" in said
    assert "2 new sentences" in said
    assert "cat  [purrs, soft]" in import_file(typed, "--roles=text,clue,clue", "--dry-run")


def test_the_command_saves_no_letters_that_may_be_garbled(import_file):
    saved = "Käse;cheese".encode("mac-roman")
    with pytest.raises(CommandError, match="UTF-8"):
        import_file(saved, "--language=de")
    assert not Sentence.objects.exists()
    import_file(saved, "--language=de", "--encoding=mac-roman")
    assert Sentence.objects.get().text == "Käse"


def test_only_a_given_language_moves_the_commands_texts(import_file):
    typed = "der Hund,dog\ndie Katze,cat"
    assert "Texts from column 1" in import_file(typed, "--dry-run")
    assert "Texts from column 2" in import_file(typed, "--dry-run", "--language=en")


def test_a_missing_file_is_named():
    with pytest.raises(CommandError, match="Cannot read nowhere"):
        run("import_sentences", "nowhere")


def test_a_long_list_shows_progress(import_file):
    assert "Checked 5,000 of 6,000 rows" in import_file("cat\n" * 6000, "--dry-run")


def test_the_csv_gives_the_same_library_back(import_file):
    for text in ["=SUM(one)", "'=quoted", "- dash (m)", "1. gray/grey", 'say "hi", it’s', "# word"]:
        add_sentence(text, "=Odd, ones", clue="@<b>&amp;</b>")
    add_sentence("שלום", language="he", state="pending")
    add_sentence("an ox", "Idioms").collections.add(Collection.objects.get(name="=Odd, ones"))
    before, exported = library(), run("export_sentences", "--format=csv")
    assert exported.startswith("\ufefftext,clue,collection,language,state\r\n'=SUM(one),'@")
    Sentence.objects.all().delete()
    Collection.objects.all().delete()
    import_file(exported)
    assert library() == before
    assert Collection.objects.get(name="Idioms").allow_short_words


def test_the_shipped_library_comes_back_from_either_format(import_file):
    shipped.add_new()
    before, csv, txt = library(), run("export_sentences", "--format=csv"), run("export_sentences")
    Sentence.objects.all().delete()
    import_file(csv)
    assert library() == before
    # In one language, a few texts are duplicates.
    reading = read(txt, limits=CURATOR_LIMITS, allow_short_words=True)
    again = [entry.text for entry in reading.entries] + [r.written for r in reading.duplicates]
    assert sorted(again) == sorted(txt.splitlines())


def test_an_export_of_one_collection_names_no_other(anna):
    import_entries(entries(anna.text), "Fruit")
    lines = exporting.as_csv(Sentence.objects.all(), only=Collection.objects.get(name="Fruit"))
    assert list(lines)[1:] == ["anna has apples,Fruit in a basket,Fruit,en,published\r\n"]
    assert list(exporting.as_txt(Sentence.objects.all())) == ["anna has apples\n"]


def test_no_cell_of_a_spreadsheet_is_a_formula():
    lines = exporting.spreadsheet_csv([["=1", " +a", "-b", "@c", "\td"], [-1, None, "a;=b", "é"]])
    assert list(lines) == ["\ufeff'=1,' +a,'-b,'@c,'\td\r\n", "-1,,a;'=b,é\r\n"]
    assert list(exporting.spreadsheet_csv([])) == ["\ufeff"]


def confirmation(page):
    return dict(re.findall(r'name="(parcel|confirm)" value="([^"]+)"', page.text))


def test_the_admin_previews_and_then_imports(admin_client, anna):
    assert LIST + "import/" in admin_client.get(LIST).text
    file = SimpleUploadedFile("a.txt", b"cat\nox\nAnna has apples")
    page = admin_client.post(LIST + "import/", {"file": file, "collection": "Pets"})
    assert "1 new sentence. 1 is in the library already." in text_of(page)
    elsewhere = admin_client.post(LIST + "import/", {**confirmation(page), "collection": "Other"})
    assert (elsewhere.status_code, Sentence.objects.count()) == (200, 1)
    admin_client.post(LIST + "import/", {**confirmation(page), "collection": "Pets"})
    assert Collection.objects.get(name="Pets").sentences.count() == 2


def test_the_admin_makes_a_word_list_only_as_previewed(admin_client):
    data = {"entries": "cat", "collection": "Pets"}
    plain = confirmation(admin_client.post(LIST + "import/", data))
    page = admin_client.post(LIST + "import/", data | plain | {"word_list": "on"})
    assert "New word list: “Pets”" in text_of(page)
    admin_client.post(LIST + "import/", data | confirmation(page) | {"word_list": "on"})
    assert (Collection.objects.get().is_word_list, Sentence.objects.get().familiarity) == (True, 2)


def test_importing_needs_the_permissions_that_adding_does(client, django_user_model):
    assert "login" in client.get(LIST + "import/").url
    user = django_user_model.objects.create_user("helper", is_staff=True)
    client.force_login(user)
    assert client.get(LIST + "import/").status_code == 403
    user.user_permissions.add(Permission.objects.get(codename="add_sentence"))
    data = {"entries": "cat", "collection": "New"}
    page = client.post(LIST + "import/", data | confirmation(client.post(LIST + "import/", data)))
    assert "may not add collections" in page.text
    assert not Sentence.objects.exists()


@pytest.mark.parametrize(("kind", "count"), [("txt", 1), ("csv", 2)])
def test_the_admin_exports_the_selected_sentences(admin_client, anna, kind, count):
    add_sentence("not chosen")
    data = {"action": f"export_{kind}", "_selected_action": [anna.pk]}
    response = admin_client.post(LIST + "?o=8", data)
    assert f"sentences.{kind}" in response["Content-Disposition"]
    assert len(response.text.splitlines()) == count


def test_an_import_whose_collection_is_deleted_meanwhile_saves_nothing():
    home = Collection.objects.create(name="Doomed", slug="doomed")
    with pytest.raises(ValidationError, match="the library changed meanwhile"):
        import_entries(read("Hund\nKatze").entries, "Doomed", progress=lambda *_: home.delete())
    assert not Sentence.objects.exists()


def test_an_import_names_the_rows_that_differ_from_the_library(import_file, admin_client, anna):
    for text in ["same old", "other case", "other state"]:
        add_sentence(text)
    export = run("export_sentences", "--format=csv")
    assert "differ" not in import_file(export)
    edited = export.replace("Fruit in a basket", "").replace("other case", "Other case!")
    edited = edited.replace("state,,,en,published", "state,,,en,unpublished")
    preview = text_of(admin_client.post(LIST + "import/", {"entries": edited}))
    for said in [import_file(edited), preview]:
        assert "3 rows differ from the library" in said
        assert re.findall(r"Line ([2-9])", said) == ["2", "4", "5"]
        assert "clue is “Fruit in a basket”" in said
        assert "writes it “other case”" in said
        assert "In the library it is published" in said
    assert run("export_sentences", "--format=csv") == export
    assert "differ" not in import_file("anna has apples"), "A plain list says nothing of clues."


def test_a_clue_that_grows_past_its_limit_is_refused(import_file):
    assert "clue is too long" in import_file(f"fine fish\t{'ﬁ' * 101}\nold boot\tWet")


@pytest.mark.parametrize("kind", ["txt", "csv"])
def test_an_export_goes_to_a_file_in_utf_8(tmp_path, kind):
    add_sentence("Çiçek", language="tr")
    file = tmp_path / "export"
    assert run("export_sentences", f"--format={kind}", "--output", str(file)) == ""
    written = file.read_bytes().decode()
    assert written.splitlines() == run("export_sentences", f"--format={kind}").splitlines()
    assert "Çiçek" in written


def test_an_export_to_a_bad_place_is_one_sentence(tmp_path, settings):
    for place, words in [(tmp_path, "Cannot write"), (settings.SECRET_KEY_FILE, "running site")]:
        with pytest.raises(CommandError, match=words):
            run("export_sentences", "--output", str(place))
