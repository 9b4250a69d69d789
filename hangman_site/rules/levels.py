"""The levels. A new one is one more row of `LEVELS`: pages, console and statistics follow."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum

from .refusals import gettext_noop
from .setups import SENTENCE_GAME, Setup
from .text import MAX_LENGTH


class Familiarity(IntEnum):
    RARE = 1
    BROADER = 2
    EVERYDAY = 3


@dataclass(frozen=True)
class Words:
    """Which words a level draws: a range of lengths, in letters, and one of familiarity."""

    shortest: int = 1
    longest: int = MAX_LENGTH
    rarest: Familiarity = Familiarity.RARE
    commonest: Familiarity = Familiarity.EVERYDAY

    def admit(self, length: int, familiarity: int) -> bool:
        return (
            self.shortest <= length <= self.longest and self.rarest <= familiarity <= self.commonest
        )


@dataclass(frozen=True)
class Level:
    key: str
    name: str
    setup: Setup
    #: None draws sentences.
    words: Words | None
    #: What a win is worth before its extras. At 0, the game counts for nothing.
    points: int = 0
    #: The time for each guess. None is no clock.
    seconds: int | None = None
    wins_needed: int = 0
    #: Whether its misses spell HANGMAN, where repeats cost.
    spells_hangman: bool = False
    #: Whether its options follow the player's results. Where no word fits them, the nearest do.
    adapts: bool = False
    #: Whether the player chooses its options. They are taken at their word, and never loosened.
    custom: bool = False
    #: What each letter earns that is still hidden when the whole answer is typed.
    early_points: int = 0
    offers_clue: bool = True
    #: Whether the computer changes its word as the player guesses.
    dodges: bool = False
    #: Whether its games follow each other on one stock of misses. It takes the nearest words too.
    is_run: bool = False


RARE, BROADER, EVERYDAY = Familiarity

SENTENCE = Level(
    "sentence",
    gettext_noop("Sentence"),
    SENTENCE_GAME,
    None,
    points=80,
    spells_hangman=True,
    early_points=2,
)
FIRST_LETTERS = replace(
    SENTENCE,
    key="initials",
    name=gettext_noop("Sentence, first letters only"),
    setup=replace(SENTENCE_GAME, first_letters_only=True),
    points=100,
)
BLANK_SENTENCE = replace(
    SENTENCE,
    key="blank",
    # Translators: A level whose board opens with no letter showing.
    name=gettext_noop("Sentence, blank"),
    setup=replace(SENTENCE_GAME, reveal_edges=False),
    points=120,
)
LEVELS: Mapping[str, Level] = {
    level.key: level
    for level in [
        SENTENCE,
        Level("easy", gettext_noop("Easy"), Setup(10, vowel_hints=True), Words(4, 6, EVERYDAY), 50),
        Level("medium", gettext_noop("Medium"), Setup(7, max_hints=2), Words(7, 8, BROADER), 100),
        Level(
            "hard",
            gettext_noop("Hard"),
            Setup(5, max_hints=0),
            Words(9, commonest=RARE),
            points=200,
            seconds=20,
        ),
        Level(
            "expert",
            gettext_noop("Expert"),
            Setup(4, max_hints=0),
            Words(4, 6, commonest=RARE),
            points=300,
            wins_needed=10,
        ),
        FIRST_LETTERS,
        BLANK_SENTENCE,
    ]
}

# These two are made anew for each game: from the player's results, and from their choices.
ADAPTIVE = Level("adaptive", gettext_noop("Adaptive"), Setup(), Words(), adapts=True)
CUSTOM = Level("custom", gettext_noop("Custom"), Setup(), Words(), custom=True)
# These two are for one player alone. A run's later puzzles are in `runs`.
ADVERSARY = Level(
    "adversary",
    gettext_noop("Adversary"),
    Setup(8, max_hints=0),
    Words(4, 5),
    points=300,
    offers_clue=False,
    dodges=True,
)
RUN = Level(
    "run",
    # Translators: A series of words on one stock of misses.
    gettext_noop("Run"),
    Setup(10, max_hints=0),
    Words(),
    offers_clue=False,
    is_run=True,
)
MODES: Mapping[str, Level] = {
    **LEVELS,
    **{level.key: level for level in (ADAPTIVE, CUSTOM, ADVERSARY, RUN)},
}


def level_of(mode: str) -> Level:
    """The level that a game's stored mode names."""
    return MODES.get(mode, CUSTOM)
