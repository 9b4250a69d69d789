"""Whatever is rendered once and kept is kept for each language."""

import re
import subprocess
import sys

import pytest
from asgiref.sync import async_to_sync
from django.utils import translation

from hangman_site.refusals import refuse_as_busy
from tests.helpers import tags_in

pytestmark = pytest.mark.usefixtures("tagged")


@pytest.mark.parametrize("path", ["/", "/daily/", "/stats/", "/tv/", "{game}"])
def test_a_page_holds_nothing_that_was_rendered_for_another_language(client, game_url, path):
    for language in ("es", "de", "es"):
        page = client.get(path.format(game=game_url), headers={"Accept-Language": language})
        assert tags_in(page.text) == {language}


def test_the_reply_to_a_scripts_move_is_in_its_own_language(client, game_url):
    for language in ("es", "de"):
        headers = {"Accept-Language": language, "HX-Request": "true"}
        reply = client.post(game_url + "guess/", {"letter": "z"}, headers=headers)
        assert tags_in(reply.text) == {language}


IMPORT_EVERYTHING = """
import importlib, pkgutil, sys, traceback, django
from django.utils.translation.trans_real import DjangoTranslation

OURS = ("games", "sentences", "hangman_site")

def note(catalogue, text, *plural):
    callers = traceback.walk_stack(sys._getframe(1))
    modules = (frame.f_globals["__name__"] for frame, _ in callers)
    if next(name for name in modules if not name.startswith("django.utils")).startswith(OURS):
        print(text)
    return text

DjangoTranslation.gettext = DjangoTranslation.ngettext = note
django.setup()
import hangman_site.urls
for package in OURS:
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, package + "."):
        if not module.name.endswith("sgi"):
            importlib.import_module(module.name)
"""


def test_no_module_translates_a_text_as_it_is_imported():
    run = subprocess.run([sys.executable, "-c", IMPORT_EVERYTHING], capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (0, ""), run.stderr


def test_a_browser_keeps_the_manifest_for_one_language_only(client):
    assert "Accept-Language" in client.get("/manifest.webmanifest")["Vary"]


@pytest.mark.parametrize("language", ["es", "de"])
def test_a_request_that_never_reaches_django_is_refused_in_the_browsers_language(language):
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"method": "GET", "headers": [(b"accept-language", language.encode())]}
    async_to_sync(refuse_as_busy)(scope, send)
    page = sent[1]["body"].decode()
    assert (tags_in(page), re.search(r'lang="(\w+)"', page)[1]) == ({language}, language)
    assert translation.get_language() == "en"
