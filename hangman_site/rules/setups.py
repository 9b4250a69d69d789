"""The options of a game, as data."""

from dataclasses import dataclass

from .game import Hangman


@dataclass(frozen=True)
class Aids:
    """The options that ease one board. They fit its text alone, so no other game inherits them."""

    #: Misses on top of the setup's.
    spare_misses: int = 0
    #: The keys whose letters show from the start.
    open_keys: str = ""
    #: Whether the clue shows from the start.
    free_clue: bool = False
    #: Wrong keys that are not on the keyboard.
    removed_keys: str = ""


NO_AIDS = Aids()


@dataclass(frozen=True)
class Setup:
    """`Hangman`'s options as one value. With a text, its aids and its moves, it is a whole game."""

    max_misses: int = 6
    reveal_edges: bool = False
    repeats_cost: bool = False
    #: None is no limit.
    max_hints: int | None = None
    vowel_hints: bool = False
    #: Whether a wrong whole answer costs only the first time.
    free_answer_repeats: bool = False
    #: Whether `reveal_edges` leaves out the last letters.
    first_letters_only: bool = False

    def start(self, text: str, language: str, aids: Aids = NO_AIDS) -> Hangman:
        """A new game of `text`.

        >>> SENTENCE_GAME.start("anna has apples", "en").masked
        'A__A HAS A____S'
        """
        return Hangman(text, language=language, **vars(self), **vars(aids))


SENTENCE_GAME = Setup(max_misses=len("HANGMAN"), reveal_edges=True, repeats_cost=True, max_hints=0)
