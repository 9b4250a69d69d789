from dataclasses import asdict, replace
from datetime import date, datetime, timedelta, timezone
from typing import Any, Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from hangman_site.rules import DEFAULT_LANGUAGE, SENTENCE, Level, Setup, level_of
from sentences.models import State, language_choices

from .puzzles import PuzzleCopy

#: No time zone is further behind.
LAST_ZONE = timezone(timedelta(hours=-12))
#: What a day without rules of its own is played by: the first release's daily puzzle.
CLASSIC = replace(SENTENCE, early_points=0)
#: What a day keeps of a level, besides its key and its setup.
KEPT = ("points", "early_points", "offers_clue")


def earliest_today(now: datetime) -> date:
    """The oldest of the two or three dates that are today somewhere on Earth."""
    return now.astimezone(LAST_ZONE).date()


class DailyPuzzleQuerySet(models.QuerySet["DailyPuzzle"]):
    def of_day(self, day: date, language: str) -> Self:
        """That day's puzzle in one language's daily, if it has one yet."""
        return self.filter(day=day, day_language=language)

    def reserved(self, today: date) -> Self:
        """Today's and the scheduled ones, whose sentences no other draw may give away."""
        return self.filter(day__gte=today)


class DailyPuzzle(PuzzleCopy):
    day = models.DateField(_("day"), help_text=_("Today, if it has none yet, or later."))
    #: Whose daily it is. A curator may have given it a sentence of another language.
    day_language = models.CharField(
        _("language"),
        max_length=8,
        choices=language_choices,
        default=DEFAULT_LANGUAGE,
        db_default=DEFAULT_LANGUAGE,
    )
    #: A copy of its level: see `level`.
    rules = models.JSONField(default=dict)
    #: The solver's misses on it. Empty until somebody has finished it.
    par = models.PositiveSmallIntegerField(_("par"), null=True)

    objects = DailyPuzzleQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        verbose_name = _("daily puzzle")
        verbose_name_plural = _("daily puzzles")
        constraints = [
            models.UniqueConstraint(fields=["day", "day_language"], name="one_puzzle_a_day"),
        ]

    def __str__(self) -> str:
        return self.day.isoformat()

    @property
    def is_withdrawn(self) -> bool:
        """Whether its sentence has been deleted, or is no longer published."""
        return self.sentence is None or self.sentence.state != State.PUBLISHED

    @property
    def level(self) -> Level:
        """What it is played by. That does not follow later changes to the week or to the levels."""
        if not self.rules:
            return CLASSIC
        return replace(
            level_of(self.rules["mode"]),
            setup=Setup(**self.rules["setup"]),
            **{name: self.rules[name] for name in KEPT},
        )

    def set_level(self, level: Level) -> None:
        kept: dict[str, Any] = {name: getattr(level, name) for name in KEPT}
        self.rules = {"mode": level.key, "setup": asdict(level.setup), **kept}
        self.par = None
