"""Who is in a class. Removing a pupil erases them, which is `accounts.services.privacy`'s job."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.common import names
from games.common.errors import NotFound, Refused
from games.models import (
    MAX_PUPIL_NAME_LENGTH,
    MAX_PUPILS,
    Attempt,
    Player,
    Pupil,
    Room,
    SchoolClass,
    Session,
)
from games.models.classes import new_pupil_code
from games.play.services import locks
from games.rooms.services import seating


@transaction.atomic
def add(school_class: SchoolClass, typed: Sequence[str], *, now: datetime) -> list[Pupil]:
    """Put a pupil for each name at the end of the roster. A namesake gets a number: Ada (2).

    A bad name is a `ValidationError`, and more than 200 pupils are `Refused`.
    """
    locks.lock_class(school_class)
    taken = _keys_of(school_class.pupils.all())
    if school_class.pupils.count() + len(typed) > MAX_PUPILS:
        raise Refused(_("A class has at most %d pupils.") % MAX_PUPILS)
    checked = []
    for name in typed:
        name = names.check_name(name, MAX_PUPIL_NAME_LENGTH)
        checked.append(names.unlike(name, taken, MAX_PUPIL_NAME_LENGTH, "{name} ({number})"))
        taken.add(names.name_key(checked[-1]))
    players = Player.objects.bulk_create(Player(created_at=now) for _name in checked)
    return Pupil.objects.bulk_create(
        Pupil(school_class=school_class, player=player, name=name, code=code)
        for player, name, code in zip(players, checked, _free_codes(len(checked)), strict=True)
    )


def _keys_of(pupils: QuerySet[Pupil]) -> set[str]:
    return set(map(names.name_key, pupils.values_list("name", flat=True)))


def _free_codes(count: int) -> set[str]:
    codes: set[str] = set()
    while len(codes) < count:
        codes |= {new_pupil_code() for _more in range(count - len(codes))}
        codes -= set(Pupil.objects.filter(code__in=codes).values_list("code", flat=True))
    return codes


def already_on(school_class: SchoolClass, typed: Iterable[str]) -> list[str]:
    """Those of these names that a pupil of the class has."""
    taken = _keys_of(school_class.pupils.all())
    return [name for name in typed if names.name_key(name) in taken]


@transaction.atomic
def rename(pupil: Pupil, typed: str) -> None:
    """Change the name on the roster, in the pupil's attempts and in the class's rooms.

    A bad name, or a classmate's, is a `ValidationError`.
    """
    Room.objects.lock_all_of(pupil.player)
    locks.lock_class(pupil.school_class)
    name = names.check_name(typed, MAX_PUPIL_NAME_LENGTH)
    if names.name_key(name) in _keys_of(pupil.school_class.pupils.exclude(pk=pupil.pk)):
        raise ValidationError(_("Another pupil has that name. Add an initial."))
    pupil.name = name
    Pupil.objects.filter(pk=pupil.pk).update(name=name)
    Attempt.objects.filter(player=pupil.player_id).update(name=pupil.short_name)
    for seat in pupil.player.seats.filter(room__school_class=pupil.school_class_id):
        seating.rename(seat, pupil.short_name)


@transaction.atomic
def replace_card(pupil: Pupil) -> None:
    """Give the pupil a new code. The old one opens nothing, and their devices are signed out."""
    (pupil.code,) = _free_codes(1)
    Pupil.objects.filter(pk=pupil.pk).update(code=pupil.code)
    Session.objects.sign_pupil_out(pupil.player_id)


def pupil_in(school_class: SchoolClass, pupil_id: int) -> Pupil:
    """The class's pupil with this id. Any other is `NotFound`."""
    pupil = school_class.pupils.select_related("player").filter(pk=pupil_id).first()
    if pupil is None:
        raise NotFound
    return pupil


def find_pupil(code: str, of: SchoolClass | None = None) -> Pupil:
    """The pupil, of any class or this one, whose card has this code, however it was typed.

    Any other is `NotFound`.
    """
    found = (of.pupils if of else Pupil.objects).select_related("school_class", "player")
    pupil = found.filter(code=names.read_code(code)).first()
    if pupil is None:
        raise NotFound
    return pupil
