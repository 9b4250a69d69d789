"""Classes: a roster of pupils, and the lists that are assigned to them."""

from collections.abc import Collection
from datetime import date
from typing import Self

from django.db import models
from django.utils.text import Truncator

from . import defaults
from .challenges import MAX_TITLE_LENGTH, Challenge, new_secret, random_code
from .players import MAX_NAME_LENGTH, Player

MAX_PUPILS = 200
MAX_PUPIL_NAME_LENGTH = 60
#: Longer than a room's code: it lasts a year, and it is all that opens a pupil's work.
PUPIL_CODE_LENGTH = 8


def new_pupil_code() -> str:
    return random_code(PUPIL_CODE_LENGTH)


class SchoolClassQuerySet(models.QuerySet["SchoolClass"]):
    def kept_by(self, player: Player | None, secrets: Collection[str]) -> Self:
        """Those that the player teaches or holds the secret link of, the newest first."""
        kept = models.Q(secret__in=secrets)
        return self.filter(kept | models.Q(teacher=player) if player else kept).order_by("-pk")


class SchoolClass(models.Model):
    #: Empty once a guest is gone. The secret link still opens it.
    teacher = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="classes")
    #: In the link that opens the teacher's pages on another device.
    secret = models.CharField(max_length=40, unique=True, default=new_secret)
    #: In the link where pupils tap their names. Empty while that is off.
    token = models.CharField(max_length=16, unique=True, null=True, blank=True)
    title = models.CharField(max_length=MAX_TITLE_LENGTH)
    #: The language of the pupils' pages and cards. Empty where each device has its own.
    language = models.CharField(max_length=8, blank=True, default="", db_default="")
    created_at = models.DateTimeField()
    active_at = models.DateTimeField()

    objects = SchoolClassQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title

    @property
    def shown_title(self) -> str:
        return defaults.shown_title(self.title)

    def names_to_tap(self) -> list[tuple[int, str]]:
        """Each pupil's id and name, by the alphabet. There are none while the link is off."""
        pupils = self.pupils.values_list("pk", "name") if self.token else []
        return sorted(pupils, key=lambda pupil: pupil[1].casefold())


class Pupil(models.Model):
    """A name on a roster. Their player is theirs alone, on whichever device their card is used."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    player = models.OneToOneField(Player, models.CASCADE, related_name="pupil")
    name = models.CharField(max_length=MAX_PUPIL_NAME_LENGTH)
    #: On their card.
    code = models.CharField(max_length=PUPIL_CODE_LENGTH, unique=True, default=new_pupil_code)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def spaced_code(self) -> str:
        """The code in two halves, as it is easier to copy."""
        return f"{self.code[:4]} {self.code[4:]}"

    @property
    def short_name(self) -> str:
        """The name as an attempt or a seat can hold it."""
        return Truncator(self.name).chars(MAX_NAME_LENGTH)[:MAX_NAME_LENGTH]


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def given_to(self, pupil: Pupil) -> Self:
        """Those of the pupil's class that are for everyone, or for some and this pupil."""
        chosen = models.Q(pk__in=pupil.assignments.values("pk"))
        return self.filter(models.Q(for_all=True) | chosen, school_class=pupil.school_class_id)

    def given_to_player(self, player_id: int) -> Self:
        """As `given_to`, for the pupil whose player this is. Any other player has none."""
        chosen = Assignment.objects.filter(pupils__player=player_id).values("pk")
        theirs = models.Q(for_all=True) | models.Q(pk__in=chosen)
        return self.filter(theirs, school_class__pupils__player=player_id)

    def started_by(self, day: date) -> Self:
        """Those that pupils can see on that day."""
        return self.exclude(starts_on__gt=day)

    def soonest_due_first(self) -> Self:
        """By due date, with the undated last; then the oldest first."""
        return self.order_by(models.F("due_on").asc(nulls_last=True), "pk")


class Assignment(models.Model):
    """A challenge as one class's work. A pupil does it in an ordinary attempt."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="assignments")
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="assignments")
    #: Whether it is for the whole class, those who join later too, and not for `pupils` alone.
    for_all = models.BooleanField(default=True)
    pupils = models.ManyToManyField(Pupil, related_name="assignments")
    #: Both are days of the site's time zone. Work is late once its due day is over.
    starts_on = models.DateField(null=True)
    due_on = models.DateField(null=True)
    #: Whether a few of each pupil's tricky words come with it.
    with_tricky_words = models.BooleanField(default=True)
    created_at = models.DateTimeField()

    objects = AssignmentQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["school_class", "challenge"], name="assigned_once")
        ]

    def __str__(self) -> str:
        return self.challenge.title
