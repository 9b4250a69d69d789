import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError

from games.common.errors import NotFound, Refused
from games.play.services import selection
from games.solo.services import contributions, starting
from games.solo.services.starting import Wish
from hangman_site.rules import SENTENCE, Action
from sentences.models import Collection, Sentence
from tests.helpers import NOW, add_sentence


def test_no_sentence_repeats_within_a_lap_nor_between_two(start, play):
    words = ["one", "two", "three", "four"]
    for word in words:
        add_sentence(word)
    drawn = [play(start(), Action.GIVE_UP).game.text for _ in range(24)]
    laps = [drawn[first : first + 4] for first in range(0, 24, 4)]
    assert all(sorted(lap) == sorted(words) for lap in laps)
    assert len({tuple(lap) for lap in laps}) > 1
    assert all(drawn[place] != drawn[place + 1] for place in range(23))


def test_a_sentence_added_later_comes_next_and_only_once(start, play, player, random):
    assert selection.draw(Sentence.objects.all(), player.games.all(), random) is None
    for word in ["one", "two"]:
        add_sentence(word)
    for _ in range(6):
        play(start(), Action.GIVE_UP)
    assert sorted(player.games.values_list("lap", flat=True)) == [1, 1, 2, 2, 3, 3]
    add_sentence("new")
    drawn = [play(start(), Action.GIVE_UP).game.text for _ in range(4)]
    assert (drawn[0], sorted(drawn[1:])) == ("new", ["new", "one", "two"])


def test_a_wish_limits_the_pool(anna):
    german = add_sentence("guten Morgen", language="de", collection="Deutsch")
    add_sentence("still waiting", state="pending")
    assert list(selection.pool_for(SENTENCE, None, "en", now=NOW)) == [anna]
    assert list(selection.pool_for(SENTENCE, german.collections.get(), "en", now=NOW)) == [german]
    with pytest.raises(Refused, match="no sentences in French"):
        selection.pool_for(SENTENCE, None, "fr", now=NOW)


def test_an_untouched_game_is_returned_and_any_other_given_up(start, play, player, anna):
    first = start()
    assert start() == first
    second = start(collection=anna.collections.get())
    play(second, Action.GUESS, "n")
    third = start(collection=anna.collections.get())
    assert [game.status for game in player.games.order_by("pk")] == ["lost", "lost", "in_progress"]
    assert starting.current_game(player) == third == player.games.unfinished().get()


def test_with_nothing_to_play_the_unfinished_game_stays(start, player, anna):
    game = start()
    with pytest.raises(Refused, match="no sentences"):
        start(collection=Collection.objects.create(name="Empty", slug="empty"))
    assert starting.current_game(player) == game


def test_the_database_allows_one_unfinished_solo_game(start, anna):
    game = start()
    game.pk = None
    with pytest.raises(IntegrityError):
        game.save()


def test_an_added_sentence_is_its_authors_until_published(start, player, other_player, random):
    sentence = contributions.add_sentence(player, " Mine  alone ", clue="Selfish")
    assert (sentence.text, sentence.state) == ("Mine alone", "pending")
    with pytest.raises(ValidationError, match="duplicate"):
        contributions.add_sentence(other_player, "mine alone")
    with pytest.raises(NotFound):
        starting.start_game(other_player, Wish(own_sentence=sentence.pk), now=NOW, random=random)
    with pytest.raises(Refused):
        starting.start_game(other_player, Wish(), now=NOW, random=random)
    assert start(own_sentence=sentence.pk).text == "Mine alone"
    with pytest.raises(Refused, match="Finish your game"):
        contributions.add_sentence(player, "another one")
