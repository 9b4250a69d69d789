"""Who is in a class."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from games.common import names
from games.common.errors import NotFound, Refused
from games.models import MAX_PUPIL_NAME_LENGTH, MAX_PUPILS, Player, Pupil, SchoolClass
from games.play.services import locks


@transaction.atomic
def add(school_class: SchoolClass, typed: Sequence[str], *, now: datetime) -> list[Pupil]:
    """Put a pupil for each name at the end of the roster.

    A bad name is a `ValidationError`, and more than 200 pupils are `Refused`.
    """
    locks.lock_class(school_class)
    if school_class.pupils.count() + len(typed) > MAX_PUPILS:
        raise Refused(_("A class has at most %d pupils.") % MAX_PUPILS)
    checked = [names.check_name(name, MAX_PUPIL_NAME_LENGTH) for name in typed]
    players = Player.objects.bulk_create(Player(created_at=now) for _name in checked)
    return Pupil.objects.bulk_create(
        Pupil(school_class=school_class, player=player, name=name)
        for player, name in zip(players, checked, strict=True)
    )


def find_pupil(code: str) -> Pupil:
    """The pupil whose card has this code, however it was typed. Any other is `NotFound`."""
    found = Pupil.objects.select_related("school_class", "player")
    pupil = found.filter(code=names.read_code(code)).first()
    if pupil is None:
        raise NotFound
    return pupil
