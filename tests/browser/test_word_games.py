from playwright.sync_api import expect

from .steps import PHONE, assert_accessible, board_has, double_tap


def test_a_word_game_with_hints_then_the_statistics(open_page):
    page = open_page(**PHONE)
    page.goto("/stats/")
    assert_accessible(page)
    page.goto("/alone/")
    page.get_by_text("Language: English").click()
    page.get_by_role("link", name="Spanish").press("Enter")
    page.wait_for_url("**=es")
    page.get_by_role("button", name="Any word").click()
    board_has(page, language="es", remaining=10)
    page.wait_for_load_state()
    double_tap(page.get_by_role("button", name="Hint"))
    page.get_by_role("button", name="Show the clue").click()
    expect(page.locator("#clue-text")).to_be_visible()
    board_has(page, seen=2)
    assert_accessible(page)
    page.goto("/alone/?language=en")
    page.locator("button[value=anna]").click()
    page.wait_for_url("**/games/*/")
    page.keyboard.type("nple")
    expect(page.get_by_role("table")).to_contain_text("136")
    page.get_by_role("link", name="Stats").click()
    page.locator(".past summary").first.click()
    assert_accessible(page)


def test_the_clock_takes_a_miss_with_no_key_pressed(page):
    page.goto("/games/custom/")
    assert_accessible(page)
    page.get_by_text("Length, misses").click()
    page.get_by_label("Time for each guess").select_option("5")
    page.get_by_label("Misses", exact=True).fill("2")
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_role("timer")).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text("Time ran out")
    assert_accessible(page)
    board_has(page, status="lost", seen=2)
