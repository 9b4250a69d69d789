"""The library: sentences, and the collections that they are in."""

import secrets
from collections.abc import Iterable, Sequence
from random import Random, randrange
from typing import Any, ClassVar, Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from hangman_site.rules import (
    ALPHABETS,
    DEFAULT_LANGUAGE,
    MAX_LENGTH,
    Familiarity,
    Words,
    clean,
    fingerprint,
    get_alphabet,
    split_cells,
)

from . import names
from .pictures import picture_choices

MAX_CLUE_LENGTH = 200
LOTS = 2**31
FAMILIARITY_NAMES = {
    Familiarity.EVERYDAY.value: _("everyday"),
    Familiarity.BROADER.value: _("broader"),
    Familiarity.RARE.value: _("rare"),
}


def language_name(code: str) -> str:
    """A language, as the person's own calls it."""
    return str(_(get_alphabet(code).name))


def language_choices() -> list[tuple[str, Any]]:
    """Each language's code and name. It is a callable, so that a new one needs no migration."""
    return [(code, _(alphabet.name)) for code, alphabet in ALPHABETS.items()]


def new_key() -> str:
    return secrets.token_hex(12)


def new_lot() -> int:
    return randrange(LOTS)


class KeyedQuerySet(models.QuerySet):
    def get_by_natural_key(self, key: str) -> Any:
        """The row with this permanent key: how `loaddata` finds what it loaded before."""
        return self.get(key=key)


class Keyed(models.Model):
    """A row that a fixture can name, whatever its primary key and however it was edited."""

    key = models.CharField(max_length=64, unique=True, default=new_key, editable=False)

    class Meta:
        abstract = True

    def natural_key(self) -> tuple[str]:
        return (self.key,)


class CollectionQuerySet(KeyedQuerySet):
    def playable(self) -> Self:
        """The collections that hold a published sentence."""
        published = Sentence.objects.published().filter(collections=models.OuterRef("pk"))
        return self.filter(models.Exists(published))

    def named(self, name: str) -> "Collection | None":
        """The collection that a person means by `name`: by its name in any case, or its slug."""
        wanted = clean(name).casefold()
        # In Python, because SQLite knows the case of ASCII letters only.
        by_name = [found for found in self.all() if found.name.casefold() == wanted]
        return next(iter(by_name or [found for found in self.all() if found.slug == wanted]), None)


class Collection(Keyed):
    name = models.CharField(_("name"), max_length=60, unique=True)
    slug = models.SlugField(
        _("slug"), max_length=80, unique=True, help_text=_("Its name in links and forms.")
    )
    description = models.CharField(
        _("description"), max_length=120, blank=True, help_text=_("One line for its card.")
    )
    picture = models.CharField(
        _("picture"),
        max_length=20,
        blank=True,
        db_default="",
        default="",
        choices=picture_choices,
        help_text=_("For its card. With none, it has a notebook, or the one it came with."),
    )
    allow_short_words = models.BooleanField(
        _("allow short words"),
        default=False,
        help_text=_("Accept words of one or two letters, as idioms need."),
    )
    is_word_list = models.BooleanField(
        _("word list"),
        default=False,
        help_text=_("A category of the word games. Its entries need a familiarity."),
    )
    wins_needed = models.PositiveSmallIntegerField(
        _("wins needed"),
        default=0,
        help_text=_("Solo players unlock it with this many wins. Hosts can always choose it."),
    )
    for_daily = models.BooleanField(
        _("for the daily puzzle"), default=False, help_text=_("The daily puzzle draws from it.")
    )

    objects = CollectionQuerySet.as_manager()

    class Meta:
        ordering = ["name"]
        verbose_name = _("collection")
        verbose_name_plural = _("collections")

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        """As players read it: in their language, if it is still the one that was shipped."""
        return names.shown(self.key, self.name)

    @property
    def shown_description(self) -> str:
        return names.shown(self.key, self.description)

    def make_words(self, familiarity: Familiarity) -> int:
        """Give a familiarity to the entries that lack one, and return how many did.

        One of three words or more, or in a collection of sentences too, stays a sentence.
        """
        elsewhere = Membership.objects.filter(collection__is_word_list=False)
        own = self.sentences.filter(familiarity=None).exclude(pk__in=elsewhere.values("sentence"))
        return own.exclude(fingerprint__regex=" .+ ").update(familiarity=familiarity)


class State(models.TextChoices):
    PUBLISHED = "published", _("published")
    PENDING = "pending", _("waiting for a curator")
    UNPUBLISHED = "unpublished", _("unpublished")


