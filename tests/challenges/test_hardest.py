import re
from unittest.mock import Mock

import pytest
from django.test import Client

from games.challenges.services import challenges, hardest
from hangman_site.rules import Setup
from tests.helpers import text_of

PARS = {"zebra": 2, "quokka": 9, "jazz": 12, "elephant": 0, "horse": 3}


@pytest.fixture(autouse=True)
def solver(monkeypatch):
    solver = Mock(**{"par.side_effect": lambda text, setup: PARS[text]})
    monkeypatch.setattr("sentences.pars.ready_solver", lambda language: solver)
    return solver


def marked(challenge):
    return {r.entry.text: r.par for r in hardest.rated_entries(challenge) if r.is_hardest}


def test_the_hardest_quarter_is_marked_by_the_challenges_own_rules(make, solver):
    setup = Setup(5, reveal_edges=True)
    challenge = make([(text, "") for text in PARS], rules=vars(setup))
    assert marked(challenge) == {"quokka": 9, "jazz": 12}
    assert {call.args[1] for call in solver.par.call_args_list} == {setup}


def test_a_corrected_entry_is_rated_afresh(make):
    challenge = make([("zebra", ""), ("jazz", "")])
    assert marked(challenge) == {"jazz": 12}
    challenges.correct(challenge, {challenge.entries.last().pk: ("elephant", "")}, [])
    assert marked(challenge) == {"zebra": 2}


def test_none_is_marked_until_all_are_rated_and_a_busy_database_is_not_waited_for(
    make, monkeypatch
):
    challenge = make([("zebra", ""), ("quokka", "")])
    assert marked(challenge)
    challenges.correct(challenge, {}, [("jazz", "")])
    monkeypatch.setattr(hardest, "can_write_soon", lambda: False)
    rated = [(r.par, r.is_hardest) for r in hardest.rated_entries(challenge)]
    assert rated == [(2, False), (9, False), (None, False)]


def test_only_the_keepers_page_has_the_marks_and_says_what_they_mean(client, url, link):
    page = client.get(url)
    assert re.findall(r"<mark><bdi>(\w+)", page.text) == ["quokka"]
    assert "hard: 9 misses" in text_of(page)
    assert "Your players lose at 7." in text_of(page)
    assert Client().get(url).status_code == 404
    assert "9 misses" not in Client().get(link).text + client.get(url + "class/").text


def test_the_page_says_when_it_is_not_done_or_none_stands_out(client, url, solver, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sentences.pars.ready_solver", lambda language: None)
        assert "It has 2 to go." in text_of(client.get(url))
    solver.par.side_effect = lambda text, setup: 1
    page = client.get(url)
    assert "None stands out" in text_of(page)
    assert "<mark>" not in page.text
