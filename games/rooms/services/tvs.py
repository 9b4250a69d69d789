"""Pairing a TV with a room: the TV shows a code, and the host enters it."""

import secrets
from datetime import datetime
from random import Random

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from games.common import names
from games.common.errors import NotFound, Refused
from games.models import TV_CODE_LENGTH, Player, Room, Tv

from . import referee

MAX_TVS = 10


def switch_on(*, now: datetime, random: Random) -> Tv:
    """A new TV, with a code that no other has."""
    while True:
        code = names.new_code(random, TV_CODE_LENGTH)
        try:
            with transaction.atomic():
                return Tv.objects.create(key=secrets.token_hex(16), code=code, since=now)
        except IntegrityError:
            continue


def find(key: str, *, now: datetime) -> Tv | None:
    """The TV with this key, unless its code or its pairing has lapsed."""
    if not key.isalnum():
        return None
    return Tv.objects.current(now).filter(key=key).first()


def room_on(tv: Tv | None, *, now: datetime, random: Random) -> Room:
    """The room that the TV shows, as it is now. Without one, it is `NotFound`.

    A deadline that has passed is settled, but a TV's look is nobody's presence.
    """
    if tv is None or tv.room_id is None:
        raise NotFound
    return referee.current_room(tv.room_id, now=now, random=random)


def pair(host: Player | None, code: str, typed: str, *, now: datetime, random: Random) -> Tv:
    """Show the room on the TV that shows the `typed` code. Only the host can.

    A code that no TV shows is a `ValidationError`. A closed room, or one TV too many, is `Refused`.
    """
    with referee.changing(host, code, now, random) as place:
        room, tv_code = place.hosted(), names.read_code(typed)
        if room.closed:
            raise Refused(_("This room has ended."))
        if room.tvs.exclude(code=tv_code).count() >= MAX_TVS:
            raise Refused(_("A room can be on %d TVs. Unpair one first.") % MAX_TVS)
        Tv.objects.waiting(now).filter(code=tv_code).update(room=room, since=now)
        if tv := room.tvs.filter(code=tv_code).first():
            return tv
        raise ValidationError(_("No TV shows that code. Look again: it changes every 10 minutes."))


def unpair(host: Player | None, code: str, tv_id: int, *, now: datetime, random: Random) -> None:
    """Take the room off this TV, which then shows a new code. Only the host can."""
    with referee.changing(host, code, now, random) as place:
        place.hosted().tvs.filter(pk=tv_id).delete()


def leave(tv: Tv | None) -> None:
    """Let a TV whose room has ended show a new code. In an open room, that is up to the host."""
    if tv:
        Tv.objects.filter(pk=tv.pk, room__closed=True).delete()
