from playwright.sync_api import expect

from .steps import PHONE, assert_accessible, board_has, press
from .test_rooms import gather  # noqa: F401


def test_a_host_gives_a_head_start_on_a_phone(gather):  # noqa: F811
    host, ann, bo = gather("Race", ["Ann", "Bo"])
    host.set_viewport_size(PHONE["viewport"])
    host.get_by_role("link", name="Head starts").click()
    assert_accessible(host)
    host.get_by_role("link", name="Give one").first.click()
    host.get_by_label("+2").check()
    host.get_by_label("50%").check()
    assert_accessible(host)
    press(host, "Save")
    expect(bo.locator("#roster")).to_contain_text("2 more misses, 50% of wrong keys gone")
    host.get_by_role("link", name="Back to the room").click()
    press(host, "Start")
    board_has(ann, remaining=9)
    board_has(bo, remaining=7)
    expect(ann.locator("#keyboard button")).to_have_count(16)
    ann.keyboard.type("nple")
    board_has(ann, status="won")
