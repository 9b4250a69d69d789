"""Keep it close: head starts from the results so far.

A player's record says how many points they drop in a round without help. Whoever clearly drops
more than the best gets the step of `LADDER` that makes up the difference, and more or less of it
by who has won the matches. So what a trick gains in one match is mostly taken back later.

>>> child, gran = Record(), Record()
>>> for _ in range(4):
...     child, gran = child.after(Effort(dropped=120)), gran.after(Effort(dropped=40))
>>> head_starts({"child": child, "gran": gran})
{'child': HeadStart(misses=3, letters=1, clue=False, keys=65)}
"""

from collections.abc import Collection, Hashable, Mapping
from itertools import pairwise, takewhile
from math import sqrt
from typing import NamedTuple, TypeVar

from . import contests
from .game import Hangman
from .head_starts import NO_HEAD_START, HeadStart
from .moves import Action

Racer = TypeVar("Racer", bound=Hashable)

#: No step has the clue, since not every puzzle has one.
LADDER = [
    NO_HEAD_START,
    HeadStart(misses=1, keys=15),
    HeadStart(misses=2, keys=30),
    HeadStart(misses=2, letters=1, keys=35),
    HeadStart(misses=3, letters=1, keys=50),
    HeadStart(misses=3, letters=1, keys=65),
    HeadStart(misses=3, letters=2, keys=70),
    HeadStart(misses=3, letters=2, keys=80),
    HeadStart(misses=3, letters=3, keys=85),
    HeadStart(misses=3, letters=4, keys=90),
    HeadStart(misses=3, letters=6, keys=95),
]
#: The share of a player's misses that an open letter leaves, by simulation, and the clue, by guess.
AFTER_LETTER, AFTER_CLUE = 0.9, 0.7
#: What is left of a round's weight after each later one.
MEMORY = 0.93
#: A gap counts once it is this many times what luck alone would make it.
CLEAR = 2.5
#: The gap is taken to be this many times as wide for each match that a player is behind.
PER_MATCH = 1.7
#: A player's first match is mostly played without a head start, so its result says less.
FIRST_MATCH = 0.25
#: A head start comes on gradually, since the first rounds may be flukes.
STEPS_PER_ROUND = 3
#: In a big room somebody is always lucky, so the best one in this many is nobody's measure.
ONE_IN = 10


def share_left(head_start: HeadStart) -> float:
    """About what share of a player's misses they still make with this head start."""
    share = (1 - head_start.keys / 100) * AFTER_LETTER**head_start.letters
    return share * AFTER_CLUE if head_start.clue else share


#: Below each of these shares, the next step of the ladder is the nearer one.
_BETWEEN_STEPS = [sqrt(a * b) for a, b in pairwise(map(share_left, LADDER))]


class Effort(NamedTuple):
    """What one board says of its player."""

    #: The points that it fell short of a perfect board.
    dropped: int
    head_start: HeadStart = NO_HEAD_START
    #: Whether it says nothing, because it was not played to win.
    thrown: bool = False


def effort_on(game: Hangman, head_start: HeadStart = NO_HEAD_START) -> Effort:
    """The effort on a finished board.

    It is thrown if the player found nothing, or tried every wrong key before any right one.
    """
    first = takewhile(lambda turn: not turn.opened, game.turns)
    wasted = sum(turn.cost for turn in first if turn.move.action is Action.GUESS)
    wrong = set(game.keys) - {cell.key for cell in game.cells}
    found = any(turn.opened for turn in game.turns)
    dropped = contests.most_points(game) - contests.race_points(game)
    return Effort(dropped, head_start, thrown=not found or wasted >= max(2, len(wrong)))


class Record(NamedTuple):
    """All that is remembered of one player. It is stored by these names."""

    #: The rounds that have counted, the points dropped in them, and how hard they were in all.
    rounds: int = 0
    dropped: float = 0
    weight: float = 0
    #: The matches that they have finished, and how many more they won than their share.
    matches: int = 0
    surplus: float = 0
    #: Whether they have thrown a round of this match.
    threw: bool = False

    @property
    def rate(self) -> float:
        """The points that they drop in a round without a head start."""
        return self.dropped / self.weight

    def after(self, effort: Effort, number: int = 1, length: int = 1) -> "Record":
        """The record after round `number` of a match of `length` rounds.

        The last of several does not count: by then a player may know that it cannot matter.
        """
        if effort.thrown:
            return self._replace(threw=True)
        if 1 < number == length:
            return self
        return self._replace(
            rounds=self.rounds + 1,
            dropped=MEMORY * self.dropped + effort.dropped,
            weight=MEMORY * self.weight + share_left(effort.head_start),
        )


def after_match(records: Mapping[Racer, Record], winners: Collection[Racer]) -> dict[Racer, Record]:
    """The records of those who played a match. To lose one with a thrown round earns nothing."""
    share = len(winners) / max(1, len(records))

    def settled(record: Record, won: bool) -> Record:
        gain = (1 if won or record.threw else 0) - share
        # Whoever wins with a thrown round to spare has shown more than their record does.
        counts_fully = record.matches or (won and record.threw)
        surplus = record.surplus + (gain if counts_fully else FIRST_MATCH * gain)
        return record._replace(matches=record.matches + 1, surplus=surplus, threw=False)

    return {racer: settled(record, racer in winners) for racer, record in records.items()}


def step_against(own: Record, rival: Record) -> int:
    """The step of `LADDER` that makes a player this rival's match."""
    rounds = min(own.rounds, rival.rounds)
    # Misses come by chance, one at a time, so their spread goes by the root of their number.
    luck = sqrt(contests.PER_MISS_LEFT * (own.rate + rival.rate) / rounds)
    if own.rate - rival.rate <= CLEAR * luck:
        return 0
    wanted = rival.rate / own.rate * PER_MATCH ** min(own.surplus - rival.surplus, len(LADDER))
    step = len([share for share in _BETWEEN_STEPS if wanted < share])
    return min(step, STEPS_PER_ROUND * rounds)


def head_starts(records: Mapping[Racer, Record]) -> dict[Racer, HeadStart]:
    """The head starts for the next round, of those who get one. A newcomer gets none."""
    known = {racer: record for racer, record in records.items() if record.rounds}
    passed_over = len(known) // ONE_IN
    # A few more than one, since the very best may have played too little to be anyone's measure.
    rivals = sorted(known.values(), key=lambda record: record.rate)[: passed_over + 4]
    steps = {
        racer: sorted((step_against(own, rival) for rival in rivals), reverse=True)[passed_over]
        for racer, own in known.items()
    }
    return {racer: LADDER[step] for racer, step in steps.items() if step}
