"""What the site calls a seat, a list or a class that nobody has named.

Such a name is stored in English, as the first release stored it, whoever caused it to be made.
`shown` knows it again, and gives it to each reader in their own language.
"""

import re
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import get_language, gettext, gettext_noop

from hangman_site.rules import ALPHABETS
from hangman_site.rules.computers import STRENGTHS

YOU = gettext_noop("You")
EVERYONE = gettext_noop("Everyone")
DELETED = gettext_noop("A deleted player")
TEAM = gettext_noop("Team %(number)s")
COMPUTER = gettext_noop("%(strength)s Bot")
# Translators: A made-up name, such as "Brave Otter".
FRIENDLY = gettext_noop("%(trait)s %(animal)s")
# Translators: Twelve different adjectives, between commas. Each must suit each of the animals.
TRAITS = gettext_noop(
    "Brave, Bright, Calm, Clever, Eager, Gentle, Happy, Jolly, Kind, Lucky, Merry, Swift"
)
# Translators: Twelve different animals, between commas. Swap any for another, so that all have
# the gender of the adjectives "Brave, Bright, Calm…".
ANIMALS = gettext_noop(
    "Badger, Dolphin, Falcon, Fox, Koala, Lynx, Otter, Owl, Panda, Puffin, Robin, Tiger"
)

CLASS = gettext_noop("My class")
LIST = gettext_noop("List %(number)s")
CHALLENGE = gettext_noop("%(language)s challenge, %(day)s")
RETEACH = gettext_noop("Reteach, %(day)s")
ROOM = gettext_noop("Room %(code)s")
COPY = gettext_noop("Copy of %(title)s")
MOST_MISSED = gettext_noop("Most missed: %(title)s")

NAMES = (YOU, EVERYONE, DELETED, TEAM, COMPUTER, FRIENDLY)
TITLES = (CLASS, LIST, CHALLENGE, RETEACH, ROOM, COPY, MOST_MISSED)


def shown_name(stored: str) -> str:
    """A seat's default name in the reader's language. A repeat keeps its number: "Fair Bot 2"."""
    name, __, number = stored.rpartition(" ")
    if number.isdecimal() and (shown := _shown(name, NAMES, get_language())) != name:
        return f"{shown} {number}"
    return _shown(stored, NAMES, get_language())


def shown_title(stored: str) -> str:
    """A default title in the reader's language. Any other comes back as it is."""
    return _shown(stored, TITLES, get_language())


def title_after_edit(stored: str, typed: str) -> str:
    """What to store for a title's field. Left as it was shown, a default stays a default."""
    return stored if typed == shown_title(stored) else typed


def stored_day(day: date) -> str:
    """A day as a title holds it."""
    return f"{MONTHS[day.month - 1]} {day.day}"


def words_of(listed: str) -> list[str]:
    """The words of `TRAITS` or `ANIMALS`, or of a translation."""
    return [word.strip() for word in re.split("[,،]", listed)]


MONTHS = [f"{date(2000, month, 1):%B}" for month in range(1, 13)]


def _day(stored: str) -> str:
    month, day = stored.split()
    try:
        return date_format(date(2000, MONTHS.index(month) + 1, int(day)), "MONTH_DAY_FORMAT")
    except ValueError:
        return stored


class Blank(NamedTuple):
    """What can stand for a placeholder, and how that is translated."""

    pattern: str
    show: Callable[[str], str] = str


def _one_of(listed: str) -> Blank:
    def show(word: str) -> str:
        return dict(zip(words_of(listed), words_of(gettext(listed)), strict=False)).get(word, word)

    return Blank("|".join(words_of(listed)), show)


BLANKS = {
    "number": Blank("[0-9]+"),
    "code": Blank("[0-9A-Z]{6}"),
    "strength": Blank("|".join(each.name for each in STRENGTHS.values()), gettext),
    "language": Blank("|".join(each.name for each in ALPHABETS.values()), gettext),
    "trait": _one_of(TRAITS),
    "animal": _one_of(ANIMALS),
    "day": Blank(f"(?:{'|'.join(MONTHS)}) [0-9]{{1,2}}", _day),
    "title": Blank(".+", shown_title),
}


@lru_cache(maxsize=4096)
def _shown(stored: str, among: tuple[str, ...], interface_language: str) -> str:
    """The interface's language is an argument only so that each has its place in the cache."""
    groups = {name: f"(?P<{name}>{blank.pattern})" for name, blank in BLANKS.items()}
    for default in among:
        if found := re.fullmatch(default % groups, stored):
            filled = {name: BLANKS[name].show(text) for name, text in found.groupdict().items()}
            return gettext(default) % filled
    return stored
