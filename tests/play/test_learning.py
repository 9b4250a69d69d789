from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db import transaction

from games.challenges.services import attempts, challenges
from games.models import Attempt, Game, Room, Word
from games.play.services import learning, moves, spelling
from games.rooms.services import host_commands
from games.solo.services import tricky
from hangman_site.rules import LEVELS, Action, Move
from tests.helpers import NOW, queries

DAY = timedelta(days=1)


def record(player):
    return {w.text: (w.tries, w.right, w.stars, w.is_tricky) for w in player.words.all()}


def counts(challenge):
    return list(challenge.attempts.order_by("pk").values_list("played", "right", "finished_at"))


@pytest.fixture
def do(random, play):
    """A pupil plays a list's next entries: "w" wins one, and "l" loses one."""

    def do(pupil, assignment, results, now=NOW):
        for result in results:
            token = assignment.challenge.token
            game = attempts.play(pupil.player, token, pupil.name, now=now, random=random)
            play(game, Action.SOLVE if result == "w" else Action.GIVE_UP, game.text, now=now)
        return game

    return do


def test_a_pupils_work_is_counted_once_however_often_the_last_move_is_sent(
    pupils, assign, do, play
):
    work, ada = assign("said", "was"), pupils[0]
    do(ada, work, "w")
    assert counts(work.challenge) == [(1, 1, None)]
    game = do(ada, work, "l")
    play(game, Action.GIVE_UP)
    play(game, Action.GUESS, "a")
    assert counts(work.challenge) == [(2, 1, NOW)]
    assert record(ada.player) == {"said": (1, 1, 1, False), "was": (1, 0, 0, True)}
    assert work.school_class.words.count() == 2


def test_the_same_word_in_two_lists_is_one_word(pupils, assign, do):
    do(pupils[0], assign("said"), "w")
    do(pupils[0], assign("Said!"), "w", now=NOW + DAY)
    assert record(pupils[0].player) == {"Said!": (2, 2, 2, False)}


def test_where_spelling_is_asked_the_first_spelling_is_the_result(pupils, assign, do):
    work, ada = assign("said", choices={"spell": True}), pupils[0]
    game = do(ada, work, "w")
    assert (record(ada.player), counts(work.challenge)) == ({}, [(0, 0, None)])
    for typed in ("sed", "sayd", "said"):
        spelling.spell(ada.player, game.pk, typed, now=NOW)
    assert counts(work.challenge) == [(1, 0, NOW)]
    assert record(ada.player) == {"said": (1, 0, 0, True)}
    assert Word.objects.get().misspellings == ["sed"]


def test_practice_counts_for_the_word_and_not_for_the_list(pupils, assign, do, play, random):
    work, ada = assign("said"), pupils[0]
    do(ada, work, "l")
    game = attempts.practise(ada.player, work.challenge.token, now=NOW, random=random)
    play(game, Action.SOLVE, "said")
    assert (record(ada.player), counts(work.challenge)) == (
        {"said": (2, 1, 1, True)},
        [(1, 0, NOW)],
    )


def test_what_a_pupil_plays_beside_their_work_is_not_the_teachers_to_see(pupils, assign, do):
    do(pupils[0], assign("said", pupil_ids=[pupils[1].pk]), "l")
    assert Word.objects.get().school_class is None


def test_the_clocks_last_miss_counts(words, start, player):
    game = start(LEVELS["hard"])
    for minutes in range(game.max_misses + 2):
        moves.game_to_show(player, game.pk, now=NOW + timedelta(minutes=minutes))
    assert record(player) == {game.text: (1, 0, 0, True)}


def test_a_solo_win_costs_no_query(anna, start, play):
    game = play(start(), Action.SOLVE, anna.text).game
    with queries() as made:
        learning.note(game, NOW)
    assert (len(made), Word.objects.count()) == (0, 0)


def test_a_game_that_is_left_for_another_is_missed_only_if_it_was_begun(
    anna, words, start, play, player
):
    start()
    play(start(LEVELS["easy"]), Action.GUESS, "z")
    start()
    assert list(record(player)) == ["bell"]


def test_counts_follow_entries_that_are_added_and_removed(pupils, assign, do):
    work = assign("said", "was")
    do(pupils[0], work, "wl")
    do(pupils[1], work, "w")
    challenges.correct(work.challenge, {}, [("they", "")])
    assert counts(work.challenge) == [(2, 1, None), (1, 1, None)]
    _said, was, they = work.challenge.entries.all()
    challenges.correct(work.challenge, {was.pk: ("", ""), they.pk: ("", "")}, [])
    assert counts(work.challenge) == [(1, 1, NOW), (1, 1, NOW)]
    assert list(record(pupils[0].player)) == ["said"]


