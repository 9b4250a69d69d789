"""What a page may offer to play, so that `selection.pool_for` refuses none of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from hangman_site.rules import ALPHABETS, DEFAULT_LANGUAGE, Level
from sentences.models import Collection, Membership, Sentence, by_shown_name, playable_collections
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
    """What can be drawn now in a language. With `wins`, as for a solo player who has so many."""
    pool = unreserved(Sentence.objects.published(), now)
    members = Membership.objects.filter(sentence__in=pool)
    pairs = set(members.values_list("collection", "sentence__language").distinct())
    open_pool = pool if wins is None else unlocked(pool, wins)
    kinds = set(open_pool.values_list("language", "length", "familiarity").distinct())

    stocked = {pk for pk, _ in pairs}
    collections = by_shown_name(c for c in playable_collections() if c.pk in stocked)
    found = {code for _, code in pairs} | {code for code, _, _ in kinds}
    of_sentences = {code for code, _, familiarity in kinds if familiarity is None}
    return Offer(
        language,
        languages=tuple(code for code in ALPHABETS if code in found),
        collections=[c for c in collections if (c.pk, language) in pairs],
        all_collections=collections,
        words=frozenset(
            (length, familiarity)
            for code, length, familiarity in kinds
            if code == language and familiarity
        ),
        has_sentences=language in of_sentences,
        has_any_sentences=bool(of_sentences),
    )
