import re
from itertools import count
from unittest.mock import Mock

import pytest
from django.db import OperationalError

from hangman_site.rules import SENTENCE_GAME, Setup
from hangman_site.rules.solver import Solver
from sentences import pars
from sentences.models import Par, Sentence
from sentences.pars import Opening, pars_of
from tests.helpers import add_sentence

pytestmark = pytest.mark.django_db
LIST = "/admin/sentences/sentence/"
BELL, JAZZ, FOX = (Opening(text, "en", Setup()) for text in ("bell", "jazz", "fox"))
SOLVER = Solver("en", [("bell", 5), ("well", 3), ("tell", 2)])


def par(text, setup=BELL.setup):
    return SOLVER.par(text, setup)


@pytest.fixture(autouse=True)
def solver(monkeypatch):
    watched = Mock(wraps=SOLVER)
    monkeypatch.setattr(pars, "ready_solver", {"en": watched}.get)
    return watched


def test_a_par_is_worked_out_once(solver):
    expected = {BELL: par("bell"), JAZZ: par("jazz")}
    assert pars_of([BELL, JAZZ, BELL], 60) == pars_of([BELL, JAZZ], 60) == expected
    assert solver.par.call_count == 2


def test_each_call_goes_on_where_the_last_ran_out_of_time():
    def look():
        return set(pars_of([BELL, JAZZ, FOX], 2.5, clock=count().__next__))

    assert look() == {BELL, JAZZ}
    assert set(pars_of([BELL, FOX], 0)) == {BELL}
    assert look() == {BELL, JAZZ, FOX}


def test_a_language_without_its_index_holds_up_no_other():
    assert set(pars_of([BELL._replace(language="fr"), JAZZ], 60)) == {JAZZ}


def test_a_par_does_not_outlast_what_decided_it(monkeypatch):
    pars_of([BELL], 60)
    for change in [{"text": "belt"}, {"language": "de"}, {"setup": SENTENCE_GAME}]:
        assert pars_of([BELL._replace(**change)], 0) == {}
    monkeypatch.setattr(pars, "edition", lambda: b"a better solver")
    assert pars_of([BELL], 0) == {}


def test_only_the_newest_are_kept(monkeypatch):
    monkeypatch.setattr(pars, "MOST_KEPT", 2)
    for opening in (BELL, JAZZ, FOX):
        pars_of([opening], 60)
    assert set(pars_of([BELL, JAZZ, FOX], 0)) == {JAZZ, FOX}


def test_a_par_that_cannot_be_kept_is_still_given(monkeypatch):
    monkeypatch.setattr(Par.objects, "bulk_create", Mock(side_effect=OperationalError("full")))
    assert pars_of([BELL], 60) == {BELL: par("bell")}


def shown(admin_client, path=LIST):
    return re.findall(r'class="field-par">([^<]*)', admin_client.get(path).text)


def test_the_admin_shows_the_par_of_the_opening_board_and_follows_an_edit(admin_client):
    word = add_sentence("jazz", familiarity=2)
    add_sentence("bell tower", state="pending")
    add_sentence("bonjour", language="fr")
    opened = str(par("bell tower", SENTENCE_GAME))
    assert shown(admin_client) == ["reload to see", opened, str(par("jazz"))]
    assert shown(admin_client, "/admin/sentences/pendingsentence/") == [opened]

    Sentence.objects.filter(pk=word.pk).update(text="well")
    assert shown(admin_client)[-1] == str(par("well")) != str(par("jazz"))
    form = admin_client.get(f"{LIST}{word.pk}/change/").text
    assert re.search(r'field-par.*?readonly">([^<]*)', form, re.S)[1] == str(par("well"))


def test_a_text_that_cannot_be_played_has_no_par(admin_client, anna):
    Sentence.objects.update(text="да")
    assert shown(admin_client) == ["-"]
