from datetime import timedelta

import pytest

from games.models import Word
from games.play.services import stars
from tests.helpers import NOW

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)


@pytest.fixture(autouse=True)
def in_utc(settings):
    settings.TIME_ZONE = "UTC"


def after(days):
    """A word after these tries: days are split by spaces, with + for right and - for missed."""
    word = Word()
    for day, tries in enumerate(days.split(" ")):
        for minute, result in enumerate(tries):
            stars.award(word, right=result == "+", now=NOW + day * DAY + minute * MINUTE)
    return word


@pytest.mark.parametrize(
    ("days", "earned", "is_tricky"),
    [
        ("+", 1, False),
        ("++++", 1, False),
        ("+ + + +", 3, False),
        ("-", 0, True),
        ("-++", 1, True),
        ("- + +", 2, True),
        ("- + + +", 3, False),
        ("+ + + -", 2, True),
        ("+ + + -+", 2, True),
        ("+ + + - +", 3, False),
    ],
)
def test_a_star_is_earned_a_day_and_a_miss_takes_one(days, earned, is_tricky):
    word = after(days)
    assert (word.stars, word.is_tricky) == (earned, is_tricky)


def test_a_sitting_past_midnight_is_one_day():
    word, late = Word(), NOW.replace(hour=23, minute=58)
    stars.award(word, right=True, now=late)
    assert not stars.can_earn_one(word, late + 5 * MINUTE)
    assert stars.can_earn_one(word, late + timedelta(hours=8))


def test_days_are_those_of_the_sites_zone(settings):
    settings.TIME_ZONE = "Pacific/Auckland"  # Where NOW is one in the morning.
    word = after("-")
    assert word.due_at == NOW + timedelta(hours=23)


def test_a_missed_word_is_due_the_next_morning_and_then_less_and_less_often():
    word, gaps = after("-"), []
    assert word.due_at == NOW.replace(hour=0) + DAY
    for _ in range(3):
        now = word.due_at
        stars.award(word, right=True, now=now)
        gaps.append((word.due_at - now).days)
    assert gaps == [2, 6, 17]


def test_a_clock_that_was_set_back_earns_nothing():
    word = after("+")
    stars.award(word, right=True, now=NOW - 30 * DAY)
    assert word.stars == 1


def test_bringing_a_word_back_takes_no_star_and_spares_a_learnt_one():
    shaky, learnt = after("+"), after("+ + +")
    for word in (shaky, learnt):
        stars.bring_back(word, NOW)
    assert (shaky.stars, shaky.is_tricky, shaky.due_at) == (1, True, NOW.replace(hour=0) + DAY)
    assert not learnt.is_tricky
