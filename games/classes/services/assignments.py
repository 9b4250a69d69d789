"""Giving a class a list to do."""

from collections.abc import Collection
from datetime import date, datetime

from django.db import transaction

from games.models import Assignment, Challenge, SchoolClass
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