class SentenceQuerySet(KeyedQuerySet):
    #: A draw chooses evenly among this many neighbours, which evens out the gaps between lots.
    HANDFUL: ClassVar[int] = 40
    LARGE: ClassVar[int] = 2000

    def published(self) -> Self:
        """The sentences that any player may be given."""
        return self.filter(state=State.PUBLISHED)

    def within(self, collection: Collection) -> Self:
        """The entries of one collection, asked for in the way that draws quickest at its size."""
        members = Membership.objects.filter(collection=collection)
        if members[self.LARGE :].exists():
            # Walking the lots soon meets enough of them, where sorting them all would not do.
            return self.filter(models.Exists(members.filter(sentence=models.OuterRef("pk"))))
        return self.filter(collections=collection)

    def fitting(self, words: Words) -> Self:
        """The entries with a length and a familiarity in these ranges."""
        familiarities = range(words.rarest, words.commonest + 1)
        return self.of_length(words).filter(familiarity__in=familiarities)

    def of_length(self, words: Words) -> Self:
        """The entries with a number of letters in this range, whatever their familiarity."""
        return self.filter(length__range=(words.shortest, words.longest))

    def languages(self, *, of_words: bool) -> list[tuple[str, Any]]:
        """The codes and names of the languages that have published words, or else sentences."""
        rows = self.published().filter(familiarity__isnull=not of_words)
        return [
            (code, name) for code, name in language_choices() if rows.filter(language=code).exists()
        ]

    def same_as(self, text: str, language: str) -> Self:
        """The sentence, in any state, of which `text` would be a duplicate."""
        return self.filter(language=language, fingerprint=fingerprint(text, language))

    def draw(self, random: Random) -> "Sentence | None":
        """One of these at random, or None if there are none.

        It reads a handful from a random place in the index of lots, so that it takes no longer
        in a large library, as `ORDER BY RANDOM()` would.
        """
        start = random.randrange(LOTS)
        ids = self.order_by("lot").values_list("pk", flat=True)
        handful: Sequence[int] = list(ids.filter(lot__gte=start)[: self.HANDFUL])
        if missing := self.HANDFUL - len(handful):
            handful = [*handful, *ids.filter(lot__lt=start)[:missing]]
        return Sentence.objects.filter(pk=random.choice(handful)).first() if handful else None


class Sentence(Keyed):
    """A library entry, of one word or more."""

    text = models.CharField(
        _("text"),
        max_length=MAX_LENGTH,
        help_text=_("At most 200 characters, and every word at least 3 letters."),
    )
    clue = models.CharField(
        _("clue"),
        max_length=MAX_CLUE_LENGTH,
        blank=True,
        help_text=_(
            "Shown on request: a nudge that does not give it away. At most 200 characters."
        ),
    )
    language = models.CharField(
        _("language"),
        max_length=8,
        choices=language_choices,
        default=DEFAULT_LANGUAGE,
        help_text=_("It decides the keyboard."),
    )
    state = models.CharField(
        _("state"),
        max_length=12,
        choices=State,
        default=State.PUBLISHED,
        help_text=_("Only published sentences are drawn for players."),
    )
    collections = models.ManyToManyField(
        Collection, verbose_name=_("collections"), related_name="sentences", blank=True
    )
    familiarity = models.PositiveSmallIntegerField(
        _("familiarity"),
        choices=FAMILIARITY_NAMES,
        null=True,
        blank=True,
        help_text=_("Give one to a word, and the levels draw it. Leave it empty for a sentence."),
    )
    length = models.PositiveSmallIntegerField(_("letters"), editable=False)
    fingerprint = models.TextField(editable=False)
    lot = models.PositiveIntegerField(default=new_lot, editable=False, db_index=True)

    objects = SentenceQuerySet.as_manager()

    class Meta:
        verbose_name = _("sentence")
        verbose_name_plural = _("sentences")
        constraints = [
            models.UniqueConstraint(fields=["fingerprint", "language"], name="no_duplicates"),
        ]
        indexes = [
            # Sentences and words apart, so that neither draw wades through the other's rows.
            models.Index(
                fields=["state", "language", "lot"],
                condition=models.Q(familiarity__isnull=is_sentence),
                name=name,
            )
            for name, is_sentence in [("sentence_draw", True), ("word_draw", False)]
        ]

    def __str__(self) -> str:
        return self.text

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.derive()
        super().save(*args, **kwargs)

    def derive(self) -> None:
        """Fill in what follows from the text. Code that bypasses `save()` calls this itself."""
        self.text, self.clue = clean(self.text), clean(self.clue)
        self.fingerprint = fingerprint(self.text, self.language)
        self.length = sum(cell.is_letter for cell in split_cells(self.text, self.language))


Membership = Sentence.collections.through


class PendingSentence(Sentence):
    """The admin's queue of what players sent."""

    class Meta:
        proxy = True
        verbose_name = _("sentence sent by a player")
        verbose_name_plural = _("sentences sent by players")


class LoadedKey(models.Model):
    """A shipped entry that was loaded once. If it is gone now, a curator wanted it gone."""

    label = models.CharField(max_length=100, primary_key=True)
    #: Of the entry as it was last shipped. If it differs from that now, a curator changed it.
    digest = models.CharField(max_length=12, blank=True, default="")

    def __str__(self) -> str:
        return self.label


class Par(models.Model):
    """A par that was worked out. Any row can go, because it can be worked out again."""

    #: Of all that decides the par, so that an edited text simply has none yet.
    digest = models.CharField(max_length=32, unique=True)
    misses = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return self.digest


def by_shown_name(collections: Iterable[Collection]) -> list[Collection]:
    """In the order of the names that players read."""
    return sorted(collections, key=lambda collection: names.alphabetical(collection.shown_name))
