"""Back on a shared device, over plain HTTP."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.servers import Visitor

from . import webkit
from .steps import press
from .webkit import wait_for

HOME = "http://class.test"
SPY = """addEventListener("pageshow", (event) => {
    sessionStorage.shown = [event.persisted, document.documentElement.offsetHeight];
})"""


@pytest.fixture(scope="module")
def safari(site, tmp_path_factory):
    if not webkit.is_installed():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("The WebKit tests need Debian's webkit2gtk-driver and xvfb.")
    with webkit.started(tmp_path_factory.mktemp("webkit"), site) as browser:
        yield browser


def submit(browser, action, **fields):
    browser.run(
        """const form = document.querySelector(`form[method=post]${arguments[0]}`);
        for (const [name, value] of Object.entries(arguments[1])) form.elements[name].value = value;
        form.submit()""",
        action,
        fields,
    )


def follow(browser, path):
    browser.run("document.querySelector(`a[href='${arguments[0]}']`).click()", path)
    assert wait_for(lambda: browser.run("return location.pathname") == path and browser.is_loaded())


def test_webkit_forgets_a_teachers_page_with_the_teacher(safari):
    safari.ask("/url", url=f"{HOME}/challenges/new/")
    assert not safari.run("return isSecureContext")
    submit(safari, "", entries="zebra")
    assert wait_for(lambda: safari.shows("zebra") and safari.is_loaded())
    assert safari.run("return document.getElementById('secret-link').value")
    safari.run(SPY)
    follow(safari, "/account/")
    submit(safari, "[action$='sign-out/']")
    assert wait_for(lambda: safari.shows("forgotten you"))
    safari.run("history.go(-2)")
    assert wait_for(lambda: safari.shows("Go to the home page"))
    assert not safari.shows("zebra")
    assert safari.run("return sessionStorage.shown") == "true,0", "It had been kept, but blank."


def test_webkit_forgets_the_admin_with_the_curator(safari, site):
    site.python(
        "from django.contrib.auth.models import User;"
        "User.objects.create_superuser('webkit', password='long enough')"
    )
    safari.ask("/url", url=f"{HOME}/admin/")
    submit(safari, "", username="webkit", password="long enough")
    assert wait_for(lambda: safari.shows("Curating") and safari.is_loaded())
    follow(safari, "/admin/sentences/sentence/")
    submit(safari, "#logout-form")
    assert wait_for(lambda: safari.shows("Log in again"))
    safari.run("history.back()")
    assert wait_for(lambda: safari.run("return location.pathname") == "/admin/login/")


def test_what_was_typed_comes_back_for_its_writer_and_not_for_the_next_person(page):
    page.goto("/alone/")
    page.locator("button[value=anna]").click()
    page.wait_for_url("**/games/*/")
    page.goto("/challenges/new/")
    entries = page.get_by_label("Paste your list")
    entries.fill("zebra")
    page.goto("/account/")
    page.go_back()
    expect(entries).to_have_value("zebra")
    page.go_forward()
    press(page, "Forget me on this device")
    page.get_by_text("forgotten you").wait_for()
    page.evaluate("history.go(-2)")
    page.wait_for_url("**/challenges/new/")
    page.wait_for_function(
        "() => performance.getEntriesByType('navigation')[0].type != 'back_forward'"
    )
    expect(entries).to_be_visible()
    expect(entries).to_have_value("")


def test_back_does_not_lead_the_next_pupil_to_the_last_ones_card(page, site):
    teacher = Visitor(site.url)
    teacher.post("/classes/new/", pupils="Adaeze")
    page.goto(re.search(r"/p/\w+/", teacher.get(teacher.path + "cards/"))[0])
    page.get_by_role("button", name="Play").press("Enter")
    page.get_by_role("button", name="Not you? Sign out").press("Enter")
    page.get_by_role("link", name="Teach").wait_for()
    with page.expect_request(lambda request: request.url.endswith(f":{site.port}/")):
        page.evaluate("history.go(-2)")
    expect(page.get_by_role("link", name="Teach")).to_be_visible()
    expect(page.get_by_text("Adaeze")).to_have_count(0)
