from playwright.sync_api import expect

from .steps import PHONE, assert_accessible, board_has, press


def test_one_person_races_the_computer_changes_the_puzzles_and_closes_early(open_page):
    page = open_page(**PHONE)
    page.goto("/")
    page.get_by_role("button", name="Race the computer").click()
    board_has(page, seen=0)
    rival = page.locator("#roster li", has_text="Fair Bot")
    expect(rival.get_by_role("img", name="computer")).to_be_in_viewport()
    assert_accessible(page)
    page.get_by_text("Give up", exact=True).click()
    press(page, "Yes, give up this game")
    expect(rival).to_contain_text("solved", timeout=30_000)
    expect(page.locator("#announcer")).to_contain_text("Fair Bot: ")

    page.get_by_role("link", name="Change the puzzles").click()
    page.get_by_label("Collection").select_option("anna")
    press(page, "Play these")
    page.get_by_text("Add a computer").click()
    press(page, "Beginner")
    expect(page.locator("#roster li")).to_have_count(3)
    press(page, "Next round")
    board_has(page, masked="A__A HAS A____S")
    expect(page.locator("#topic")).to_be_focused()
    page.get_by_text("Close the room").click()
    press(page, "Yes, end it for everyone")
    expect(page.locator("#podium")).to_contain_text("Fair Bot")
