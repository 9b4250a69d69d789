import re

from playwright.sync_api import expect

from .steps import PHONE, assert_accessible, board_has, field, press


def test_a_daily_result_is_shared_and_follows_an_account_to_another_device(open_page, site):
    page, hosts = open_page(**PHONE), set()
    page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    page.goto("/daily/")
    assert_accessible(page)
    press(page, "Play")
    board_has(page, seen=0)
    answer = site.python("from games.models import DailyPuzzle as D; print(D.objects.get().text)")
    field(page).fill(answer)
    press(page, "Try it")
    expect(page.get_by_label("Tell a friend")).to_have_value(re.compile("solved it with 0 misses"))
    press(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert_accessible(page)
    for path in [
        "/daily/archive/",
        "/privacy/",
        *(f"/account/{name}" for name in ("", "delete/", "recover/", "sign-in/", "sign-up/")),
    ]:
        page.goto(path)
        assert_accessible(page)
    page.get_by_label("User name").fill("ann")
    for password in page.locator("[type=password]").all():
        password.fill("purple elephant")
    press(page, "Sign up")
    page.locator("#recovery-code").wait_for()
    assert_accessible(page)
    press(page, "Yes, keep it in my account")
    expect(page.get_by_text("signed in as ann")).to_be_visible()
    for path in ["/account/", "/account/password/"]:
        page.goto(path)
        assert_accessible(page)
    assert hosts == {f"class.test:{site.port}"}

    laptop = open_page(java_script_enabled=False)
    laptop.goto("/account/sign-in/")
    laptop.get_by_label("User name").fill("ann")
    laptop.get_by_label("Password").fill("purple elephant")
    press(laptop, "Sign in")
    expect(laptop.get_by_text("Your streak is 1 day")).to_be_visible()
