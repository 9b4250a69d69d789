"""The head starts of a race: who gets which, and what they come to on a round's boards."""

from collections import defaultdict
from random import Random

from games.models import Room, Round
from hangman_site.rules import Aids, HeadStart


def upcoming(room: Room) -> dict[int, HeadStart]:
    """The head starts of the next round, by seat. A seat without one is left out."""
    chosen = {s.pk: HeadStart(**s.head_start) for s in room.seats.taken() if s.head_start}
    return {seat: given for seat, given in chosen.items() if given}


def aids_by_seat(current: Round) -> defaultdict[int, Aids]:
    """What each seat's head start gives on the round's puzzle.

    The draw is the round's, so equal head starts give equal boards, whenever they are made.
    """
    given, seed = current.given_head_starts(), f"{current.started_at.timestamp()} {current.text}"
    aids = {
        head_start: head_start.aids(current.text, current.language, current.setup, Random(seed))
        for head_start in set(given.values())
    }
    return defaultdict(Aids, {seat: aids[head_start] for seat, head_start in given.items()})
