"""Each language has a daily puzzle of its own."""

import pytest
from django.test import Client

from games.accounts.services import history
from games.daily import services as daily
from games.models import DailyPuzzle, Game
from hangman_site.rules import Action
from sentences.models import Collection
from tests.helpers import NOW, add_sentence, text_of

from .conftest import ADMIN, MONDAY, TEXTS, TODAY, days

SPANISH = ["los gatos duermen", "las ranas saltan", "los peces nadan"]


@pytest.fixture(autouse=True)
def spanish(pool):
    return [add_sentence(text, "Marked", language="es") for text in SPANISH]


@pytest.fixture
def finish(player, random, play):
    def finish(day, language, *, won=True, who=player):
        game = daily.play(who, day, now=NOW + (day - TODAY), random=random, language=language)
        return play(game, Action.SOLVE if won else Action.GIVE_UP, game.text).game

    return finish


def begun(browser, path="/daily/", **fields):
    return Game.objects.get(pk=browser.post(path, fields).url.split("/")[2])


def speaking(code):
    return Client(headers={"accept-language": code})


def test_a_language_has_a_daily_once_it_has_marked_entries():
    add_sentence("les chats dorment", "Other", language="fr")
    assert daily.languages() == ["en", "es"]


def test_a_day_has_one_puzzle_and_one_try_in_each_language(client):
    english, spanish = begun(client), begun(client, language="es")
    assert (english.text in TEXTS, spanish.text in SPANISH) == (True, True)
    assert (begun(client), begun(client, "/daily/?language=es")) == (english, spanish)
    assert client.get("/daily/").url == f"/games/{english.pk}/"
    assert begun(Client(), language="es").text == spanish.text


@pytest.mark.parametrize(
    ("interface", "named", "played"),
    [("es", "", "es"), ("es", "en", "en"), ("ar", "", "en"), ("es", "ar", "es"), ("", "?", "en")],
)
def test_it_follows_the_interface_where_there_is_one(interface, named, played):
    game = begun(speaking(interface), f"/daily/{TODAY - days(1)}/", language=named)
    assert (game.day_language, game.language) == (played, played)


def test_english_draws_from_any_language_only_while_it_has_nothing_marked(client):
    Collection.objects.get(name="Marked").sentences.filter(language="en").delete()
    game = begun(client)
    assert (game.day_language, game.language) == ("en", "es")
    assert begun(client, language="es").text != game.text


def test_a_word_list_marked_in_one_language_leaves_another_its_lent_words(finish):
    add_sentence("violin", "Marked words", familiarity=2)
    add_sentence("tambor", "Palabras", familiarity=2, language="es")
    Collection.objects.filter(name__in=["Marked words", "Palabras"]).update(is_word_list=True)
    Collection.objects.filter(name="Marked words").update(for_daily=True)
    assert [finish(TODAY, code).text for code in ("en", "es")] == ["violin", "tambor"]


@pytest.mark.parametrize("won_in", ["en", "es"])
def test_a_streak_counts_a_win_in_any_language_once(finish, player, won_in):
    finish(TODAY - days(2), "es")
    for code in ("en", "es"):
        finish(TODAY - days(1), code)
    for code in ("en", "es"):
        finish(TODAY, code, won=code == won_in)
    assert daily.streak(player, TODAY) == 3


def test_each_has_its_own_figures_and_par(finish, other_player):
    english = finish(TODAY, "en")
    finish(TODAY, "es", won=False)
    finish(TODAY, "es", won=False, who=other_player)
    assert (daily.everyone(TODAY).players, daily.everyone(TODAY, "es").lost) == (1, 2)
    par = daily.par_for(TODAY, english)
    assert dict(DailyPuzzle.objects.values_list("day_language", "par")) == {"en": par, "es": None}


def test_a_shared_result_and_the_archive_keep_to_their_language(client):
    game = begun(client, language="es")
    end = client.post(f"/games/{game.pk}/give-up/", follow=True)
    assert end.context["share_text"].startswith("Daily Hangman (Spanish), 2030-03-01:")
    assert end.context["share_text"].endswith("/daily/?language=es")
    archive = client.get("/daily/archive/?language=es")
    assert game.text in text_of(archive)
    assert f'href="/daily/{TODAY}/?language=es"' in archive.text
    assert game.text not in text_of(client.get("/daily/archive/"))
    assert client.get("/").context["daily"]["status"] == "lost"


def test_the_english_daily_names_itself_to_a_reader_of_another_language():
    browser = speaking("es")
    end = browser.post(f"/games/{begun(browser, language='en').pk}/give-up/", follow=True)
    assert end.context["share_text"].endswith("/daily/?language=en")


def test_keeping_a_history_spares_only_a_try_at_the_same_puzzle(finish, player, other_player):
    first = finish(TODAY, "en")
    finish(TODAY, "en", who=other_player)
    spanish = finish(TODAY, "es", who=other_player)
    history.keep_history(player, other_player.pk, now=NOW)
    assert set(player.games.all()) == {first, spanish}


def test_a_curator_schedules_each_language_apart(curator, spanish):
    def schedule(sentence, **fields):
        return curator.post(f"{ADMIN}add/", {"day": MONDAY, "sentence": sentence.pk, **fields})

    assert schedule(spanish[0], day_language="").status_code == 302
    assert "already has a puzzle" in schedule(spanish[1], day_language="es").text
    assert schedule(spanish[1]).status_code == 302
    assert dict(DailyPuzzle.objects.values_list("day_language", "text")) == {
        "es": SPANISH[0],
        "en": SPANISH[1],
    }
