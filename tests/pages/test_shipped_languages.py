"""With the shipped library, a browser in each language can play everything in it."""

from datetime import timedelta

import pytest
from django.test import Client

from games.daily import services as daily
from games.models import Game, Room
from games.solo.services import starting
from hangman_site.rules import ADAPTIVE, ADVERSARY, LEVELS, RUN, Action, Status, weekday_of
from sentences.models import Sentence
from tests.helpers import NOW, board_of


def win_every_weekday(language, player, random, play):
    for now in (NOW + timedelta(days=days) for days in range(7)):
        game = daily.play(player, now.date(), now=now, random=random, language=language)
        entry, weekday = Sentence.objects.get(pk=game.sentence_id), weekday_of(now.date())
        assert (game.language, game.mode) == (language, weekday.level.key)
        words = weekday.level.words
        assert (
            words.admit(entry.length, entry.familiarity)
            if words
            else entry.length >= weekday.shortest
        )
        assert play(game, Action.SOLVE, game.text, now=now).game.status == Status.WON
    assert daily.streak(player, now.date()) == 7


def win_every_level(language, player, random, play):
    for level in [*LEVELS.values(), ADAPTIVE, RUN, RUN, ADVERSARY]:
        wish = starting.Wish(level, language=language)
        game = starting.start_game(player, wish, now=NOW, random=random)
        assert game.language == language
        while game.in_progress:
            board = game.replay()
            hidden = next(cell for cell in board.cells if board.is_hidden(cell))
            game = play(game, Action.GUESS, hidden.upper).game
        assert game.status == Status.WON or (level.dodges and game.misses == game.max_misses)


def win_a_round(language):
    host = Client(headers={"accept-language": language})
    url = host.post("/rooms/new/").url
    host.post(url + "join/", {"name": "Ana"})
    Room.objects.filter(host__isnull=False).update(counts_down=False)
    host.post(url + "start/")
    game = Game.objects.filter(venue="room").latest("pk")
    assert game.language == language
    host.post(board_of(host.get(url))["guess-url"].replace("guess", "solve"), {"answer": game.text})
    game.refresh_from_db()
    assert game.status == Status.WON


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_every_weekday_every_level_and_a_room(library, language, player, random, play):
    win_every_weekday(language, player, random, play)
    win_every_level(language, player, random, play)
    win_a_round(language)
