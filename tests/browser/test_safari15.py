"""The oldest browser that the site supports, simulated."""

import re

import pytest
from playwright.sync_api import expect

from .safari15 import aged
from .steps import PHONE, board_has, press, start

WIDTHS = [320, 360, 768, 1024, 1366, 1920]


def open_room(host, kind):
    host.goto("/rooms/new/?language=de")
    host.get_by_role("radio", name=kind).check()
    host.get_by_text("Level, collection").click()
    host.get_by_label("Collection").select_option("long")
    press(host, "Open the room")
    host.wait_for_url("**/r/*/")
    return host


def join(player, host):
    player.goto(host.url)
    player.get_by_label("Your name").fill("Ann")
    press(player, "Join")
    player.get_by_role("heading", name="You are in").wait_for()
    return player


def cell_widths(page):
    widths = []
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 768})
        widths.append(page.locator(".word b").first.bounding_box()["width"])
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    return widths


@pytest.fixture
def assert_same_puzzle(open_page, site):
    def assert_same_puzzle(owner, path=""):
        new, old = (open_page(storage_state=owner.context.storage_state()) for _ in range(2))
        for page in (new, aged(old, site)):
            page.goto(owner.url + path)
        assert cell_widths(old) == pytest.approx(cell_widths(new), rel=0.04)

    return assert_same_puzzle


def test_a_game_is_played_by_tapping(open_page, site):
    page = start(aged(open_page(**PHONE), site))
    assert page.evaluate("[AbortSignal.timeout, SubmitEvent.prototype.submitter]") == [None, None]
    page.evaluate("window.samePage = true")
    for seen, letter in enumerate("NXPLE", 1):
        expect(page.locator(".word b").first).to_be_visible()
        page.locator(f"#keyboard button[value={letter}]").tap()
        board_has(page, seen=seen)
    board_has(page, status="won")
    assert page.evaluate("window.samePage")


def test_a_room_is_played_by_polling(open_page, site):
    host, ann = (aged(open_page(expect=re.compile("Failed to load")), site) for _ in range(2))
    for page in (host, ann):
        page.route("**/events/", lambda route: route.abort())
    join(ann, open_room(host, "Race"))
    expect(host.locator("#roster")).to_contain_text("Ann")
    press(host, "Start")
    ann.locator("#keyboard button[value=X]").click()
    expect(host.locator("#roster")).to_contain_text("1 miss")
    expect(ann.get_by_text("Reconnecting")).to_be_hidden()


def test_the_puzzle_is_as_large_as_in_a_new_browser_in_every_layout(open_page, assert_same_puzzle):
    host = start(open_page(), "long")
    assert_same_puzzle(host)
    ann = join(open_page(), open_room(host, "Race"))
    press(host, "Start")
    board_has(ann, seen=0)
    assert_same_puzzle(ann)
    assert_same_puzzle(host, "projector/")
    press(open_room(host, "screen"), "Start")
    board_has(host, seen=0)
    assert_same_puzzle(host)


def test_the_projector_names_everyone_and_the_focus_and_an_error_are_marked(open_page, site):
    host = open_room(aged(open_page(), site), "Race")
    join(open_page(), host)
    host.goto(host.url + "projector/")
    expect(host.locator("#roster")).to_be_visible()
    host.goto("/sentences/add/")
    host.get_by_label("Your sentence").fill("a b")
    expect(host.get_by_label("Your sentence")).to_have_css("outline-width", "3px")
    host.keyboard.press("Enter")
    mark = "(error) => getComputedStyle(error, '::before').content"
    assert "✗" in host.locator("p.error").evaluate(mark)
