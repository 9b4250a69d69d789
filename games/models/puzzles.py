"""What is to be guessed, and the copy of it that a game, a round or a day keeps."""

from typing import NamedTuple

from django.db import models
from django.utils.translation import gettext_lazy as _

from hangman_site.rules import DEFAULT_LANGUAGE, MAX_LENGTH
from sentences import names
from sentences.models import MAX_CLUE_LENGTH, Collection, Sentence

from . import defaults


class Puzzle(NamedTuple):
    text: str
    clue: str = ""
    language: str = DEFAULT_LANGUAGE
    topic: str = ""
    sentence_id: int | None = None
    #: A lap is one pass through a pool of sentences, in which none comes up twice.
    lap: int = 1

    @classmethod
    def of(cls, sentence: Sentence, collection: Collection | None = None, lap: int = 1) -> "Puzzle":
        """A library entry, under the name of the collection that was asked for, or else its own."""
        collection = collection or sentence.collections.first()
        topic = collection.name if collection else ""
        return cls(sentence.text, sentence.clue, sentence.language, topic, sentence.pk, lap)


class PuzzleCopy(models.Model):
    """Nothing here follows later edits to the library."""

    text = models.CharField(_("text"), max_length=MAX_LENGTH, blank=True)
    clue = models.CharField(_("clue"), max_length=MAX_CLUE_LENGTH, blank=True)
    language = models.CharField(_("language"), max_length=8)
    topic = models.CharField(_("collection"), max_length=80, blank=True)
    sentence = models.ForeignKey(
        Sentence, models.SET_NULL, null=True, related_name="+", verbose_name=_("sentence")
    )
    lap = models.PositiveIntegerField(default=1)

    objects = models.Manager()  # Without one, mypy never finishes with an abstract model like this.

    class Meta:
        abstract = True

    @property
    def shown_topic(self) -> str:
        """A shipped collection's name and a list's default title are in the reader's language."""
        translate = names.translated if self.sentence_id else defaults.shown_title
        return translate(self.topic)

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(*(getattr(self, name) for name in Puzzle._fields))

    def set_puzzle(self, puzzle: Puzzle) -> None:
        for name, value in puzzle._asdict().items():
            setattr(self, name, value)
