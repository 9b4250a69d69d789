"""A class's live rooms."""

from collections.abc import Sequence
from datetime import datetime
from random import Random
from typing import Any

from django.db import transaction

from games.challenges.services import challenges
from games.challenges.services.challenges import Pair
from games.models import Challenge, Player, Puzzle, Room, SchoolClass
from games.play.services import locks
from games.rooms.services import seating

from . import assignments, classes


@transaction.atomic
def open_room(
    school_class: SchoolClass,
    host: Player,
    challenge: Challenge | None = None,
    *,
    now: datetime,
    random: Random,
    **choices: Any,
) -> Room:
    """A room that seats the class's pupils, and plays this list or else from the library."""
    locks.lock_class(school_class)
    classes.note_use(school_class, now=now)
    choices |= {"school_class": school_class, "friendly_names": False, "counts_down": True}
    if challenge:
        return challenges.open_room(challenge, host, now=now, random=random, **choices)
    return seating.open_room(host, now=now, random=random, **choices)


def open_with_words(
    school_class: SchoolClass,
    host: Player,
    title: str,
    language: str,
    words: Sequence[Pair],
    *,
    now: datetime,
    random: Random,
) -> Room:
    """A race through these words, by the rules that the class had last. It makes no list."""
    model = assignments.last_list(school_class) or challenges.by_default()
    choices = {
        "kind": "race",
        "language": language,
        "puzzles": [Puzzle(text, clue, language, title) for text, clue in words],
        "round_count": len(words),
        "rules": model.rules,
        **model.look,
    }
    return open_room(school_class, host, now=now, random=random, **choices)
