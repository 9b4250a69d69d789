"""Which sentences a game may be drawn from, and the draw itself."""

from datetime import datetime
from random import Random

from django.db.models import Exists, Max, Min, OuterRef, QuerySet
from django.utils.translation import gettext as _

from games.common.errors import Refused
from games.models import DailyPuzzle, Puzzle, earliest_today
from hangman_site.rules import DEFAULT_LANGUAGE, Level
from sentences.models import (
    Collection,
    Membership,
    Sentence,
    SentenceQuerySet,
    by_shown_name,
    language_name,
)

#: The most categories that a refusal suggests.
MOST_NAMED = 8


def pool_for(
    level: Level,
    collection: Collection | None,
    language: str,
    *,
    now: datetime,
    wins: int | None = None,
) -> SentenceQuerySet:
    """The published sentences that suit a level. Where there are none, this is `Refused`.

    With `wins`, collections that need more are left out. A custom level is taken at its word.
    Any other gives way within a chosen collection, first in familiarity and then in length.
    """
    pool = unreserved(Sentence.objects.published(), now)
    if collection:
        pool = pool.within(collection)
    else:
        pool = pool.filter(familiarity__isnull=level.words is None)
        if wins is not None:
            pool = unlocked(pool, wins)
    # English is what a player who chose nothing gets, so it rules out no collection or sentence.
    any_language = language == DEFAULT_LANGUAGE and (collection is not None or level.words is None)
    is_of_sentences = collection is not None and not (level.words or collection.is_word_list)
    pools = [pool.filter(language=language)]
    # A collection of sentences with none in that language is played in whatever it has.
    if any_language or is_of_sentences:
        pools.append(pool)
    for in_language in pools:
        for candidate in _best_first(in_language, level, chosen=collection is not None):
            if candidate.exists():
                return candidate
    raise Refused(_what_to_loosen(pools[-1], level, collection, language))


def unlocked(pool: SentenceQuerySet, wins: int) -> SentenceQuerySet:
    """The pool without the collections that need more wins than these."""
    locked = Membership.objects.filter(collection__wins_needed__gt=wins)
    return pool.filter(~Exists(locked.filter(sentence=OuterRef("pk"))))


def _best_first(pool: SentenceQuerySet, level: Level, *, chosen: bool) -> list[SentenceQuerySet]:
    if level.words is None:
        return [pool]
    if level.custom:
        return [pool.of_length(level.words)]
    looser = [pool.of_length(level.words), pool]
    return [pool.fitting(level.words), *(looser if chosen or level.adapts or level.is_run else [])]


def _what_to_loosen(
    pool: SentenceQuerySet, level: Level, collection: Collection | None, language: str
) -> str:
    lengths = pool.aggregate(shortest=Min("length"), longest=Max("length"))
    said = {**lengths, "language": language_name(language)}
    if lengths["shortest"] and level.custom:
        return (
            _("No word has that length. Widen the range: they have %(shortest)d to %(longest)d.")
            % said
        )
    if (
        collection
        and Sentence.objects.published().within(collection).filter(language=language).exists()
    ):
        return _("All of that collection is kept for the daily puzzle just now. Pick another.")
    if collection and Sentence.objects.published().within(collection).exists():
        in_language = Sentence.objects.published().filter(
            language=language, collections=OuterRef("pk")
        )
        others = Collection.objects.filter(Exists(in_language), is_word_list=True)
        said["others"] = ", ".join(c.shown_name for c in by_shown_name(others)[:MOST_NAMED])
        return (
            _("That category has nothing in %(language)s. Try one that has: %(others)s.")
            if said["others"]
            else _("That category has nothing in %(language)s. Pick another language.")
        ) % said
    if collection:
        return _("That collection has no sentences yet. Pick another.")
    if level.words:
        return _("There are no such words in %(language)s. Pick another level or language.") % said
    if language != DEFAULT_LANGUAGE:
        return (
            _("There are no sentences in %(language)s. Pick a word level or another language.")
            % said
        )
    return _("There are no sentences yet. Add one, and play it at once.")


def unreserved(pool: SentenceQuerySet, now: datetime) -> SentenceQuerySet:
    """The pool without the daily puzzles that are today's somewhere on Earth, or are to come."""
    reserved = DailyPuzzle.objects.reserved(earliest_today(now)).exclude(sentence=None)
    return pool.exclude(pk__in=reserved.values("sentence"))


def draw(
    pool: SentenceQuerySet, history: QuerySet, random: Random, collection: Collection | None = None
) -> Puzzle | None:
    """A random sentence of `pool`, or None if it is empty.

    `history` is the earlier copies of puzzles: a player's games, a room's rounds, or the days. None
    comes up again until it has had them all, nor twice running between two laps.
    """
    in_pool = history.filter(Exists(pool.filter(pk=OuterRef("sentence"))))
    laps: dict[int, int] = dict(in_pool.values_list("sentence").annotate(Max("lap")))
    lap = max(laps.values(), default=1)
    unseen = (
        pool.exclude(pk__in=history.exclude(sentence=None).values("sentence")) if laps else pool
    )
    sentence = unseen.draw(random)
    if sentence is None and laps:
        earliest = min(laps.values())
        due = sorted(pk for pk, last_lap in laps.items() if last_lap == earliest)
        previous = history.order_by("-pk").values_list("sentence", flat=True).first()
        sentence = pool.filter(
            pk=random.choice([pk for pk in due if pk != previous] or due)
        ).first()
        lap = max(lap, earliest + 1)
    return Puzzle.of(sentence, collection, lap) if sentence else None
