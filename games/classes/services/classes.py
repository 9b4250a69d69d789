"""Making and keeping a class. `own_class` decides who may."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from django.db import transaction

from games.common.errors import NotFound
from games.models import MAX_TITLE_LENGTH, Player, SchoolClass
from games.models.challenges import new_token
from games.play.services import locks
from hangman_site.rules import clean

from . import roster


@transaction.atomic
def create(teacher: Player, title: str, names: Sequence[str], *, now: datetime) -> SchoolClass:
    """A class with a pupil for each name, in that order. A title that is too long is cut."""
    locks.lock_player(teacher)
    school_class = teacher.classes.create(title=_cut(title), created_at=now, active_at=now)
    roster.add(school_class, names, now=now)
    return school_class


def _cut(title: str) -> str:
    return clean(title)[:MAX_TITLE_LENGTH].rstrip()


def rename(school_class: SchoolClass, title: str) -> None:
    """A title that is too long is cut."""
    school_class.title = _cut(title)
    SchoolClass.objects.filter(pk=school_class.pk).update(title=school_class.title)


def set_language(school_class: SchoolClass, code: str) -> None:
    """Fix the interface's language for the pupils. With "", each device has its own."""
    school_class.language = code
    SchoolClass.objects.filter(pk=school_class.pk).update(language=code)


def set_link(school_class: SchoolClass, is_on: bool) -> None:
    """Turn the link where pupils tap their names on or off. Turned on again, it is a new link."""
    this = SchoolClass.objects.filter(pk=school_class.pk)
    if is_on:
        this.filter(token=None).update(token=new_token())
    else:
        this.update(token=None)


def find_by_link(token: str) -> SchoolClass:
    """The class whose link for tapping names this is. Any other is `NotFound`."""
    school_class = SchoolClass.objects.filter(token=token.lower()).first()
    if school_class is None:
        raise NotFound
    return school_class


def own_class(player: Player | None, class_id: int, secrets: Collection[str] = ()) -> SchoolClass:
    """The class, for its teacher or one who holds its secret. To others it is `NotFound`."""
    school_class = SchoolClass.objects.kept_by(player, secrets).filter(pk=class_id).first()
    if school_class is None:
        raise NotFound
    return school_class


def is_unused_today(school_class: SchoolClass, *, now: datetime) -> bool:
    """Whether its last noted use is a day or more ago."""
    return now - school_class.active_at >= timedelta(days=1)


def note_use(school_class: SchoolClass, *, now: datetime) -> None:
    """Keep the class for a year from now. It costs one write a day at most."""
    if is_unused_today(school_class, now=now):
        school_class.active_at = now
        SchoolClass.objects.filter(pk=school_class.pk).update(active_at=now)
