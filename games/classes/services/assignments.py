"""Giving a class a list to do."""

from collections.abc import Collection, Sequence
from datetime import date, datetime

from django.db import transaction

from games.challenges.services import challenges
from games.challenges.services.challenges import Pair
from games.models import Assignment, Challenge, Player, SchoolClass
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
    now: datetime,
) -> Assignment:
    """Give the whole class a new list of these words, by the rules that it had last."""
    locks.lock_class(school_class)
    model = last_list(school_class) or challenges.by_default()
    choices = model.options | {"title": title, "language": language}
    return assign(school_class, challenges.create(creator, words, now=now, **choices), now=now)
