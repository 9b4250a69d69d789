"""What a report needs to know of a game, and what many games come to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from games.models import Game
from hangman_site.rules import Status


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

    @classmethod
    def of(cls, game: Game) -> Self:
        """How this game went."""
        return cls(
            game.status,
            game.misses,
            game.language,
            game.was_stopped,
            game.missed,
            tuple(game.spellings or []),
            tuple(game.misspellings),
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
    """What some games come to."""

    games: int = 0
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
        self.games += games
        self.misses += misses
        self.language = self.language or outcome.language
        if outcome.status == Status.WON:
            self.won += games
        if outcome.missed:
            self.missed += games
        for typed in outcome.misspelt:
            self.misspelt[typed] += games


class Totals(NamedTuple):
    """The games of one entry or round."""

    first: Tally
    practice: Tally
