"""Where a round's puzzle comes from: the library, the host's list, or someone's typing."""

from collections import Counter
from datetime import datetime
from random import Random

from django.utils.translation import gettext as _

from games.common.errors import Refused
from games.models import Puzzle, Room, Round
from games.play.services import selection
from hangman_site.rules import Setup, clean
from sentences.models import SentenceQuerySet
from sentences.validation import validate_text

#: For a secret that a person wrote, which has no level.
WRITTEN = Setup(max_misses=7, max_hints=0)


def pool_of(room: Room, now: datetime) -> SentenceQuerySet:
    """The library's entries that fit the host's choices. With none, this is `Refused`."""
    return selection.pool_for(room.level, room.collection, room.language, now=now)


def draw(room: Room, now: datetime, random: Random) -> Puzzle:
    """One that the room has not had, or else one of those that it has had least often."""
    if listed := room.listed_puzzles():
        used = Counter(room.rounds.values_list("text", flat=True))
        fewest = min(used[puzzle.text] for puzzle in listed)
        due = [puzzle for puzzle in listed if used[puzzle.text] == fewest]
        return random.choice(due) if room.shuffle else due[0]
    if puzzle := selection.draw(pool_of(room, now), room.rounds.all(), random, room.collection):
        return puzzle
    raise Refused(_("The library has just changed. Try again."))


def written(room: Room, typed: Puzzle) -> Puzzle:
    """A typed secret as it is played. One that the rules refuse is a `ValidationError`."""
    validate_text(typed.text, room.language, allow_short_words=True)
    return Puzzle(clean(typed.text), clean(typed.clue), room.language)


def pose_drawn(room: Room, current: Round, typed: Puzzle, now: datetime, random: Random) -> None:
    """Give the round a drawn puzzle, by the room's rules."""
    current.pose(draw(room, now, random), room.setup)
