"""What a report needs to know of a game, and what many games come to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from games.models import Game


class Outcome(NamedTuple):
    """How a game went. It is far cheaper than a `Game`, whose names its fields have."""

    status: str
    misses: int
    language: str
    was_stopped: bool
    missed: bool
    spellings: tuple[str, ...]
    #: The wrong answers that came close, and the wrong typings from memory: each once, as typed.
    misspelt: tuple[str, ...]
    asks_spelling: bool
    spell_only: bool
    is_settled: bool
    is_right: bool

    @classmethod
    def of(cls, game: Game) -> Self:
        """How this game went."""
        is_right = game.is_right
        return cls(
            game.status,
            game.misses,
            game.language,
            game.was_stopped,
            game.is_settled and not is_right,
            tuple(game.spellings or []),
            tuple(game.misspellings),
            game.asks_spelling,
            game.spell_only,
            game.is_settled,
            is_right,
        )


def by_lower_case(texts: Iterable[str]) -> dict[str, str]:
    """Each text as it first comes, by its lower case."""
    found: dict[str, str] = {}
    for text in texts:
        found.setdefault(text.lower(), text)
    return found


def commonest(typed: Counter[str]) -> list[tuple[str, int]]:
    """The three commonest texts in whatever case, each as it first came, with their counts."""
    written, counts = by_lower_case(typed), Counter[str]()
    for text, times in typed.items():
        counts[written[text.lower()]] += times
    return counts.most_common(3)


@dataclass
class Tally:
    """What some games come to. One that waits for its spelling has no result to count yet."""

    games: int = 0
    #: Those that were right: spelt right where spelling is asked.
    won: int = 0
    missed: int = 0
    misses: int = 0
    #: That of the earliest game.
    language: str = ""
    #: In how many games each misspelling came, the earliest first.
    misspelt: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, games: Iterable[Game]) -> Self:
        """What these games come to."""
        tally = cls()
        for game in games:
            tally.add(Outcome.of(game), games=1, misses=game.misses)
        return tally

    def add(self, outcome: Outcome, *, games: int, misses: int) -> None:
        """Count games that went alike but for their misses, of which `misses` is the sum."""
        for typed in outcome.misspelt:
            self.misspelt[typed] += games
        if not outcome.is_settled:
            return
        self.games += games
        self.misses += misses
        self.language = self.language or outcome.language
        if outcome.is_right:
            self.won += games
        if outcome.missed:
            self.missed += games


class Totals(NamedTuple):
    """The games of one entry or round."""

    first: Tally
    practice: Tally
