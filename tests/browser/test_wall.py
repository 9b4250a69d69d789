import re

from playwright.sync_api import expect

from tests.servers import Visitor

from .steps import PHONE, assert_accessible, board_has, press

TV = {"viewport": {"width": 1280, "height": 720}}
REFUSED = re.compile("404")
NOTE_MOMENTS = """
window.moments = [];
document.addEventListener("hangman:moment", ({ detail: { name } }) => {
  if (["countdown", "go", "solve", "reveal", "podium"].includes(name)) moments.push(name);
});
"""
#: The page's clock stands still until the test moves it, so no countdown is waited for or missed.
HOLD_CLOCK = "window.clock = 0; performance.now = () => clock;"
OUT_OF_SIGHT = """() => [...document.querySelectorAll("#stage, .roster li")]
    .map((part) => part.getBoundingClientRect())
    .filter((box) => box.bottom > innerHeight || box.right > innerWidth).length"""


def test_a_phone_puts_its_room_on_a_tv_for_a_race(open_page, site):
    tv = open_page(countdown=True, **TV)
    tv.add_init_script(NOTE_MOMENTS)
    host = open_page(countdown=True, **PHONE)
    host.add_init_script(NOTE_MOMENTS + HOLD_CLOCK)
    # Without news, nothing but its own clock ends its countdown.
    host.route(re.compile("/(events|state)/"), lambda route: None)
    tv.goto("/tv/")
    host.goto("/rooms/new/")
    host.get_by_text("Level, collection").click()
    host.get_by_label("Collection").select_option("anna")
    host.get_by_label("Rounds").fill("1")
    press(host, "Open the room")
    host.get_by_role("link", name="Show on a TV").click()
    host.get_by_label("The code on the TV").fill(tv.locator("#tv-code").inner_text())
    host.keyboard.press("Enter")
    host.get_by_text("Play too").click()
    host.get_by_label("Your name").fill("Ann")
    host.keyboard.press("Enter")
    host.get_by_role("button", name="Owl").press("Enter")
    owl = tv.locator("#roster .owl .avatar")
    expect(owl).to_be_visible()

    host.get_by_role("button", name="Start").press("Enter")
    expect(host.locator("#countdown")).to_be_visible()
    board_has(tv, seen=0)
    at_the_start = owl.bounding_box()["x"]
    host.keyboard.press("n")
    board_has(host, seen=0)  # It waits for the start.
    host.evaluate("clock = 3000")
    board_has(host, seen=1)
    assert host.locator("#keyboard").bounding_box()["y"] < host.locator("#desk").bounding_box()["y"]
    expect(tv.locator("#roster .owl")).to_have_attribute("data-open", "033")
    assert_accessible(tv)
    assert owl.bounding_box()["x"] > at_the_start + 200

    host.keyboard.type("ple")
    expect(tv.locator(".place-1")).to_contain_text("Ann")
    tv.wait_for_function("() => moments.includes('podium')")
    assert tv.evaluate("moments.slice(-3)") == ["solve", "reveal", "podium"]
    assert host.evaluate("moments.slice(0, 2)") == ["countdown", "go"]
    assert tv.evaluate("document.getAnimations().length") == 0  # Motion is reduced by now.


def test_a_tv_without_a_stream_fits_a_class_and_leaves_when_unpaired(open_page, site):
    tv, host = open_page(expect=REFUSED, reduced_motion="reduce", **TV), Visitor(site.url)
    tv.route("**/events/", lambda route: route.fulfill(status=204))
    tv.goto("/tv/")
    assert_accessible(tv)
    host.post("/rooms/new/", collection="four")
    room, code = host.path, tv.locator("#tv-code").inner_text()
    host.post(room + "tv/", tv_code=code)
    for number in range(32):
        Visitor(site.url).post(room + "join/", name=f"Pupil {number}")
    host.post(room + "start/")
    tv.goto("/tv/")
    assert (tv.locator("#roster li").count(), tv.evaluate(OUT_OF_SIGHT)) == (32, 0)
    Visitor(site.url).post(room + "join/", name="One more")
    expect(tv.locator("#top li")).to_have_count(6)
    assert tv.evaluate(OUT_OF_SIGHT) == 0
    host.post(
        room + "tv/unpair/", tv=re.search(r'name="tv" value="(\d+)', host.get(room + "tv/"))[1]
    )
    expect(tv.locator("#tv-code")).not_to_have_text(code)
