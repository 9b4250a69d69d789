from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from hangman_site.rules import (
    ALPHABETS,
    SENTENCE_GAME,
    Action,
    Aids,
    Hangman,
    HeadStart,
    Move,
    Result,
    Setup,
    contests,
    keep_close,
)
from hangman_site.rules.keep_close import LADDER, Effort, Record, effort_on
from hangman_site.rules.solver import Solver


def played(letters, text="bell", **options):
    return Hangman(text, **options).replay(Move(Action.GUESS, letter) for letter in letters)


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
def test_no_head_start_shows_everything_or_bars_the_win(alphabet):
    random = Random(1)
    for size in (1, 2, 3, 6, 12):
        text = " ".join("".join(random.choices(alphabet.keys, k=size)) for _ in range(2))
        for setup in (Setup(), SENTENCE_GAME):
            aids = HeadStart(5, 99, True, 100).aids(text, alphabet.code, setup, random)
            game = setup.start(text, alphabet.code, aids)
            own = {cell.key for cell in game.cells if cell.key}
            assert game.in_progress
            assert set(game.keys) > own
            assert game.replay(Move(Action.GUESS, key) for key in own).status == "won"


def test_a_greater_head_start_gives_all_that_a_lesser_one_does():
    aids = [step.aids("wonderful", "en", Setup(), Random(3)) for step in LADDER]
    for less, more in pairwise(aids):
        assert set(less.open_keys) <= set(more.open_keys)
        assert set(less.removed_keys) <= set(more.removed_keys)
    assert (aids[0], len(aids[-1].open_keys)) == (Aids(), 6)


def test_aids_that_would_spoil_a_game_are_not_taken():
    game = Hangman("bell", open_keys="BEL", removed_keys="BX?")
    assert (game.masked, game.removed_keys) == ("____", {"X"})
    with pytest.raises(ValueError, match="miss"):
        Hangman("bell", spare_misses=-1)


def test_what_was_given_costs_nothing_and_earns_nothing():
    game = Hangman("bell", repeats_cost=True, open_keys="L", removed_keys="X", free_clue=True)
    results = [game.guess("x"), game.play(Move(Action.CLUE)), game.guess("l")]
    assert results == [Result.INVALID, Result.DUPLICATE, Result.CORRECT]
    assert (game.masked, game.misses, contests.race_points(game)) == ("__LL", 0, 0)
    game.solve("bell")
    assert contests.race_points(game) == 220


def test_points_go_by_misses_used_and_a_solved_board_beats_any_other():
    wrong = "acdfghijkm"
    spare = [contests.race_points(played(wrong[:n] + "bel", spare_misses=5)) for n in range(11)]
    assert spare == [220, 200, 180, 160, 140, 120, 100, 80, 60, 60, 60]
    assert spare[:6] == [contests.race_points(played(wrong[:n] + "bel")) for n in range(6)]
    assert contests.LEAST_SOLVED > contests.UNSOLVED


def test_the_solver_sees_open_letters_and_removed_keys():
    solver = Solver("en", [("bell", 5), ("ball", 9), ("bill", 2), ("book", 7)])
    aids = Aids(open_keys="BL", removed_keys="AI")
    odds = solver.odds(Setup().start("bell", "en", aids))
    assert (odds.best, odds.fitting, set(odds.chances) & set("ABIL")) == ("E", 1, set())
    assert (solver.par("bell", Setup()), solver.par("bell", Setup(), aids)) == (1, 0)


def test_a_board_that_was_not_played_to_win_is_thrown():
    few = {"removed_keys": "ACDFGHIJKMNOPQRSTUVW"}
    assert effort_on(played("xbel")) == Effort(20)
    assert effort_on(played("xybzel", **few)) == Effort(60)
    assert effort_on(played("xyzbel", **few)).thrown
    assert effort_on(played("acdfgh")).thrown
    assert effort_on(played("")).thrown


def record_of(*dropped):
    record = Record()
    for points in dropped:
        record = record.after(Effort(points))
    return record


def test_a_thrown_round_and_the_last_one_change_no_head_start():
    record = record_of(60, 60)
    assert record.after(Effort(240, thrown=True), 3, 5) == record._replace(threw=True)
    assert record.after(Effort(200), 5, 5) == record
    assert record.after(Effort(200), 1, 1).rounds == 3


def test_losing_matches_adds_to_a_head_start_unless_they_were_thrown():
    def step_after(loser):
        records = {"loser": loser, "winner": record_of(*[60] * 8)._replace(matches=1)}
        return LADDER.index(
            keep_close.head_starts(keep_close.after_match(records, ["winner"]))["loser"]
        )

    loser = record_of(*[140] * 8)._replace(matches=1)
    assert step_after(loser._replace(threw=True)) < step_after(loser)


def test_a_newcomer_has_no_head_start_and_takes_nobodys_away():
    records = {"child": record_of(*[140] * 8), "gran": record_of(*[40] * 8)}
    before = keep_close.head_starts(records)
    assert list(before) == ["child"]
    assert keep_close.head_starts(records | {"new": Record(), "lucky": record_of(20)}) == before
    assert keep_close.head_starts({}) == keep_close.head_starts({"alone": record_of(200)}) == {}


def series(rates, seed, throws=lambda match, number, lead: False):
    """Six matches of players who miss at these rates. Gives the winners, and the last steps."""
    random, records, winners = Random(seed), dict.fromkeys(range(len(rates)), Record()), []
    for match in range(6):
        totals = [random.random() for _ in rates]
        for number in range(1, 6):
            given = keep_close.head_starts(records)
            throwing = throws(match, number, totals[0] - totals[1])
            for seat, rate in enumerate(rates):
                own = given.get(seat, LADDER[0])
                chance = rate * keep_close.share_left(own) / 10
                effort = Effort(20 * sum(random.random() < chance for _ in range(10)), own)
                if throwing and seat == 0:
                    effort = Effort(240, own, thrown=True)
                totals[seat] -= effort.dropped
                records[seat] = records[seat].after(effort, number, 5)
        winners.append(totals.index(max(totals)))
        records = keep_close.after_match(records, winners[-1:])
    return winners, [LADDER.index(given.get(seat, LADDER[0])) for seat in records]


def test_unequal_players_share_the_matches_and_equal_ones_need_no_help():
    later = [winner for seed in range(60) for winner in series([6, 1.5], seed)[0][1:]]
    assert 0.4 < mean(later) < 0.6
    assert mean(max(series([4, 4], seed)[1]) for seed in range(30)) < 0.5


def test_in_a_class_of_thirty_those_who_trail_get_the_most():
    steps = series([2] * 10 + [4] * 10 + [7] * 10, seed=1)[1]
    best, middle, last = (mean(steps[at : at + 10]) for at in (0, 10, 20))
    assert best < 1 < middle < last


@pytest.mark.parametrize("rates", [[6, 1.5], [1.5, 6]])
def test_throwing_rounds_does_not_pay(rates):
    def wins(*throws):
        return sum(series(rates, seed, *throws)[0].count(0) for seed in range(30))

    honest = wins()
    assert wins(lambda match, number, lead: number <= 2) < honest
    assert wins(lambda match, number, lead: number == 5 and lead > 100) <= honest
    assert wins(lambda match, number, lead: (match + number) % 2) < honest
    assert wins(lambda match, number, lead: match == 1) < honest
