from playwright.sync_api import expect

from .steps import PHONE, assert_accessible, start


def test_the_line_the_review_and_watching_the_computer(open_page):
    page = open_page(**PHONE)
    page.clock.install()
    page.goto("/stump/")
    page.get_by_label("Your secret").fill("jazz")
    page.get_by_role("button", name="Let it guess").click(timeout=90_000)  # It may build an index.
    page.get_by_role("button", name="Pause").click()
    shown = page.locator(".step:visible")
    paused_at = shown.count()
    page.clock.run_for(5000)
    page.get_by_role("button", name="Next guess").click()
    expect(shown).to_have_count(paused_at + 1)
    expect(page.locator("#verdict")).to_be_hidden()
    page.get_by_role("button", name="Play").click()
    page.clock.run_for(30_000)
    expect(page.locator("#verdict")).to_be_focused()
    assert "jazz" not in page.url

    start(page).keyboard.type("nxple")
    expect(page.locator("#coach")).to_contain_text("Skill")
    page.get_by_role("link", name="See the coach’s review").click()
    expect(page.locator(".step")).to_have_count(5)
    assert_accessible(page)
