from datetime import timedelta

import pytest
from django.contrib.auth.models import Group, User
from django.test import Client

from games.daily import services as daily
from games.models import Milestone
from hangman_site.rules import Action
from sentences.models import Collection
from tests.helpers import NOW, add_sentence

#: A Friday.
TODAY = NOW.date()
TEXTS = ["anna has apples", "second one", "third one"]
ADMIN = "/admin/games/dailypuzzle/"


def days(count):
    return timedelta(days=count)


SATURDAY, SUNDAY, MONDAY, TUESDAY = (TODAY + days(n) for n in (1, 2, 3, 4))


@pytest.fixture(autouse=True)
def pool(db):
    for text in TEXTS:
        add_sentence(text, "Marked")
    Collection.objects.update(for_daily=True)
    add_sentence("never daily", "Other")
    Milestone.objects.update_or_create(name="began", defaults={"at": NOW - days(40)})


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    def set_to(now):
        monkeypatch.setattr("django.utils.timezone.now", lambda: now)

    set_to(NOW)
    return set_to


@pytest.fixture
def begin(player, random):
    def begin(day, now=None, who=player):
        return daily.play(who, day, now=now or NOW + (day - TODAY), random=random)

    return begin


@pytest.fixture
def try_day(begin, player, play):
    def try_day(day, won=True, now=None, who=player):
        game = begin(day, now, who)
        return play(game, Action.SOLVE if won else Action.GIVE_UP, game.text).game

    return try_day


@pytest.fixture
def curator():
    user = User.objects.create_user("curator", is_staff=True)
    user.groups.add(Group.objects.get(name="Curators"))
    browser = Client()
    browser.force_login(user)
    return browser
