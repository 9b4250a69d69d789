"""Giving a class a list to do."""

from collections.abc import Collection, Sequence
from datetime import date, datetime
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from games.challenges.services import challenges
from games.challenges.services.challenges import Pair
from games.common.errors import NotFound
from games.models import Assignment, Attempt, Challenge, Player, SchoolClass
from games.play.services import locks


@transaction.atomic
def assign(
    school_class: SchoolClass,
    challenge: Challenge,
    *,
    pupil_ids: Collection[int] | None = None,
    starts_on: date | None = None,
    due_on: date | None = None,
    with_tricky_words: bool = True,
    now: datetime,
) -> Assignment:
    """Make the list the work of the whole class, or of those of its pupils with these ids.

    Assigning it again changes the terms, and keeps what has been played.
    """
    locks.lock_class(school_class)
    locks.lock_challenge(challenge)
    terms = {
        "for_all": pupil_ids is None,
        "starts_on": starts_on,
        "due_on": due_on,
        "with_tricky_words": with_tricky_words,
    }
    assignment, _ = school_class.assignments.update_or_create(
        challenge=challenge, defaults=terms, create_defaults={**terms, "created_at": now}
    )
    assignment.pupils.set(school_class.pupils.filter(pk__in=pupil_ids or []))
    SchoolClass.objects.filter(pk=school_class.pk).update(active_at=now)
    return assignment


@transaction.atomic
def assign_to_several(
    school_class: SchoolClass,
    others: Collection[SchoolClass],
    challenge: Challenge,
    *,
    pupil_ids: Collection[int] | None = None,
    now: datetime,
    **terms: Any,
) -> None:
    """As `assign`, and on the same terms to the whole of each of the other classes."""
    for one in sorted([school_class, *others], key=lambda one: one.pk):
        locks.lock_class(one)
    assign(school_class, challenge, pupil_ids=pupil_ids, now=now, **terms)
    for other in others:
        assign(other, challenge, now=now, **terms)


def withdraw(assignment: Assignment) -> None:
    """The class no longer has the list. What was played stays, and is back if it is given again."""
    Assignment.objects.filter(pk=assignment.pk).delete()


def assignment_in(school_class: SchoolClass, assignment_id: int) -> Assignment:
    """The class's assignment with this id. Any other is `NotFound`."""
    found = school_class.assignments.select_related("challenge").filter(pk=assignment_id).first()
    if found is None:
        raise NotFound
    return found


def newest_first(school_class: SchoolClass) -> QuerySet[Assignment]:
    """The class's assignments, each with its list, and in `chosen` how many pupils it is for."""
    found = school_class.assignments.select_related("challenge")
    return found.annotate(chosen=Count("pupils")).order_by("-pk")


def count_done(assignment: Assignment) -> tuple[int, int]:
    """How many pupils have finished it, and how many it is for."""
    pupils = assignment.school_class.pupils if assignment.for_all else assignment.pupils
    theirs = Attempt.objects.filter(
        challenge=assignment.challenge_id, player__in=pupils.values("player"), current=True
    )
    return theirs.exclude(finished_at=None).count(), pupils.count()


def lists_to_assign(player: Player | None, secrets: Collection[str]) -> QuerySet[Challenge]:
    """The lists that the player keeps, and those of the classes that they keep; newest first."""
    classes = SchoolClass.objects.kept_by(player, secrets)
    assigned = Assignment.objects.filter(school_class__in=classes).values("challenge")
    kept = Challenge.objects.kept_by(player, secrets).values("pk")
    return Challenge.objects.filter(Q(pk__in=kept) | Q(pk__in=assigned)).order_by("-pk")


def lists_of_its_own(school_class: SchoolClass) -> QuerySet[Challenge]:
    """Its lists that no other class has, and nobody has played but its pupils and their maker."""
    elsewhere = Assignment.objects.filter(challenge=OuterRef("pk")).exclude(
        school_class=school_class
    )
    attempts = Attempt.objects.filter(challenge=OuterRef("pk"))
    others = attempts.exclude(player__in=school_class.pupils.values("player")).exclude(
        Exists(Challenge.objects.filter(pk=OuterRef("challenge"), creator=OuterRef("player")))
    )
    given = Challenge.objects.filter(assignments__school_class=school_class)
    return given.filter(~Exists(elsewhere), ~Exists(others)).order_by("pk")


def last_list(school_class: SchoolClass) -> Challenge | None:
    """The list that was assigned last. The next one starts from its language and rules."""
    latest = school_class.assignments.select_related("challenge").order_by("pk").last()
    return latest.challenge if latest else None


@transaction.atomic
def assign_words(
    school_class: SchoolClass,
    creator: Player,
    title: str,
    language: str,
    words: Sequence[Pair],
    *,
    due_on: date | None = None,
    now: datetime,
) -> Assignment:
    """Give the whole class a new list of these words, by the rules that it had last."""
    locks.lock_class(school_class)
    model = last_list(school_class) or challenges.by_default()
    choices = model.options | {"title": title, "language": language}
    made = challenges.create(creator, words, now=now, **choices)
    return assign(school_class, made, due_on=due_on, now=now)
