"""A player's data: all of it to download, and all of it gone."""

from collections.abc import Iterator
from datetime import datetime
from random import Random
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from games.common.downloads import in_batches
from games.models import Game, Player, Room, Session, Venue
from games.play.services import locks
from games.play.services.boards import board_for
from games.rooms.services import seating
from sentences.models import Sentence, State

from . import retention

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
    challenges = player.challenges.prefetch_related("entries", "paste")
    return {
        "user_name": player.user.username if player.user else None,
        "since": player.created_at,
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
            for own in in_batches(challenges, size=10)
        ),
        "challenges_played": (
            {"name": attempt.name, "title": attempt.challenge.title}
            for attempt in in_batches(player.attempts.select_related("challenge"))
        ),
        "rooms_hosted": (
            {"code": room.code, "kind": room.kind} for room in in_batches(player.rooms.all())
        ),
        "seats": (
            {"name": seat.name, "code": seat.room.code}
            for seat in in_batches(player.seats.select_related("room"))
        ),
    }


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


@transaction.atomic
def delete(player: Player, *, now: datetime, random: Random) -> None:
    """Delete a player, their account and challenges. Others' reports keep unnamed results.

    Their published sentences stay in the library, and a curator's account stays a curator's.
    Doing it twice, even at once, is harmless.
    """
    if locks.lock_to_remove(player.pk) is None:
        return
    for room in player.rooms.filter(closed=False):
        seating.close(player, room.code, now=now, random=random)
    Room.objects.filter(seats__player=player).update(version=F("version") + 1)
    for seat in player.seats.all():
        # No name that was typed has a tab in it, so this key is free.
        seat.name, seat.name_key, seat.claim_code = _("A deleted player"), f"\t{seat.pk}", ""
        seat.save()
    player.attempts.update(name="")
    retention.remove_challenges(player.challenges.values_list("pk", flat=True))
    Sentence.objects.filter(contribution__player=player).exclude(state=State.PUBLISHED).delete()
    player.games.filter(venue__in=[Venue.SOLO, Venue.TRICKY]).delete()
    user = player.user
    player.delete()
    if user:
        Session.objects.filter(user_id=user.pk).delete()
        if not user.is_staff:
            user.delete()
