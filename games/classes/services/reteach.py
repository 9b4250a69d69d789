"""The words that a class does not know yet, over all its lists and rooms."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.db.models import Count, Max, QuerySet, Sum

from games.challenges.services.challenges import Pair
from games.models import MAX_STARS, SchoolClass, Word
from games.reports.services.outcomes import commonest


class Gap(NamedTuple):
    """A word that is tricky for some of the class."""

    language: str
    key: str
    #: How many have missed it and not learnt it since, and how many stars they lack between them.
    pupils: int
    stars_missing: int


class Lesson(NamedTuple):
    """All that a teacher is told of a gap."""

    gap: Gap
    text: str
    #: How many pupils have played it.
    met_by: int
    #: Those for whom it is tricky: the fewest stars first, and then in the roster's order.
    names: list[str]
    #: The commonest three, and how many of those pupils typed each.
    misspellings: list[tuple[str, int]]


def gaps_of(school_class: SchoolClass) -> list[Gap]:
    """Every word that is tricky for a pupil, in one query.

    The one with the most stars missing comes first, so a word sinks as soon as it is got right.
    """
    rows = (
        _tricky(school_class)
        .values_list("language", "key")
        .annotate(n=Count("*"), all=Sum("stars"))
    )
    gaps = [Gap(language, key, n, MAX_STARS * n - stars) for language, key, n, stars in rows]
    return sorted(gaps, key=lambda gap: (-gap.stars_missing, -gap.pupils, gap.key))


def lessons_for(school_class: SchoolClass, gaps: Sequence[Gap]) -> list[Lesson]:
    """A lesson for each of these gaps, which are of one language, in a flat number of queries."""
    if not gaps:
        return []
    language, keys = gaps[0].language, [gap.key for gap in gaps]
    words = _as_last_met(school_class, language, keys)
    names = dict(school_class.pupils.values_list("player", "name"))
    needy: defaultdict[str, list[str]] = defaultdict(list)
    typed: defaultdict[str, list[str]] = defaultdict(list)
    rows = _tricky(school_class).filter(language=language, key__in=keys).order_by("stars", "player")
    for key, player_id, misspellings in rows.values_list("key", "player", "misspellings"):
        needy[key].append(names.get(player_id, ""))
        typed[key] += dict.fromkeys(misspellings)
    return [
        Lesson(gap, word.text, word.met_by, needy[gap.key], commonest(Counter(typed[gap.key])))
        for gap in gaps
        if (word := words.get(gap.key))
    ]


def chosen_words(school_class: SchoolClass, language: str, keys: Collection[str]) -> list[Pair]:
    """The text and clue of each gap that has one of these keys, the widest first.

    Any other key is passed over: its word has been learnt since the page was drawn.
    """
    gaps = [gap for gap in gaps_of(school_class) if gap.language == language and gap.key in keys]
    words = _as_last_met(school_class, language, [gap.key for gap in gaps]) if gaps else {}
    return [(word.text, word.clue) for gap in gaps if (word := words.get(gap.key))]


class _Met(NamedTuple):
    text: str
    clue: str
    met_by: int


def _tricky(school_class: SchoolClass) -> QuerySet[Word]:
    # SQLite looks a truth value up in an index only if it is compared with something.
    return Word.objects.filter(school_class=school_class, is_tricky__in=[True])


def _as_last_met(school_class: SchoolClass, language: str, keys: Sequence[str]) -> dict[str, _Met]:
    """By key: the word as the latest pupil to meet it had it."""
    words = Word.objects.filter(
        school_class=school_class, is_tricky__in=[False, True], language=language, key__in=keys
    )
    met_by = dict(words.values("key").annotate(Max("pk"), n=Count("*")).values_list("pk__max", "n"))
    latest = Word.objects.filter(pk__in=met_by).values_list("pk", "key", "text", "clue")
    return {key: _Met(text, clue, met_by[pk]) for pk, key, text, clue in latest}
