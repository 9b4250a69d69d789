"""The review: who may see it, what it says, and when its marks are worked out."""

import re

import pytest
from django.test import Client

from games.common.errors import NotFound
from games.models import Game, Marks, Puzzle
from games.play.services import review, skill
from games.play.services.access import game_to_review, is_player_of
from games.play.services.boards import board_for, words_of
from games.rooms.services import host_commands
from hangman_site.rules import LEVELS, Action, Hangman
from hangman_site.rules.solver import Solver
from tests.helpers import HTMX, board_of, letters_of, text_of

SOLVER = Solver("en", [("ball", 90), ("bell", 9), ("gull", 1)])


@pytest.fixture
def few_words(monkeypatch):
    for name in ("solver_for", "ready_solver"):
        monkeypatch.setattr(review, name, lambda language: SOLVER)


@pytest.fixture
def finished(start, play, few_words):
    def finished(letters="lbae"):
        game = start(LEVELS["easy"], puzzle=Puzzle("bell"))
        for letter in letters:
            play(game, Action.GUESS, letter)
        play(game, Action.GIVE_UP)
        return Game.objects.get(pk=game.pk)

    return finished


def test_a_review_has_each_board_with_the_odds_before_it(finished):
    found = review.review_of(finished("blze"))
    assert [step.masked for step in found.steps] == ["B___", "B_LL", "B_LL", "BELL"]
    assert [step.fitting for step in found.steps] == [3, 2, 2, 2]
    long_shot, _, miss, _ = found.steps
    assert [(chance.letter, chance.label) for chance in miss.chances] == [
        ("Z", "played"),
        ("A", "best"),
    ]
    assert (miss.remark, long_shot.remark) == ("There was a likelier letter.", "Well spotted.")
    assert "on move 3, Z had a chance of 1%" in found.advice
    assert found.marks == Game.objects.get().marks
    assert found.marks.par == 1


def test_the_console_gets_the_review_as_lines(finished):
    lines = review.as_lines(review.review_of(finished()))
    assert lines[0] == "  1. __LL  Yes! L is in 2 places."
    assert re.fullmatch(r" +L \d+% \(played, best\)\. 3 words fitted\. Well chosen\.", lines[1])
    assert re.fullmatch(r"Skill 99 · Luck \d+ · Par 1", lines[-2])
    assert review.summary(Marks(None, None, 0)) == "Par 0"


def test_marks_are_stored_once_and_never_wait_for_the_solver(finished, monkeypatch):
    marked, other = finished(), finished()
    assert (review.par_of(marked), marked.marks) == (1, None)
    marks = review.marks_of(Game.objects.get(pk=marked.pk))
    review.fill_in([marked, other])
    monkeypatch.setattr(review, "ready_solver", lambda language: None)
    marked.refresh_from_db()
    assert (review.marks_of(marked), review.par_of(marked)) == (marks, 1)
    assert (review.marks_of(other), review.par_of(other)) == (None, None)


def test_old_games_are_marked_a_few_at_a_time(finished, player):
    for letters in ["qzlbe"] * 2 + ["lbe"] * 10:
        finished(letters)
    assert [skill.history(player).waiting for _ in range(3)] == [7, 2, 0]
    history = skill.history(player)
    assert [point.skill == 99 for point in history.points] == [False] * 2 + [True] * 10
    assert (history.skill, history.made_par) == (99, 10)
    assert history.change == 99 - history.points[0].skill
    assert skill.history(None) == ([], None, 0, 0)


def test_hidden_letters_are_in_the_tiles_only_when_told():
    game = Hangman("ox")
    game.guess("o")
    assert words_of(game) == [[("O", "fresh"), ("", "hidden")]]
    assert words_of(game, lower_case=True, tell=True) == [[("o", "fresh"), ("x", "missed")]]


@pytest.mark.parametrize("page", ["review/", "review/line/"])
def test_a_review_is_for_its_player_once_the_game_is_over(client, game_url, stranger, page):
    assert client.get(game_url + page).status_code == 404
    assert "review/" not in client.get(game_url).text
    client.post(game_url + "give-up/")
    statuses = [
        browser.get(game_url + page).status_code for browser in (client, stranger, Client())
    ]
    assert statuses == [200, 404, 404]
    assert client.post(game_url + page).status_code == 405


