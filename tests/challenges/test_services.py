import pytest
from django.core.exceptions import ValidationError

from games.challenges.services import attempts, challenges
from games.challenges.services.challenges import own_challenge
from games.common.errors import NotFound, Refused
from games.models import Challenge, Game
from games.play.services import spelling
from games.play.services.access import own_game
from games.play.services.boards import board_for
from games.reports import services as reports
from games.solo.services import starting
from hangman_site.rules import Action, Result
from sentences.models import Sentence
from tests.challenges.fixtures import WORDS
from tests.helpers import NOW


def test_a_challenge_has_1_to_200_entries_and_none_reaches_the_library(make, anna):
    assert make([(anna.text, "")] * 200).entries.count() == 200
    for entries in ([], [("word", "")] * 201):
        with pytest.raises(Refused):
            make(entries)
    with pytest.raises(ValidationError):
        make([("сыр", "")])
    assert (Challenge.objects.count(), Sentence.objects.count()) == (1, 1)


def test_only_its_creator_or_its_secret_opens_a_challenge(make, player, other_player):
    made = make()
    assert (
        own_challenge(other_player, made.pk) == own_challenge(None, made.pk, [made.secret]) == made
    )
    assert attempts.find(made.token.upper()) == made
    for asker in (player, None):
        with pytest.raises(NotFound):
            own_challenge(asker, made.pk, [made.token])
        assert not Challenge.objects.kept_by(asker, [])


def test_a_player_goes_through_the_list_and_can_resume(make, go, sit, player, start, anna):
    made, own = make(), start()
    with pytest.raises(ValidationError):
        go(made)
    first = go(made, "Ann")
    assert (go(made), go(made, "ANN"), starting.current_game(player)) == (first, first, own)
    sit(made, "", "wlw")
    assert go(made) is None
    progress = attempts.progress(player, made)
    assert (progress.finished, progress.won_first_time) == (True, 2)
    assert [game.text for game in progress.latest] == [text for text, _ in WORDS]


def test_entries_are_shuffled_unless_the_creator_says_not(make, go):
    made = make(shuffle=True)
    assert len({go(made, f"Pupil {number}").text for number in range(12)}) == 3


def test_practice_replays_what_was_missed_and_is_reported_apart(make, go, sit, player, random):
    made = make()
    sit(made, "Ann", "llw")
    assert attempts.practise(player, made.token, now=NOW, random=random).practice
    sit(made, "", "wl")
    assert go(made) is None
    assert [game.text for game in attempts.progress(player, made).missed] == ["es ist kalt"]
    columns = reports.of_challenge(made).columns
    assert [(c.text, c.won, c.lost, c.practice_won) for c in columns] == [
        ("Käse", 0, 1, 1),
        ("es ist kalt", 0, 1, 0),
        ("Fuß", 1, 0, 0),
    ]


def test_a_shared_tablet_keeps_both_results_and_hides_the_others_games(make, go, sit, player):
    made = make()
    anns = sit(made, "Ann", "w")
    sit(made, "Bo", "l")
    with pytest.raises(NotFound):
        own_game(player, anns.pk)
    assert go(made, "ann").text == "es ist kalt"
    assert own_game(player, anns.pk) == anns
    assert [(row.name, row.won, row.played) for row in reports.of_challenge(made).rows] == [
        ("Ann", 1, 1),
        ("Bo", 0, 1),
    ]


def test_typing_from_memory_counts_accents_and_feeds_the_report(make, go, play, player):
    made = make(WORDS[:1], spell=True)
    for name, typed in [("Ann", "Kase"), ("Bo", "kase"), ("Cy", " KÄSE! ")]:
        game = go(made, name)
        with pytest.raises(NotFound):
            spelling.game_to_spell(player, game.pk)
        play(game, Action.SOLVE, "Keese" if name == "Bo" else "something else")
        play(game, Action.SOLVE, "käße" if name == "Cy" else "käse")
        play(game, Action.SOLVE, "käse")
        assert go(made) == game
        assert spelling.spell(player, game.pk, typed).missed is (name != "Cy")
        assert go(made) is None
    assert reports.of_challenge(made).columns[0].misspellings == [
        ("Kase", 2),
        ("Keese", 1),
        ("käße", 1),
    ]


@pytest.mark.parametrize(("mode", "clue"), [("shown", "cheese"), ("at_the_end", "")])
def test_clues_show_or_wait_for_the_end(make, go, play, player, mode, clue):
    game = go(make(clue_mode=mode), "Ann")
    assert play(game, Action.CLUE).result is Result.INVALID
    assert board_for(player, game).clue == clue
    board = board_for(player, play(game, Action.GIVE_UP).game)
    assert (board.answer, board.clue) == ("Käse", "cheese")


def test_corrections_leave_games_alone(make, go, sit):
    made = make()
    sit(made, "Ann", "w")
    first, second, _ = made.entries.all()
    challenges.correct(made, {first.pk: ("Käsebrot", "new"), second.pk: ("", "")}, [("Hand", "")])
    assert [entry.text for entry in made.entries.all()] == ["Käsebrot", "Fuß", "Hand"]
    assert (Game.objects.get().text, go(made).text) == ("Käse", "Fuß")


def test_a_closed_challenge_starts_no_game_and_its_copy_is_fresh(make, go, sit, other_player):
    made = make(lower_case=True)
    sit(made, "Ann", "w")
    challenges.set_closed(made, True)
    with pytest.raises(Refused, match="closed"):
        go(made)
    copy = challenges.copy(made, other_player, now=NOW)
    assert (copy.title, copy.lower_case, copy.attempts.count()) == ("Copy of Week 3", True, 0)
    assert go(copy, "Ann").text == "Käse"


