"""How a day gets a puzzle and rules in each language: by a curator, or else by its first player."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta, tzinfo
from random import Random

from django.db import transaction
from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from games.common.errors import Refused
from games.models import DailyPuzzle, Game, Milestone, Puzzle
from games.play.services.selection import draw, unreserved
from hangman_site.rules import (
    ALPHABETS,
    BLANK_SENTENCE,
    DAILY_WORD,
    DEFAULT_LANGUAGE,
    Level,
    weekday_of,
)
from sentences.models import Collection, Membership, Sentence, SentenceQuerySet, State
from sentences.prepared import prepared

from .days import check_day

#: A day takes an entry that suits it less well, before one that was a daily puzzle this near to it.
REST = timedelta(days=365)


def lock_days() -> None:
    """Until the transaction ends, nobody else sets a day's puzzle, or is the first to begin one."""
    list(Milestone.objects.select_for_update().filter(name=Milestone.BEGAN))


def has_daily(language: str) -> bool:
    """English always has one, and another language once a marked collection has entries in it."""
    return language == DEFAULT_LANGUAGE or bool(_one_marked(language))


def languages() -> list[str]:
    """The codes of the languages that have a daily puzzle."""
    return [code for code in ALPHABETS if has_daily(code)]


@prepared
def _one_marked(language: str) -> QuerySet[Sentence, int]:
    marked = Membership.objects.filter(collection__for_daily=True, sentence=OuterRef("pk"))
    # Spelt out, so that each half is found by its own index.
    halves = [
        Q(state=State.PUBLISHED, language=language, familiarity__isnull=is_sentence)
        for is_sentence in (True, False)
    ]
    entries = Sentence.objects.filter(halves[0] | halves[1], Exists(marked))
    return entries.values_list("pk", flat=True)[:1]


def has_begun(day: date, language: str = DEFAULT_LANGUAGE) -> bool:
    """Whether anyone, in any time zone, has begun that day's puzzle. From then on it is fixed."""
    return Game.objects.filter(day=day, day_language=language).exists()


@transaction.atomic
def puzzle_for(
    day: date,
    *,
    now: datetime,
    random: Random,
    zone: tzinfo | None = None,
    language: str = DEFAULT_LANGUAGE,
) -> DailyPuzzle:
    """The day's puzzle: scheduled, or else drawn by its first player, and from then on fixed.

    One whose sentence was withdrawn or deleted before anyone began it gives way to a drawn one.
    """
    check_day(day, now, zone)
    if has_begun(day, language) and (chosen := DailyPuzzle.objects.of_day(day, language).first()):
        return chosen
    # One draw at a time, whatever its day: two at once could take the same sentence.
    lock_days()
    chosen = DailyPuzzle.objects.of_day(day, language).first()
    if chosen and _stands(chosen):
        return chosen
    pool = pool_for_day(day, now, language)
    puzzle = draw(pool, DailyPuzzle.objects.all(), random)
    if puzzle is None:
        raise Refused(_("There is no daily puzzle: no collection is marked for it yet."))
    chosen = chosen or DailyPuzzle(day=day, day_language=language)
    chosen.set_puzzle(puzzle)
    chosen.set_level(_for_one_of(pool, weekday_of(day).level))
    chosen.save()
    return chosen


def level_for(day: date, now: datetime, language: str = DEFAULT_LANGUAGE) -> Level:
    """What a day is played by, or would be if it were begun now. Asking draws nothing."""
    chosen = DailyPuzzle.objects.of_day(day, language).select_related("sentence").first()
    if chosen and _stands(chosen):
        return chosen.level
    return _for_one_of(pool_for_day(day, now, language), weekday_of(day).level)


def schedule(chosen: DailyPuzzle, sentence: Sentence, level: Level | None = None) -> None:
    """Save a day with a copy of this entry, to be played by `level`, or else by its weekday's.

    The opening, the misses and the clue are the level's, be the entry a word or a sentence.
    """
    lap = DailyPuzzle.objects.filter(day_language=chosen.day_language).aggregate(
        lap=Max("lap", default=1)
    )["lap"]
    chosen.set_puzzle(Puzzle.of(sentence, lap=lap))
    level = level or weekday_of(chosen.day).level
    chosen.set_level(_for_one_of(Sentence.objects.filter(pk=sentence.pk), level))
    chosen.save()


def _stands(chosen: DailyPuzzle) -> bool:
    return not chosen.is_withdrawn or has_begun(chosen.day, chosen.day_language)


def _for_one_of(pool: SentenceQuerySet, level: Level) -> Level:
    """The level, or its options under the other kind's name. No pool has words and sentences."""
    is_word = any(pool.values_list("familiarity", flat=True)[:1])
    if is_word == (level.words is not None):
        return level
    kind = DAILY_WORD if is_word else BLANK_SENTENCE
    return replace(level, key=kind.key, words=kind.words)


def pool_for_day(day: date, now: datetime, language: str = DEFAULT_LANGUAGE) -> SentenceQuerySet:
    """What a day that nobody scheduled is drawn from. It is empty if nothing is marked.

    That is what suits its weekday best and has rested; in a small library, whatever can be had.
    """
    near = DailyPuzzle.objects.filter(day__range=(day - REST, day + REST)).exclude(sentence=None)
    source = _marked(language)
    suited = list(_best_first(day, source))
    rested = [unreserved(pool, now).exclude(pk__in=near.values("sentence")) for pool in suited]
    marked = [source.filter(familiarity__isnull=is_sentence) for is_sentence in (True, False)]
    pools = [*rested, *(unreserved(pool, now) for pool in marked), *marked]
    return next((pool for pool in pools if pool.exists()), Sentence.objects.none())


def _best_first(day: date, marked: SentenceQuerySet) -> Iterator[SentenceQuerySet]:
    weekday, sentences = weekday_of(day), marked.filter(familiarity=None)
    if words := weekday.level.words:
        any_words = _words(marked)
        yield from (any_words.fitting(words), any_words.of_length(words), any_words)
    else:
        yield sentences.filter(length__gte=weekday.shortest)
    yield from (sentences, marked.exclude(familiarity=None))


def _marked(language: str) -> SentenceQuerySet:
    """The marked entries of a language. If English has none, its daily takes any language's."""
    marked = _published_in(for_daily=True)
    if language == DEFAULT_LANGUAGE and not _one_marked(language):
        return marked
    return marked.filter(language=language)


def _words(marked: SentenceQuerySet) -> SentenceQuerySet:
    """The words of the marked word lists.

    Where none of them is in one, every open one lends its words in the marked sentences' languages.
    """
    if marked.filter(collections__for_daily=True, collections__is_word_list=True).exists():
        return marked.exclude(familiarity=None)
    codes = list(marked.values_list("language", flat=True).distinct())
    lent = _published_in(is_word_list=True, wins_needed=0).exclude(familiarity=None)
    return lent.filter(language__in=codes)


def _published_in(**kind: object) -> SentenceQuerySet:
    members = Membership.objects.filter(collection__in=Collection.objects.filter(**kind))
    return Sentence.objects.published().filter(pk__in=members.values("sentence"))
