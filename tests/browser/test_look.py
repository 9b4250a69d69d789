import re

import pytest

from .steps import PHONE, assert_accessible, assert_ending_fits, board_has, field, start


@pytest.mark.parametrize("size", [PHONE, {}], ids=["phone", "desktop"])
def test_every_page_of_solo_play_is_accessible(open_page, size):
    page = open_page(expect=re.compile("status of 40[34]"), **size)
    for path in [
        "/",
        "/alone/",
        "/together/",
        "/teach/",
        "/preferences/",
        "/prizes/",
        "/nowhere/",
        "/sentences/add/",
    ]:
        page.goto(path)
        assert_accessible(page)
    for text in ["too short a word", f"Pages for {'phones' if size else 'desks'} pass"]:
        page.get_by_label("Your sentence").fill(text)
        page.get_by_role("button", name="Add it").click()
        assert_accessible(page)
    start(page).keyboard.type("nx")
    page.get_by_role("button", name="Show the clue").click()
    field(page, "Guess a letter").fill("7")
    page.keyboard.press("Enter")
    page.wait_for_selector("#typed-error")
    assert_accessible(page)
    for path in ["/", "/sentences/add/"]:
        page.goto(path)
        assert_accessible(page)
    for letters, status in [("nple", "won"), ("bcdfgij", "lost")]:
        start(page).keyboard.type(letters)
        board_has(page, status=status)
        assert_accessible(page)
    page.context.clear_cookies()
    page.get_by_role("button", name="Next game").click()
    page.get_by_role("heading", name="That form has expired").wait_for()
    assert_accessible(page)


@pytest.mark.parametrize("collection", ["anna", "four", "long", "polish"])
def test_drawing_board_and_keyboard_fit_a_small_phone(open_page, collection):
    page = start(open_page(**PHONE), collection)
    keyboard = page.locator("#keyboard").bounding_box()
    assert keyboard["y"] + keyboard["height"] <= 640
    for word in page.locator(".word").all():
        cells = [cell.bounding_box() for cell in word.locator("b").all()]
        assert len({round(cell["y"]) for cell in cells}) == 1
        assert all(0 <= cell["x"] <= 360 - cell["width"] for cell in cells)
    sizes = page.evaluate(
        """[".word b", "#keyboard button"].map((part) =>
            parseFloat(getComputedStyle(document.querySelector(part)).fontSize))"""
    )
    assert sizes[0] > sizes[1] or collection == "long"
    page.keyboard.type("qq", delay=800)
    board_has(page, seen=2)
    assert page.locator("#keyboard").bounding_box() == keyboard


def test_a_first_visit_to_a_game_transfers_at_most_60_kb(open_page):
    owner = start(open_page())
    page = open_page(storage_state=owner.context.storage_state())
    page.goto(owner.url)
    sizes = page.evaluate("performance.getEntries().flatMap(entry => entry.transferSize ?? [])")
    assert len(sizes) >= 4
    assert all(sizes)
    assert sum(sizes) <= 60_000


def test_a_first_game_from_the_home_page_to_its_end_transfers_at_most_90_kb(page):
    sizes, network = [], page.context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda reply: sizes.append(reply["encodedDataLength"]))
    network.send("Network.enable")
    page.goto("/")
    page.evaluate(  # The same long sentence each time.
        """document.querySelector(".opener").insertAdjacentHTML(
            "beforeend", "<input type=hidden name=collection value=four>")"""
    )
    page.get_by_role("button", name="Play", exact=True).click()
    for seen, letter in enumerate("eqoinzrxucjfgd"):
        board_has(page, seen=seen)
        page.keyboard.type(letter)
    page.locator("#coach strong").wait_for(timeout=90_000)  # It may build an index.
    assert 30_000 < sum(sizes) <= 90_000


def test_a_small_phone_shows_what_a_win_has_unlocked(open_page):
    page = open_page(**PHONE)
    for _ in range(3):
        start(page).keyboard.type("nple")
        board_has(page, status="won")
    assert_ending_fits(page, "#unlocked", "#coach", "#ending .primary")