def test_every_kind_of_move_is_a_step_and_no_other_word_shows(client, words, few_words):
    url = client.post("/games/new/", {"mode": "easy"}).url
    moves = [["guess", "X"], ["clue", ""], ["hint", "E"], ["time_out", ""], ["solve", "BELT"]]
    Game.objects.update(moves=[*moves, ["guess", "X"], ["guess", "E"]], repeats_cost=True)
    client.post(url + "give-up/")
    page = client.get(url + "review/")
    for said in [
        "1. No X.",
        "2. Here is the clue.",
        "3. The hint opened E",
        "4. Time ran out",
        "5. That is not the answer.",
        "6. You tried X before",
        "7. E was showing already.",
        "8. You gave up.",
        "Trying X again cost a miss",
        "misses 5",
    ]:
        assert said in text_of(page)
    assert "GULL" not in letters_of(page)


def test_a_scripts_last_move_leaves_the_marks_for_later(client, game_url):
    page = client.post(game_url + "solve/", {"answer": "anna has apples"}, headers=HTMX)
    assert f'data-pending="{game_url}review/line/"' in page.text
    assert Game.objects.get().marks is None
    for later in (client.get(game_url + "review/line/"), client.get(game_url, headers=HTMX)):
        assert "Skill 99 · Par" in text_of(later)
        assert "data-pending" not in later.text


def test_a_plain_page_has_the_line_or_says_why_not(client, game_url, monkeypatch):
    client.post(game_url + "give-up/")
    with monkeypatch.context() as patch:
        patch.setattr(review, "ready_solver", lambda language: None)
        for url in (game_url, game_url + "review/line/"):
            assert "getting its words ready" in client.get(url).text
        assert "still to look at 1 game." in text_of(client.get("/stats/"))
    assert re.search(r"Par \d See the coach", text_of(client.get(game_url)))


def test_statistics_show_skill_and_lead_to_the_reviews(client, game_url):
    for letter in "nple":
        client.post(game_url + "guess/", {"letter": letter})
    assert f'href="{game_url}review/"' in client.get("/stats/").text
    for url in ("/stats/", "/stats/skill/"):
        assert "skill lately 99" in text_of(client.get(url))
    assert "skill lately" not in text_of(Client().get("/stats/skill/"))


def test_a_spelling_from_memory_comes_before_the_line(client, db):
    made = client.post("/challenges/new/", {"entries": "zebra", "spell": "on"}, follow=True)
    url = client.post(re.search(r"/c/\w+/", made.text)[0], {"name": "Ann"}).url
    assert 'id="coach"' not in client.post(url + "give-up/", follow=True).text
    assert 'id="coach"' in client.post(url + "spell/", {"typed": "zebra"}, follow=True).text


def test_a_racer_reviews_their_own_board_once_the_round_has_ended(table):
    t = table().start()
    first, second = t.players
    game = t.solve(first).game
    with pytest.raises(NotFound):
        game_to_review(first, game.pk)
    assert not board_for(first, game).offers_review
    assert not first.games.reviewable().exists()
    t.do(host_commands.end)
    assert list(first.games.reviewable()) == [game_to_review(first, game.pk)]
    assert review.review_of(t.place(second).game).steps[0].news == "The round ended."
    for other in (second, t.host, None):
        assert not is_player_of(other, game)
        with pytest.raises(NotFound):
            game_to_review(other, game.pk)


def test_a_team_reviews_its_shared_board(client, anna, stranger):
    room, player = client.post("/rooms/new/", {"kind": "team"}).url, Client()
    player.post(room + "join/", {"name": "Ann"})
    client.post(room + "start/")
    solve = board_of(player.get(room))["guess-url"].replace("guess", "solve")
    page = player.post(solve, {"answer": "anna has apples"}, follow=True)
    url = re.search(r'href="(/games/\d+/review/)"', page.text)[1]
    assert f'href="{room}">Back to the room' in player.get(url).text
    assert stranger.get(url).status_code == 404
    assert 'id="coach"' not in client.get(room + "projector/").text


def test_a_move_that_is_taken_back_takes_the_marks_along(table):
    t = table("screen", 0, teams=1).start("Ox box")
    game = t.solve(t.host).game
    read_before = game_to_review(t.host, game.pk)
    review.fill_in([game_to_review(t.host, game.pk)])
    assert Game.objects.get().marks
    t.do(host_commands.undo)
    review.fill_in([read_before])
    assert Game.objects.get().marks is None