def test_another_word_in_an_entrys_place_starts_afresh(make, go, sit):
    made = make()
    sit(made, "Ann", "l")
    challenges.correct(made, {made.entries.first().pk: ("Giraffe", "")}, [])
    assert (reports.of_challenge(made).rows[0].played, go(made).text) == (0, "Giraffe")


def test_a_challenge_like_another_has_its_choices_and_a_title_that_fits(make, player):
    made = challenges.like(make(spell=True), player, "x" * 99, [("Hand", "")], now=NOW)
    assert (made.spell, made.language, made.creator, len(made.title)) == (True, "de", player, 80)


def test_a_challenge_is_under_way_until_it_is_played_through_or_closed(make, sit, player):
    done, begun, closed = (make(title=title) for title in ("Done", "Begun", "Closed"))
    for challenge, results in [(done, "wlw"), (begun, "wl"), (closed, "w")]:
        sit(challenge, "Ann", results)
    challenges.set_closed(closed, True)
    assert list(attempts.under_way(player)) == [(begun.token, "Begun")]


@pytest.mark.parametrize(
    ("text", "keeps", "played"),
    [("Hase", False, 0), ("Giraffe", True, 1), ("Giraffe", None, 0), ("Käsee", None, 1)],
)
def test_the_keeper_decides_whether_results_stay(make, sit, text, keeps, played):
    made = make()
    sit(made, "Ann", "w")
    pk = made.entries.first().pk
    challenges.correct(made, {pk: (text, "")}, [], None if keeps is None else {pk: keeps})
    assert reports.of_challenge(made).rows[0].played == played


def test_only_a_played_entry_with_other_letters_is_in_doubt(make, go):
    made = make()
    go(made, "Ann")
    played, unplayed, _ = made.entries.all()
    for text, asked in [("Kase", [played]), ("KÄ SE!", []), ("", [])]:
        changed = {played.pk: (text, "another clue"), unplayed.pk: ("Hand", "")}
        assert challenges.in_doubt(made, changed) == asked


def test_after_a_correction_the_right_word_is_no_misspelling(make, go, play, player):
    made = make([("Madchen", "")], spell=True)
    for name, typed in [("Ann", "Mädchen"), ("Bo", "Madchen"), ("Cy", "Metchen")]:
        game = go(made, name)
        play(game, Action.SOLVE, "Mädchen")
        play(game, Action.SOLVE, "Madchen")
        spelling.spell(player, game.pk, typed)
    challenges.correct(made, {made.entries.get().pk: ("Mädchen", "")}, [])
    (column,) = reports.of_challenge(made).columns
    assert [game.missed for game in column.first] == [False, False, True]
    assert column.misspellings == [("Metchen", 1)]
    later = play(go(made, "Di"), Action.GIVE_UP).game
    assert spelling.spell(player, later.pk, "Madchen").missed
    assert not later.is_spelt("Madchen")


def test_namesakes_on_one_device_each_have_their_own_attempt(make, sit, go, player, random):
    made, when = make(), {"now": NOW, "random": random}
    sit(made, "Anna", "ww")
    sit(made, "Bo", "w")
    second = attempts.play(player, made.token, "Anna", namesake=True, **when)
    assert (second.text, go(made, "Anna"), player.games.count()) == ("Käse", second, 1)
    annas = attempts.people_here(player, made, "anna")
    assert [(p.label, p.done, p.current) for p in annas] == [
        ("Anna", 2, False),
        ("Anna (2)", 0, True),
    ]
    first = attempts.play(player, made.token, "Anna", attempt_id=annas[0].attempt_id, **when)
    assert first.text == "Fuß"


def test_another_devices_attempt_cannot_be_taken(make, go, player, other_player, random):
    made, when = make(), {"now": NOW, "random": random}
    theirs = attempts.play(other_player, made.token, "Anna", **when).attempt_id
    assert attempts.people_here(player, made) == []
    assert attempts.play(player, made.token, "Anna", attempt_id=theirs, **when).attempt_id != theirs


def test_one_device_serves_two_classes_and_leaves_the_other_places(
    make, go, player, other_player, random
):
    made = make()
    for number in range(59):
        made.attempts.create(player=player, name=f"Pupil {number}", current=False)
    go(made, "The last")
    with pytest.raises(Refused, match="60 people"):
        go(made, "One more")
    assert go(made, "Pupil 3").attempt.name == "Pupil 3"
    attempts.play(other_player, made.token, "One more", now=NOW, random=random)
    assert made.attempts.count() == 61


def test_titles_and_clues_are_cut_after_cleaning(make, player):
    made = make([("Hand", "ﬁ" * 200)], title="ﬁ" * 80)
    assert (made.title, made.entries.get().clue) == ("fi" * 40, "fi" * 100)
    assert len(challenges.copy(made, player, now=NOW).title) == 80


def test_a_challenge_that_was_deleted_meanwhile_is_not_found(make, player, random):
    made = make()
    Challenge.objects.all().delete()
    for deed in [
        lambda: challenges.correct(made, {}, WORDS),
        lambda: challenges.copy(made, player, now=NOW),
        lambda: challenges.open_room(made, player, kind="race", now=NOW, random=random),
    ]:
        with pytest.raises(NotFound):
            deed()
