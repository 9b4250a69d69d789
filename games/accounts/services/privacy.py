"""A player's data: all of it to download, and all of it gone."""

from collections.abc import Iterator
from datetime import datetime
from random import Random
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet

from games.challenges.services import challenges
from games.classes.services import assignments
from games.common.downloads import in_batches
from games.duels.services import keeping as duels
from games.models import (
    Assignment,
    Game,
    Player,
    Pupil,
    Room,
    SchoolClass,
    Seat,
    Session,
    Venue,
    defaults,
)
from games.play.services import locks
from games.play.services.boards import board_for
from games.rooms.services import seating
from sentences.models import Sentence, State

WORD_FIELDS = (
    "text",
    "clue",
    "language",
    "tries",
    "right",
    "misspellings",
    "stars",
    "is_tricky",
    "seen_at",
    "due_at",
)


def download(player: Player) -> dict[str, Any]:
    """All that is stored about a player, but for answers that they may not know yet."""
    return {
        name: list(part) if isinstance(part, Iterator) else part
        for name, part in download_lazily(player).items()
    }


def download_lazily(player: Player) -> dict[str, Any]:
    """As `download`, with an iterator for each list. They read in batches and hold no cursor."""
    games = player.games.select_related("round")
    created = player.challenges.prefetch_related("entries", "paste")
    as_pupil = Pupil.objects.select_related("school_class").filter(player=player)
    return {
        "user_name": player.user.username if player.user else None,
        "since": player.created_at,
        "pupil_in": (_pupil(pupil) for pupil in in_batches(as_pupil)),
        "classes": (_class(own) for own in in_batches(player.classes.all())),
        "games": (_game(player, game) for game in in_batches(games)),
        "words": (
            {name: getattr(word, name) for name in WORD_FIELDS}
            for word in in_batches(player.words.all())
        ),
        "sentences": (
            {name: getattr(own.sentence, name) for name in ("text", "clue", "language", "state")}
            for own in in_batches(player.contributions.select_related("sentence"))
        ),
        "challenges": (
            {
                "title": own.title,
                "entries": [{"text": e.text, "clue": e.clue} for e in own.entries.all()],
                "pasted": own.paste.fields if hasattr(own, "paste") else None,
            }
            for own in in_batches(created, size=10)
        ),
        "challenges_played": (
            {"name": attempt.name, "title": attempt.challenge.title}
            for attempt in in_batches(player.attempts.select_related("challenge"))
        ),
        "duels": duels.download(player),
        "rooms_hosted": (
            {"code": room.code, "kind": room.kind} for room in in_batches(player.rooms.all())
        ),
        "seats": (
            {"name": seat.name, "code": seat.room.code}
            for seat in in_batches(player.seats.select_related("room"))
        ),
        "rooms_stood_in_for": (
            {"code": room.code} for room in in_batches(Room.objects.filter(stand_in=player))
        ),
        "seats_moved_away": (
            {"code": seat.room.code}
            for seat in in_batches(Seat.objects.filter(moved_from=player).select_related("room"))
        ),
    }


def _pupil(pupil: Pupil) -> dict[str, Any]:
    return {
        "name": pupil.name,
        "class": pupil.school_class.title,
        "assignments": _assignments(Assignment.objects.given_to(pupil)),
    }


def _class(school_class: SchoolClass) -> dict[str, Any]:
    """A class with its roster and work. Each pupil's results are a download of their own."""
    return {
        "title": school_class.title,
        "since": school_class.created_at,
        "pupils": list(school_class.pupils.values_list("name", flat=True)),
        "assignments": _assignments(school_class.assignments.all()),
    }


def _assignments(given: QuerySet[Assignment]) -> list[Any]:
    return list(given.order_by("pk").values("starts_on", "due_on", title=F("challenge__title")))


def _game(player: Player, game: Game) -> dict[str, Any]:
    board = board_for(player, game)
    stored = (
        "venue",
        "mode",
        "day",
        "language",
        "status",
        "misses",
        "points",
        "skill",
        "luck",
        "par",
        "moves",
        "spellings",
        "run_step",
        "started_at",
        "finished_at",
    )
    return {"board": board.masked, "answer": board.answer or None} | {
        name: getattr(game, name) for name in stored
    }


def delete(player: Player, *, now: datetime, random: Random) -> None:
    """Delete a player, their account, classes and challenges. Others' reports keep unnamed results.

    Their published sentences stay in the library, a list stays with another teacher's class, and a
    curator's account stays a curator's. A pupil's attempts go too, and their devices are signed
    out. Doing it twice, even at once, is harmless.
    """
    for school_class in SchoolClass.objects.filter(teacher=player.pk):
        delete_class(school_class, now=now, random=random)
    _delete(player, now, random)


def delete_class(
    school_class: SchoolClass, *, keep_lists: bool = False, now: datetime, random: Random
) -> None:
    """Delete a class with its pupils, its rooms, and the lists that nobody else has used.

    Each pupil goes in a transaction of their own, so that no player waits long for SQLite's write
    lock. The class goes last, so that a deletion which was cut short can be done again.
    """
    lists = [] if keep_lists else [own.pk for own in assignments.lists_of_its_own(school_class)]
    seating.remove_rooms(list(school_class.rooms.values_list("pk", flat=True)))
    for player in Player.objects.filter(pupil__school_class=school_class):
        _delete(player, now, random)
    challenges.remove(lists)
    SchoolClass.objects.filter(pk=school_class.pk).delete()


@transaction.atomic
def _delete(player: Player, now: datetime, random: Random) -> None:
    if locks.lock_to_remove(player.pk) is None:
        return
    for room in player.rooms.filter(closed=False):
        seating.close(player, room.code, now=now, random=random)
    Room.objects.filter(seats__player=player).update(version=F("version") + 1)
    for seat in player.seats.all():
        # No name that was typed has a tab in it, so this key is free.
        seat.name, seat.name_key, seat.claim_code = defaults.DELETED, f"\t{seat.pk}", ""
        seat.save()
    if Pupil.objects.filter(player=player).exists():
        Session.objects.sign_pupil_out(player.pk)
        player.attempts.all().delete()
    player.attempts.update(name="")
    duels.leave_all(player, now=now)
    challenges.remove(player.challenges.filter(assignments=None).values_list("pk", flat=True))
    Sentence.objects.filter(contribution__player=player).exclude(state=State.PUBLISHED).delete()
    player.games.filter(venue__in=[Venue.SOLO, Venue.TRICKY]).delete()
    user = player.user
    player.delete()
    if user:
        Session.objects.filter(user_id=user.pk).delete()
        if not user.is_staff:
            user.delete()