def test_a_teachers_slip_is_nobodys_tricky_word(pupils, assign, do):
    work, ada = assign("siad", choices={"spell": True}), pupils[0]
    spelling.spell(ada.player, do(ada, work, "l").pk, "said", now=NOW)
    challenges.correct(work.challenge, {work.challenge.entries.get().pk: ("said", "")}, [])
    assert record(ada.player) == {"said": (1, 1, 1, False)}
    assert (counts(work.challenge), work.school_class.words.count()) == ([(1, 1, NOW)], 1)


def test_a_word_that_is_removed_from_one_list_keeps_its_record_from_another(pupils, assign, do):
    first, second = assign("form"), assign("form", "was")
    do(pupils[0], first, "w")
    do(pupils[0], second, "l")
    challenges.correct(second.challenge, {second.challenge.entries.first().pk: ("", "")}, [])
    assert record(pupils[0].player) == {"form": (1, 1, 1, False)}


def test_on_a_shared_tablet_the_words_leave_and_come_back_with_their_player(make, sit, go, player):
    challenge = make()
    sit(challenge, "Ann", "lw")
    go(challenge, "Bob")
    assert record(player) == {}
    go(challenge, "Ann")
    assert record(player) == {"Käse": (1, 0, 0, True)}


def test_merging_adds_the_tries_up_and_keeps_the_later_state(pupils, assign, do):
    work, (ada, ben, _cem) = assign("said", "was"), pupils
    do(ada, work, "l", now=NOW + DAY)
    do(ben, work, "wl")
    with transaction.atomic():
        learning.merge(ada.player, ben.player)
    assert record(ada.player) == {"said": (2, 1, 0, True), "was": (1, 0, 0, True)}
    assert record(ben.player) == {}


@pytest.fixture
def lesson(table, school_class, pupils):
    """A room of the class, with its pupils and a visitor in it."""

    def lesson(kind):
        room = table(kind, players=1)
        for pupil in pupils:
            room.join(pupil.name, pupil.player)
        Room.objects.update(school_class=school_class)
        return room.start()

    return lesson


def test_a_race_counts_when_its_round_ends_and_not_for_an_untouched_board(lesson, pupils, anna):
    room, (ada, ben, cem) = lesson("race"), (pupil.player for pupil in pupils)
    room.solve(ada)
    room.move(ben, "", Action.GIVE_UP)
    room.move(room.players[0], "z")
    assert not Word.objects.exists()
    room.do(host_commands.end)
    assert [record(one) for one in (ada, ben, cem)] == [
        {anna.text: (1, 1, 1, False)},
        {anna.text: (1, 0, 0, True)},
        {},
    ]
    assert ben.words.get().school_class == pupils[1].school_class
    assert room.players[0].words.get().school_class is None


def test_a_skipped_round_counts_for_nobody(lesson, pupils):
    room = lesson("race")
    room.move(pupils[0].player, "", Action.GIVE_UP)
    room.do(host_commands.skip)
    assert not Word.objects.exists()


@pytest.mark.parametrize(("won", "expected"), [(True, (1, 1, 0, False)), (False, (1, 0, 0, True))])
def test_a_shared_board_counts_for_all_and_gives_no_star(lesson, pupils, anna, won, expected):
    room = lesson("team")
    room.move(room.players[0], anna.text if won else "no", Action.SOLVE)
    room.do(host_commands.end)
    assert [record(pupil.player) for pupil in pupils] == [{anna.text: expected}] * 3


def test_a_rounds_end_takes_no_more_queries_for_more_seats(table):
    made = []
    for seats in (2, 12):
        room = table(players=seats).start()
        for player in room.players:
            room.move(player, "z")
        with queries() as ending:
            room.do(host_commands.end)
        made.append(len(ending))
    assert (made[0], Word.objects.count()) == (made[1], 14)


def test_games_from_before_words_were_kept_are_counted_as_new_ones_are(
    anna, make, sit, start, play, player, random
):
    challenge = make()
    sit(challenge, "Ann", "wlw")
    game = play(start(), Action.GUESS, "z").game
    moves.make_move(player, game.pk, Move(Action.GIVE_UP), now=NOW, random=random)
    expected = record(player), counts(challenge)
    Word.objects.all().delete()
    Attempt.objects.update(played=0, right=0, finished_at=None)
    for step in import_module("games.migrations.0012_earlier_misses").Migration.operations:
        step.code(apps, None)
    assert (record(player), counts(challenge)) == expected
    assert tricky.play(player, now=NOW, random=random).max_misses == 7
    assert len(expected[0]) == Game.objects.filter(status="lost").count() == 2
