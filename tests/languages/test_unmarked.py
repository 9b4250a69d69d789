"""No text reaches a person without going through a catalogue."""

import ast
import re
from html.parser import HTMLParser
from itertools import filterfalse

import pytest
from django.contrib.auth.models import User
from django.db import transaction
from django.template.base import Lexer, TokenType
from django.test import Client

from games.common import languages
from games.models import Pupil
from tests.site.test_every_route import fill, routes, world  # noqa: F401

from .faults import PLACEHOLDER, TAG
from .make_catalogues import ROOT, compiled, source_files, updated

FOR_PEOPLE = {"aria-label", "title", "alt", "placeholder", "label"} | {
    f"data-{name}" for name in ("done", "text", "warning", "other", "news", "name")
}
#: Django has Russian for its own texts and dates, and writes a comma in its decimals.
PSEUDO = "ru"
#: What `world` was given, the languages' own names, and formats, which no language translates.
AS_WRITTEN = re.compile(
    r"(?i)(?-i:\b[A-Z0-9]{3,8}\b)|anna|has|apples|fruit in a basket|everyday"
    r"|my own words|zebra|okapi|private clue"
    r"|owners\w+|year 3|\bbo\b|curators?|english|español|français|deutsch|UTF|csv|txt|[KM]B\b"
    r"|\ben\b"
    r"|(http://)?testserver\S*"
)
#: Pages that are all Django's or django-axes's, and what those leave in English on the others.
NOT_OUR_PAGES = re.compile("/admin/(auth/|axes/|.*/delete/)")
NOT_OUR_WORDS = {"Axes", "Search", "True", "False", "ID"}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self.for_machines = [], []
        self.feed(html)

    def handle_data(self, data):
        self.texts.append(data)

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            is_label = name == "value" and ("type", "submit") in attrs
            if name in FOR_PEOPLE or is_label:
                self.texts.append(value or "")
            elif name not in ("d", "points", "content"):
                self.for_machines.append(value or "")


def outside_translations(template):
    """A template's HTML, without its tags, its variables and its `blocktranslate`s."""
    is_inside = False
    for token in Lexer(template).tokenize():
        if token.token_type is TokenType.BLOCK and "blocktranslate" in token.contents:
            is_inside = not is_inside
        yield token.contents if token.token_type is TokenType.TEXT and not is_inside else " "


def test_no_branch_of_a_template_has_unmarked_words():
    found = {}
    for file in (ROOT / "templates").rglob("*.html"):
        source = file.read_text(encoding="utf-8")
        # These blocks fill attributes.
        source = re.sub(r"{% block (\w+_class|kind|return_to) %}.*?{% endblock %}", "", source)
        texts = Page("".join(outside_translations(source))).texts
        if words := re.findall(r"[A-Za-z]{2,}", re.sub(r'[\w-]+="[^"]*"|/tv', "", " ".join(texts))):
            found[file.name] = words
    assert found == {}


def test_no_script_has_words_of_its_own():
    """A script takes its words from the page."""
    writes_words = re.compile(
        r"""(textContent|innerText|innerHTML|title) *=[^=;]*?["`][A-Z][a-z]"""
    )
    has_phrase = re.compile(r"""["`][A-Z][a-z]+[,.!]? [a-z]""")
    for file in (ROOT / "static/js").glob("*.js"):
        code = re.sub(r"(?m)//.*", "", file.read_text(encoding="utf-8"))
        assert writes_words.findall(code) + has_phrase.findall(code) == [], file.name


def test_no_refusal_message_or_label_is_a_bare_string():
    bare = re.compile(
        r"""(?:(?:Refused|Unreadable|ValidationError)\(|(?:label|help_text|description)=|"""
        r"""(?:messages\.\w+|message_user|add_error)\([\w"]+,)\s*f?"[A-Z“][^"]*"""
    )
    for file in source_files():
        if file.suffix == ".py" and "commands" not in file.parts:
            assert bare.findall(file.read_text(encoding="utf-8")) == [], file


def test_no_text_is_marked_inside_an_f_string():
    """Before Python 3.12, Babel does not find it there."""
    for file in source_files():
        code = file.read_text(encoding="utf-8")
        if file.suffix == ".py" and re.search(r"\{[^}\n]*(\b_|gettext)\(['\"]", code):
            for node in ast.walk(ast.parse(code)):
                if isinstance(node, ast.FormattedValue):
                    assert not re.search(r"(\b_|gettext)\('", ast.unparse(node)), file


def in_pseudo(english):
    """The text with no Latin letter but in its placeholders and tags."""
    kept_or_word = f"({TAG.pattern}|{PLACEHOLDER.pattern})|[A-Za-z]"
    return re.sub(kept_or_word, lambda found: found[1] or chr(ord(found[0]) + 0x3CF), english)


@pytest.fixture
def pseudo_language(settings, tmp_path, monkeypatch):
    """One more catalogue and one more row."""
    catalogue = updated(PSEUDO)
    for message in catalogue:
        if message.pluralizable:
            message.string = [in_pseudo(message.id[1])] * catalogue.num_plurals
        elif message.id:
            message.string = in_pseudo(message.id)
    (folder := tmp_path / PSEUDO / "LC_MESSAGES").mkdir(parents=True)
    (folder / "django.mo").write_bytes(compiled(catalogue))
    settings.LOCALE_PATHS = [tmp_path]
    monkeypatch.setitem(languages.NAMES, PSEUDO, "Русский")
    languages.browsers_language.cache_clear()
    yield
    languages.browsers_language.cache_clear()


@pytest.mark.one_database
@pytest.mark.usefixtures("pseudo_language")
def test_no_page_has_unmarked_words_or_a_local_number_for_a_machine(client, world):  # noqa: F811
    client.get("/")  # It shows the messages that were left in English.
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = PSEUDO
    parts = world | {"card": Pupil.objects.get().code}
    pupil, curator = Client(**client.defaults), Client(**client.defaults)
    pupil.post(f"/p/{parts['card']}/")
    curator.force_login(User.objects.create_superuser("curator"))
    found, pages = {}, 0
    for route in filterfalse(NOT_OUR_PAGES.match, routes()):
        path = fill(route, lambda name: parts.get(name, 1))
        browser = curator if route.startswith("/admin/") else client
        browser = pupil if route.startswith(("/me/", "/p/")) else browser
        cookies = {name: morsel.value for name, morsel in browser.cookies.items()}
        for ask in [browser.get] if browser is curator else [browser.get, browser.post]:
            with transaction.atomic():  # Each request finds the world as it was.
                response = ask(path, follow=True)
                transaction.set_rollback(True)
            browser.cookies.clear()
            browser.cookies.load(cookies)
            if response["Content-Type"].startswith(("text/html", "text/csv")):
                page, pages = Page(response.text), pages + 1
                words = re.findall(r"[A-Za-z]{2,}", AS_WRITTEN.sub("", " ".join(page.texts)))
                numbers = re.findall(r"\d[,\xa0]\d", " ".join(page.for_machines))
                for fault in {*words, *numbers} - NOT_OUR_WORDS:
                    found.setdefault(fault, path)
    assert pages > 250
    assert found == {}
