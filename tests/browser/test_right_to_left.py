from playwright.sync_api import expect

from tests.helpers import board_of
from tests.servers import Visitor

from .steps import PHONE, board_has

FIRST_IS_LEFTMOST = "([first, next]) => first.offsetLeft < next.offsetLeft"


def style(page, selector, name):
    return page.locator(selector).first.evaluate(f"(part) => getComputedStyle(part).{name}")


def test_an_english_puzzle_runs_left_to_right_on_an_arabic_page(open_page):
    page = open_page(locale="ar", **PHONE)
    page.goto("/alone/?language=en")
    page.locator("button[value=anna]").click()
    board_has(page, seen=0)
    assert page.locator(".scene").bounding_box()["x"] > page.locator(".facts").bounding_box()["x"]
    for parts in (".word b", "#keyboard button", ".spelt b"):
        assert page.locator(parts).evaluate_all(FIRST_IS_LEFTMOST), parts
    assert style(page, "#answer", "direction") == style(page, "#letter", "direction") == "ltr"
    keyboard = page.locator("#keyboard").bounding_box()
    assert keyboard["y"] + keyboard["height"] <= 640
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_an_arabic_puzzle_runs_right_to_left_and_upright_on_an_english_page(page):
    page.goto("/")
    form = {"kind": "screen", "language": "ar"}
    form["csrfmiddlewaretoken"] = page.locator("[name=csrfmiddlewaretoken]").first.input_value()
    room = page.evaluate(
        """async (form) => {
            const post = (url, more) =>
                fetch(url, { method: "POST", body: new URLSearchParams({ ...form, ...more }) });
            const { url } = await post("/rooms/new/");
            await post(`${url}start/`, { secret: "شمس", secret_again: "شمس", clue: "في السماء" });
            await post(`${url}end/`);
            return url;
        }""",
        form,
    )
    page.goto(room)
    assert not page.locator(".word b").evaluate_all(FIRST_IS_LEFTMOST)
    assert style(page, ".word .missed", "fontStyle") == "normal"


def test_a_race_on_an_arabic_wall_runs_from_the_right(open_page, site):
    host, ann = Visitor(site.url), Visitor(site.url)
    host.post("/rooms/new/", collection="anna")
    room = host.path
    ann.post(room + "join/", name="Ann")
    tv = open_page(locale="ar", viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
    tv.goto("/tv/")
    host.post(room + "tv/", tv_code=tv.locator("#tv-code").inner_text())
    host.post(room + "start/")
    board_has(tv, seen=0)
    runner = tv.locator("#roster .avatar")
    at_the_start = runner.bounding_box()["x"]
    ann.post(board_of(ann.get(room))["guess-url"], letter="n")
    expect(tv.locator("#roster li")).to_have_attribute("data-open", "033")
    assert runner.bounding_box()["x"] < at_the_start - 200
    assert style(tv, ".code", "direction") == "ltr"
