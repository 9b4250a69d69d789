import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError

from games.common import players
from games.common.errors import NotFound, Refused
from games.models import Game, rows
from games.play.services import access, narration, selection
from games.play.services.boards import board_for
from games.solo.services import contributions, starting
from games.solo.services.starting import Wish
from hangman_site.rules import SENTENCE, Action, Result
from sentences.models import Collection, Sentence
from tests.helpers import NOW, add_sentence


def test_a_player_is_found_or_made(player):
    assert [players.find(pk) for pk in (player.pk, player.pk + 9, None)] == [player, None, None]
    assert players.new_guest(now=NOW) != player
    assert players.console_player(now=NOW) == players.console_player(now=NOW)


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


def test_a_move_stores_its_result_and_a_finished_game_never_changes(start, play, anna):
    game = start()
    anna.text = "something else"
    anna.save()
    play(game, Action.GUESS, "x")
    play(game, Action.SOLVE, "anna has apples")
    assert play(game, Action.GIVE_UP).result is Result.GAME_OVER
    game = Game.objects.get()
    assert (game.status, game.misses, game.finished_at, len(game.moves)) == ("won", 1, NOW, 2)


def test_a_resend_changes_nothing_but_an_old_seen_loses_nothing(start, play, anna):
    game = start()
    tries = [("x", 0), ("X", 0), ("y", 0), ("x", 1), ("x", None)]
    misses = [play(game, Action.GUESS, letter, seen).game.misses for letter, seen in tries]
    assert misses == [1, 1, 2, 3, 4]


def test_only_its_player_gets_a_game_and_its_answer_only_at_the_end(
    start, play, player, other_player, anna
):
    game = start()
    assert access.own_game(player, game.pk) == game
    for viewer in (other_player, None):
        with pytest.raises(NotFound):
            access.own_game(viewer, game.pk)
    assert not access.may_know_answer(player, game)
    assert "apples" not in repr(board_for(player, game)).lower()
    game = play(game, Action.GIVE_UP).game
    assert [access.may_know_answer(v, game) for v in (player, other_player, None)] == [
        True,
        False,
        False,
    ]
    assert (board_for(player, game).answer, board_for(other_player, game).answer) == (anna.text, "")


def test_each_move_is_told_in_words(start, play, anna):
    game = start()
    assert narration.news(game.replay()) == "Pick a letter. Careful: a repeat costs a miss."
    assert [narration.news(play(game, Action.GUESS, letter).hangman) for letter in "naxx"] == [
        "Yes! N is in 2 places.",
        "A was showing already. No miss.",
        "No X. 6 misses left.",
        "You tried X before, and a repeat costs a miss. 5 misses left.",
    ]
    assert narration.why_unchanged(play(game, Action.HINT)) == "This game has no hints."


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


def test_the_quick_queries_read_and_write_what_the_orm_does(start, play, anna):
    game = play(start(), Action.SOLVE, "anna has apples").game
    by_orm, quick = Game.objects.values().get(), rows.fetch(Game, id=game.pk)
    assert {name: getattr(quick, name) for name in by_orm} == by_orm
    assert (quick.reveal_edges is True, quick.finished_at) == (True, NOW)
    assert rows.fetch(Game, id=2**70) is rows.fetch(Game, text="\0") is None
