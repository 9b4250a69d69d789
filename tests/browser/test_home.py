from playwright.sync_api import expect

from .steps import PHONE, assert_accessible

#: Sends plain forms from the page, as its visitor, and gives the address that each led to.
SEND = """async ([path, fields, times]) => {
    const csrfmiddlewaretoken = document.querySelector("[name=csrfmiddlewaretoken]").value;
    const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken });
    const pages = [];
    while (times--) pages.push(await (await fetch(path, { method: "POST", body })).text());
    return pages.map((page) => page.match(/\\/c\\/[\\w-]+\\//)?.[0]);
}"""
A_WORD_IS_DUE = """
from django.utils import timezone
from games.models import Word
Word.objects.filter(pk=Word.objects.latest("pk").pk).update(is_tricky=True, due_at=timezone.now())
"""
LONG = "A title that is much longer than any card is wide"


def gather(page, times):
    page.evaluate(SEND, ["/classes/new/", {"title": LONG, "pupils": "Ada"}, min(times, 4)])
    page.evaluate(SEND, ["/duels/new/", {"name": "Ann", "secret": "zebra"}, times])
    page.evaluate(SEND, ["/rooms/new/", {}, min(times, 3)])
    fields = {"title": LONG, "entries": "zebra\nokapi"}
    for link in page.evaluate(SEND, ["/challenges/new/", fields, min(times, 3)]):
        page.evaluate(SEND, [link, {"name": "Ann"}, 1])


def assert_fits(page, first_screen):
    page.goto("/")
    assert page.evaluate("document.documentElement.scrollHeight") <= 1280
    expect(page.locator(".primary")).to_have_count(1)
    for selector in first_screen:
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)


def test_the_home_page_fits_two_screens_of_a_phone(open_page, site):
    page, essentials = open_page(**PHONE), [".primary", ".daily button", "#code"]
    assert_fits(page, essentials)
    for mode, last_move in [("easy", "give-up/"), ("sentence", "hint/")]:
        page.evaluate(SEND, ["/games/new/", {"mode": mode}, 1])
        page.reload()
        game = page.get_by_role("link", name="Continue").get_attribute("href")
        for move in ("guess/", last_move):
            page.evaluate(SEND, [game + move, {"letter": "x"}, 1])
    site.python(A_WORD_IS_DUE)
    gather(page, 1)
    assert_fits(page, [".yours", *essentials])
    expect(page.locator(".yours > :is(a, div, form):visible")).to_have_count(5)
    gather(page, 24)
    assert_fits(page, [".yours", ".primary"])
    assert_accessible(page)
