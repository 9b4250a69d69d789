from datetime import timedelta

import pytest

from games.accounts.services import history, privacy
from games.daily.services import tries
from games.models import Game, Player, Puzzle, Word
from games.play.services import spelling, stats
from games.solo.services import starting, tricky
from hangman_site.rules import LEVELS, Action
from sentences.models import Collection
from tests.helpers import NOW, board_of, text_of

DAY = timedelta(days=1)
TOMORROW = NOW + DAY


@pytest.fixture
def lose(player, play, random):
    def lose(*texts, who=player):
        for text in texts:
            wish = starting.Wish(LEVELS["easy"], puzzle=Puzzle(text))
            play(starting.start_game(who, wish, now=NOW, random=random), Action.GIVE_UP)

    return lose


@pytest.fixture
def review(player, random):
    return lambda now=TOMORROW, **how: tricky.play(player, now=now, random=random, **how)


def test_a_lost_word_comes_back_until_it_has_three_stars(lose, review, play, player):
    lose("bell")
    assert (review(NOW), tricky.waiting(player, NOW)) == (None, (1, 0))
    for stars in (1, 2, 3):
        now = player.words.tricky().get().due_at
        assert list(player.words.due(now)) == [player.words.get()]
        play(review(now), Action.SOLVE, "bell", now=now)
        assert (player.words.get().stars, review(now)) == (stars, None)
    assert review(NOW + 400 * DAY) is None
    assert player.words.overcome().count() == tricky.overview(player, NOW).learnt == 1


def test_practising_early_earns_one_star_at_most(lose, review, play, player):
    lose("bell")
    for _ in range(3):
        play(review(NOW, early=True), Action.SOLVE, "bell")
    assert player.words.get().stars == 1


def test_a_sitting_has_ten_words_each_once_and_can_be_resumed(lose, review, play, player):
    lose(*(f"word{letter}" for letter in "abcdefghijkl"))
    seen = []
    for number in range(1, 11):
        game = review()
        assert (review(), game.wish["number"], game.wish["of"]) == (game, number, 10)
        assert tricky.is_under_way(player)
        seen.append(play(game, Action.GIVE_UP, now=TOMORROW).game.text)
    assert (len(set(seen)), tricky.is_under_way(player)) == (10, False)
    assert tricky.waiting(player, TOMORROW) == (12, 2)


def test_the_words_of_a_sitting_are_covered_until_each_is_played(lose, review, play, player):
    lose("bell", "drum")
    game = review()
    assert tricky.covered(player) == {("en", "BELL"), ("en", "DRUM")}
    play(game, Action.GIVE_UP, now=TOMORROW)
    assert {word.text for word in tricky.overview(player, TOMORROW).words} == {game.text, ""}


def test_a_word_of_a_solo_game_is_not_covered_for_that_would_name_it(lose, start, player):
    lose("bell")
    start(LEVELS["easy"], puzzle=Puzzle("bell"))
    assert tricky.covered(player) == set()


def test_a_word_comes_back_as_its_list_was_played(make, go, review, player):
    choices = {"spell": True, "spell_only": True, "read_aloud": True, "young_readers": True}
    first = go(make(lower_case=True, **choices), "Ann")
    spelling.spell(player, first.pk, "Kese", now=NOW)
    game = review()
    assert (game.options, game.text, game.clue) == (first.options, "Käse", "cheese")
    assert (game.awaits_spelling, game.read_aloud, game.young_readers) == (True, True, True)
    spelling.spell(player, game.pk, "Käse", now=TOMORROW)
    assert player.words.get().stars == 1


def test_a_lost_daily_comes_back_for_no_points_and_is_no_second_try(
    anna, review, play, player, random
):
    Collection.objects.update(for_daily=True)
    daily = tries.play(player, NOW.date(), now=NOW, random=random)
    play(daily, Action.GIVE_UP)
    game = play(review(NOW, early=True), Action.SOLVE, daily.text).game
    assert (game.status, game.points, game.day, game.sentence) == ("won", 0, None, None)
    assert (player.games.wins(), tries.streak(player, NOW.date())) == (0, 0)
    assert (tries.game_of(player, NOW.date()).status, stats.statistics(player).streak) == (
        "lost",
        0,
    )


def test_the_next_person_at_a_tablet_finds_no_review_of_the_last_one(make, sit, go, review, player):
    challenge = make()
    sit(challenge, "Ann", "l")
    review()
    bobs = go(challenge, "Bob")
    assert (list(player.games.all()), review()) == ([bobs], None)


def test_words_follow_a_guest_and_are_downloaded_and_deleted(lose, review, player, random):
    guest = Player.objects.create(created_at=NOW)
    lose("bell")
    lose("bell", "drum", who=guest)
    history.keep_history(player, guest.pk, now=NOW)
    words = privacy.download(player)["words"]
    assert {word["text"]: word["tries"] for word in words} == {"bell": 2, "drum": 1}
    review()
    privacy.delete(player, now=NOW, random=random)
    assert (Word.objects.count(), Game.objects.count()) == (0, 0)


def test_looking_and_asking_without_words_makes_no_player(client, db):
    assert "None!" in text_of(client.post("/tricky/", follow=True))
    assert "tricky" not in client.get("/").text
    assert not Player.objects.exists()


def test_the_home_page_leads_to_a_word_and_its_end_back_to_the_stars(client, game_url, anna):
    client.post(game_url + "give-up/")
    assert "1 word that you missed will come back." in text_of(client.get("/alone/"))
    assert anna.text in client.get("/tricky/").text
    Word.objects.update(due_at=NOW.replace(year=2000))
    assert "Tricky words Try 1 again" in text_of(client.get("/"))
    url = client.post("/tricky/").url
    assert board_of(client.get(url))["status"] == "in_progress"
    assert anna.text not in client.get("/tricky/").text
    assert "See my stars" in client.post(url + "solve/", {"answer": anna.text}, follow=True).text
    assert "1 of 3 stars" in client.get("/tricky/").text
