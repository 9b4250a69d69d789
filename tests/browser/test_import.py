import pytest
from playwright.sync_api import expect

from .steps import PHONE, assert_accessible

CURATOR = """
from django.contrib.auth.models import User
User.objects.filter(username="importer").exists() or User.objects.create_superuser(
    "importer", password="only for this test"
)
"""


def open_import(page, site):
    site.python(CURATOR)
    page.goto("/admin/sentences/sentence/")
    page.get_by_label("Username").fill("importer")
    page.get_by_label("Password").fill("only for this test")
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("link", name="Import a list").click()
    return page


def test_a_curator_imports_a_file_without_javascript(open_page, site, tmp_path):
    page = open_import(open_page(java_script_enabled=False), site)
    path = tmp_path / "animals.csv"
    path.write_text("cat;кошка\nhedgehog;ёж\ndog;собака\n", encoding="utf-16")
    page.get_by_label("Or choose a file").set_input_files(path)
    page.get_by_label("Collection").fill("Звери")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Play “кошка” in Russian").click()
    page.get_by_role("button", name="Allow short words").click()
    expect(page.get_by_role("row", name="2 ёж hedgehog")).to_be_visible()
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("Imported: 3 new sentences.")).to_be_visible()


@pytest.mark.parametrize("size", [PHONE, {}], ids=["phone", "desktop"])
def test_the_import_page_is_accessible(open_page, site, size):
    page = open_import(open_page(**size), site)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("alert")).to_contain_text("Paste a list")
    assert_accessible(page)
    rows = ["Unit 4", "שלום עולם! - hello, world", "חתול (cat)", "שלום עולם - again", "דג - fish"]
    page.get_by_label("Paste your list").fill("\n".join(rows))
    page.get_by_label("Language").select_option("he")
    page.get_by_role("button", name="Preview").click()
    for cell in (page.locator("td.list-text").first, page.get_by_label("Line 2, column 1")):
        expect(cell).to_have_css("direction", "rtl")
    assert_accessible(page)


def test_a_teacher_turns_a_two_language_list_round_in_one_click(open_page):
    page = open_page(**PHONE)
    page.goto("/challenges/new/")
    page.get_by_label("Paste your list").fill("cheese - Käse\nfoot - Fuß")
    page.get_by_role("button", name="Make the challenge").click()
    page.get_by_role("button", name="Play “Käse” in German").click()
    expect(page.get_by_role("row", name="1 Käse cheese")).to_be_visible()
    page.get_by_role("button", name="Make the challenge").click()
    expect(page.get_by_role("heading", name="German challenge")).to_be_visible()


def test_the_entries_follow_the_grid_and_the_focus_stays(open_page):
    page = open_page(**PHONE)
    page.goto("/challenges/new/")
    page.get_by_label("Paste your list").fill("word\tclue\nzebra\tstripy\nokapi\tshy")
    page.get_by_role("button", name="Make the challenge").click()
    page.get_by_role("link", name="Change how the list is read").click()
    status, cell = page.locator("#list-bar p"), page.get_by_label("Line 2, column 1")
    cell.fill("зебра")
    expect(status).to_contain_text("1 refused")
    expect(cell).to_be_focused()
    assert_accessible(page)
    cell.fill("horse")
    page.get_by_label("Column 2", exact=True).select_option("Leave out")
    page.get_by_label("Use line 3").press("Space")
    expect(status).to_have_text("1 entry horse")
    expect(page.get_by_label("Use line 3")).to_be_focused()
    page.get_by_role("button", name="Save the list").click()
    expect(page.locator("ol.entries")).to_have_text("horse")
