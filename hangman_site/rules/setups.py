"""The options of a game, as data."""

from dataclasses import dataclass

from .game import Hangman


@dataclass(frozen=True)
class Setup:
    """`Hangman`'s options as one value. With a text and its moves, this is a whole game."""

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

    def start(self, text: str, language: str) -> Hangman:
        """A new game of `text`.

        >>> SENTENCE_GAME.start("anna has apples", "en").masked
        'A__A HAS A____S'
        """
        return Hangman(text, language=language, **vars(self))


SENTENCE_GAME = Setup(max_misses=len("HANGMAN"), reveal_edges=True, repeats_cost=True, max_hints=0)
