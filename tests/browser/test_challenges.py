from playwright.sync_api import expect

from .steps import PHONE, assert_accessible, board_has, field, press


def solve(page, answer):
    field(page).fill(answer)
    press(page, "Try it")
    board_has(page, status="won")


def from_memory(page, typed):
    page.locator("#spelling").fill(typed)
    press(page, "Check it")


def test_paste_share_two_pupils_play_and_the_report(open_page):
    teacher = open_page()
    teacher.goto("/teach/")
    teacher.get_by_role("link", name="Make a challenge").click()
    teacher.get_by_label("Paste your list").fill("Käse - cheese\nFußball - football")
    teacher.get_by_text("or another language").click()
    teacher.get_by_text("A title").click()
    teacher.get_by_label("Language").select_option("de")
    teacher.get_by_label("Title").fill("Week 3")
    teacher.get_by_text("Rules and looks").click()
    teacher.get_by_label("order").check()
    teacher.get_by_label("from memory").check()
    assert_accessible(teacher)
    press(teacher, "Make the challenge")
    press(teacher, "Copy")
    expect(teacher.get_by_role("button", name="Copied")).to_be_visible()
    link, own = teacher.get_by_label("The link", exact=True).input_value(), teacher.url

    ann, bo = open_page(**PHONE), open_page(java_script_enabled=False, reduced_motion="reduce")
    for page, name in [(ann, "Ann"), (bo, "Bo")]:
        page.goto(link)
        page.get_by_label("Your name").fill(name)
        press(page, "Start")
        solve(page, "käse")
        from_memory(page, "Kase" if page is ann else "Käse")
    expect(ann.get_by_text("Not quite")).to_be_visible()
    assert_accessible(ann)
    ann.goto(link)
    assert_accessible(ann)
    press(ann, "Continue as Ann")
    for page in (ann, bo):
        solve(page, "fussball")
        from_memory(page, "Fußball")
        expect(page.get_by_role("heading", name="you got")).to_be_visible()
    assert_accessible(ann)
    press(ann, "Practise the ones I missed")
    board_has(ann, masked="____")
    solve(ann, "Käse")
    expect(ann.get_by_label("Type it from memory")).to_be_focused()
    assert_accessible(ann)

    teacher.get_by_role("link", name="Report").click()
    expect(teacher.get_by_role("row").nth(1)).to_contain_text("Kase ×1")
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download CSV").click()
    assert "Bo,Fußball,football,first,won" in download.value.path().read_text(
        encoding="utf-8"
    ).replace('"', "")
    teacher.set_viewport_size(PHONE["viewport"])
    for path in ["report/", "", "class/", "worksheet/", "edit/", "room/"]:
        teacher.goto(own + path)
        assert_accessible(teacher)
