"""Which language a request gets: the class's, the one from Settings, the browser's, or English."""

import re
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import translation

from games.common import downloads
from games.models import Pupil, SchoolClass

pytestmark = pytest.mark.django_db


def language_of(response):
    code = re.search(r'<html lang="(\w+)"', response.text)[1]
    assert response["Content-Language"] == code
    return code


def said_in(code, english):
    with translation.override(code):
        said = translation.gettext(english)
    assert said != english
    return said


def browser_in(code):
    return Client(headers={"Accept-Language": code})


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("*", "en"),
        ("ja", "en"),
        ("de", "de"),
        ("es-419,es;q=0.9,en;q=0.8", "es"),
        ("FR-ca", "fr"),
        ("ja,en;q=0.5,ar;q=0.8", "ar"),
        ("de;q=0", "en"),
        ("de;;q=x,,", "en"),
        ("x" * 5000, "en"),
    ],
    ids=lambda value: value[:30],
)
def test_the_browser_decides(header, code):
    response = browser_in(header).get("/preferences/")
    assert language_of(response) == code
    assert f'dir="{"rtl" if code == "ar" else "ltr"}"' in response.text.split("<head>")[0]
    assert "Accept-Language" in response["Vary"]
    assert translation.get_language() == "en"


def test_settings_override_the_browser_until_they_are_taken_back():
    browser = browser_in("de")
    page = browser.post("/preferences/", {"language": "ar"}, follow=True)
    assert language_of(page) == "ar"
    assert said_in("ar", "Saved for this browser.") in page.text
    browser.post("/preferences/", {"theme": "dark"})
    assert language_of(browser.get("/")) == "ar"
    page = browser.post("/preferences/", {"language": ""}, follow=True)
    assert said_in("de", "Saved for this browser.") in page.text


def test_an_unknown_language_is_refused(client):
    assert "Select a valid choice" in client.post("/preferences/", {"language": "xx"}).text


def test_a_language_that_was_taken_out_gives_way_to_the_browsers():
    browser = browser_in("fr")
    session = browser.session
    session["preferences"] = {"language": "it"}
    session.save()
    assert language_of(browser.get("/")) == "fr"


@pytest.mark.parametrize("path", ["/", "/preferences/"])
def test_each_language_is_named_in_itself(path, settings):
    page = browser_in("ar").get(path).text
    for code, name in settings.LANGUAGES:
        assert f'<bdi lang="{code}">{name}</bdi>' in page


def test_error_pages_and_the_admin_follow_too():
    browser = Client(enforce_csrf_checks=True, headers={"Accept-Language": "es"})
    responses = [
        browser.get("/", headers={"Host": "elsewhere.test"}),
        browser.post("/games/new/"),
        browser.get("/nowhere/"),
        browser.get("/games/1/guess/"),
        browser.get("/admin/login/"),
    ]
    assert [response.status_code for response in responses] == [400, 403, 404, 405, 200]
    assert set(map(language_of, responses)) == {"es"}


@pytest.fixture
def class_url(client):
    return client.post("/classes/new/", {"pupils": "Ali"}).url


def test_a_teacher_fixes_the_language_of_pupils_who_are_signed_in_already(client, class_url):
    tablet = browser_in("de")
    tablet.post("/preferences/", {"language": "fr"})
    tablet.post(f"/p/{Pupil.objects.get().code}/")
    assert language_of(tablet.get("/me/")) == "fr"

    assert (
        language_of(client.post(class_url + "language/", {"language": "ar"}, follow=True)) == "en"
    )
    assert language_of(tablet.get("/me/")) == "ar"
    page = tablet.post("/preferences/", {"language": "es"}, follow=True)
    assert language_of(page) == "ar"
    assert 'name="language"' not in page.text

    client.post(class_url + "language/", {"language": ""})
    assert language_of(tablet.get("/me/")) == "fr"


def test_the_ways_into_a_class_are_in_its_language(client, class_url, anna):
    client.post(class_url + "language/", {"language": "ar"})
    client.post(class_url + "link/on/")
    room = client.post(class_url + "room/").url
    for path in [f"/p/{Pupil.objects.get().code}/", f"/t/{SchoolClass.objects.get().token}/", room]:
        assert language_of(browser_in("de").get(path)) == "ar"
    cards = client.get(class_url + "cards/")
    assert language_of(cards) == "en"
    assert 'class="pupil-cards" lang="ar" dir="rtl"' in cards.text
    assert "Scan it" not in cards.text


def test_only_its_teacher_sets_a_classs_language_and_only_to_one_of_ours(client, class_url):
    assert Client().post(class_url + "language/", {"language": "de"}).status_code == 404
    assert "Select a valid choice" in client.post(class_url + "language/", {"language": "it"}).text
    assert SchoolClass.objects.get().language == ""


def test_a_long_download_keeps_its_language_to_the_end():
    lines = (translation.get_language() * downloads.PIECE_SIZE for _ in range(9))
    with translation.override("de"):
        response = downloads.as_file(lines, "report.csv", "text/csv")
    assert set(b"".join(response.streaming_content).decode()) == set("de")


def test_the_console_speaks_english_unless_it_is_asked(monkeypatch, anna):
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setattr("builtins.input", lambda prompt: "4")
    call_command("play", stdout=(english := StringIO()))
    call_command("play", "--interface=de", stdout=(german := StringIO()))
    assert "1. Sentence game" in english.getvalue()
    assert "1. " + said_in("de", "Sentence game") in german.getvalue()
