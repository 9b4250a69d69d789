from datetime import date
from typing import Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from sentences.models import State

from .puzzles import PuzzleCopy


class DailyPuzzleQuerySet(models.QuerySet["DailyPuzzle"]):
    def reserved(self, today: date) -> Self:
        """Today's and the scheduled ones, whose sentences no other draw may give away."""
        return self.filter(day__gte=today)


class DailyPuzzle(PuzzleCopy):
    day = models.DateField(
        _("day"), unique=True, help_text=_("Today, if it has none yet, or later.")
    )

    objects = DailyPuzzleQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        verbose_name = _("daily puzzle")
        verbose_name_plural = _("daily puzzles")

    def __str__(self) -> str:
        return self.day.isoformat()

    @property
    def is_withdrawn(self) -> bool:
        """Whether its sentence has been deleted, or is no longer published."""
        return self.sentence is None or self.sentence.state != State.PUBLISHED
