"""What a page may offer to play, so that `selection.pool_for` refuses none of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Exists, OuterRef, QuerySet

from hangman_site.rules import ALPHABETS, DEFAULT_LANGUAGE, Level
from sentences.models import Collection, Membership, Sentence, by_shown_name
from sentences.prepared import prepared

from .selection import unlocked, unreserved

#: Whether a language has something to play. With None, every language will do.
Has = Callable[[str], bool] | None


@dataclass(frozen=True)
class Offer:
    """What there is in one language. Each of its `collections` goes with every level."""

    language: str
    #: The codes of all the languages that have anything.
    languages: tuple[str, ...]
    #: With something in this language, and in any. Locked ones are among them.
    collections: list[Collection]
    all_collections: list[Collection]
    #: For a player who chooses no collection: each (length, familiarity) that a word has,
    #: and whether there are sentences in this language, and in any.
    words: frozenset[tuple[int, int]]
    has_sentences: bool
    has_any_sentences: bool

    def suits(self, level: Level) -> bool:
        """Whether a game of this level can be drawn without choosing a collection."""
        if level.words is None:
            is_default = self.language == DEFAULT_LANGUAGE
            return self.has_any_sentences if is_default else self.has_sentences
        if level.adapts or level.is_run:
            return bool(self.words)
        return any(level.words.admit(*word) for word in self.words)

    def levels(self, among: Iterable[Level]) -> tuple[list[Level], bool]:
        """The levels to list beside the collections, and whether to list "any collection" too.

        Every pair from the two lists can be played.
        """
        levels = list(among)
        if suited := [level for level in levels if self.suits(level)]:
            return suited, True
        return (levels if self.collections else []), False


def first_playable(codes: Iterable[str | None], has: Has = None) -> str:
    """The first of these that has something to play, or else English, which costs no query."""
    for code in codes:
        if code and code in ALPHABETS and (code == DEFAULT_LANGUAGE or has is None or has(code)):
            return code
    return DEFAULT_LANGUAGE


def has_sentences(language: str) -> bool:
    """Whether the library has a published sentence, as against a word, in this language."""
    return bool(_a_sentence(language))


def has_words(language: str) -> bool:
    """Whether the library has a published word for the levels in this language."""
    return bool(_a_word(language))


def has_anything(language: str) -> bool:
    """Whether the library has a published sentence or word in this language."""
    return has_sentences(language) or has_words(language)


@prepared
def _a_sentence(language: str) -> QuerySet[Sentence, int]:
    sentences = Sentence.objects.published().filter(familiarity__isnull=True, language=language)
    return sentences.values_list("pk", flat=True)[:1]


@prepared
def _a_word(language: str) -> QuerySet[Sentence, int]:
    words = Sentence.objects.published().filter(familiarity__isnull=False, language=language)
    return words.values_list("pk", flat=True)[:1]


def offer_in(language: str, *, now: datetime, wins: int | None = None) -> Offer:
    """What can be drawn now in a language. With `wins`, as for a solo player who has so many.

    It reads the language's words. Of sentences, which can be many, it asks only whether any exist.
    """
    pool = unreserved(Sentence.objects.published(), now)
    open_pool = pool if wins is None else unlocked(pool, wins)
    members = Membership.objects.filter(collection=OuterRef("pk"))

    def holds(entries: QuerySet[Sentence]) -> Exists:
        return Exists(members.filter(Exists(entries.filter(pk=OuterRef("sentence")))))

    stocked = Collection.objects.filter(holds(pool))
    here = set(stocked.filter(holds(pool.filter(language=language))).values_list("pk", flat=True))
    collections = by_shown_name(stocked)
    # Sentences and words each have an index of their own.
    kinds = [pool.filter(familiarity__isnull=is_sentence) for is_sentence in (True, False)]
    languages = tuple(
        code
        for code in filter(has_anything, ALPHABETS)
        if any(kind.filter(language=code).exists() for kind in kinds)
    )
    sentences = open_pool.filter(familiarity__isnull=True)
    words = open_pool.filter(familiarity__isnull=False, language=language)
    return Offer(
        language,
        languages=languages,
        collections=[collection for collection in collections if collection.pk in here],
        all_collections=collections,
        words=frozenset(words.values_list("length", "familiarity").distinct()),
        has_sentences=(has_own := sentences.filter(language=language).exists()),
        has_any_sentences=has_own or sentences.exists(),
    )
