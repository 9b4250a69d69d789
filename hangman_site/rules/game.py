"""One game of Hangman. Its whole state follows from its options and its moves."""

import re
from collections import Counter
from collections.abc import Iterable
from random import Random

from .alphabets import DEFAULT_LANGUAGE, SPELLED_OUT, get_alphabet
from .moves import Action, Move, Result, Status, Turn
from .refusals import Refusal, gettext_noop
from .text import BLANK, Cell, check_text, clean, split_cells, split_words

_FORFEITS = (Action.GIVE_UP, Action.STOP)


class Hangman:
    """A secret, the options that it is played by, and the moves so far.

    >>> game = Hangman("anna has apples", max_misses=7, reveal_edges=True, repeats_cost=True)
    >>> game.masked
    'A__A HAS A____S'
    >>> [game.guess(letter).name for letter in "nmm7"]
    ['CORRECT', 'INCORRECT', 'DUPLICATE', 'INVALID']
    >>> game.masked, game.misses, game.incorrect_guesses
    ('ANNA HAS A____S', 2, ['M'])
    """

    def __init__(
        self,
        secret: str,
        max_misses: int = 6,
        reveal_edges: bool = False,
        repeats_cost: bool = False,
        language: str = DEFAULT_LANGUAGE,
        *,
        max_hints: int | None = None,
        vowel_hints: bool = False,
        free_answer_repeats: bool = False,
        first_letters_only: bool = False,
        spare_misses: int = 0,
        open_keys: str = "",
        free_clue: bool = False,
        removed_keys: str = "",
    ) -> None:
        if max_misses < 1 or spare_misses < 0:
            raise Refusal("misses", gettext_noop("A game needs at least one miss."))
        self.alphabet = get_alphabet(language)
        self.cells = check_text(secret, language, allow_short_words=True)
        #: The limit, with the spare misses in it.
        self.max_misses = max_misses + spare_misses
        self.spare_misses = spare_misses
        self.free_clue = free_clue
        self.repeats_cost = repeats_cost
        self.max_hints = max_hints
        self.vowel_hints = vowel_hints
        self.free_answer_repeats = free_answer_repeats
        self.turns: list[Turn] = []
        self._misses = 0
        #: The keys that were guessed, in order, and whether each was right.
        self.proposed: dict[str, bool] = {}
        self._places = Counter([cell.key for cell in self.cells if cell.key])
        self._hidden = set(self._places)
        if reveal_edges:
            self._open(self._keys_at((0,) if first_letters_only else (0, -1)))
        #: The keys that `open_keys` added to the opening.
        self.open_keys = self._open(set(open_keys))
        #: A key of the secret is never among them, so every game can be won.
        self.removed_keys = set(removed_keys).intersection(self.alphabet.keys) - set(self._places)

    def _open(self, keys: set[str]) -> set[str]:
        """Show these from the start. An opening that leaves nothing to guess is no opening."""
        opened = self._hidden & keys if self._hidden - keys else set()
        self._hidden -= opened
        return opened

    def _keys_at(self, places: tuple[int, ...]) -> set[str]:
        words = ([cell.key for cell in word if cell.key] for word in split_words(self.cells))
        return {keys[place] for keys in words for place in places}

    # The state

    @property
    def secret(self) -> str:
        return "".join(cell.upper for cell in self.cells)

    @property
    def masked(self) -> str:
        """The board: upper case, with "_" for a hidden letter, after a loss too."""
        return "".join(BLANK if self.is_hidden(cell) else cell.upper for cell in self.cells)

    def is_hidden(self, cell: Cell) -> bool:
        return cell.key in self._hidden

    @property
    def hidden_count(self) -> int:
        """How many of the board's places are still blank."""
        return sum([self._places[key] for key in self._hidden])

    @property
    def shown_keys(self) -> set[str]:
        """The keys of the letters that the board shows."""
        return self._places.keys() - self._hidden

    @property
    def keys(self) -> list[str]:
        """The keyboard: the alphabet's keys, without those that were removed."""
        return [key for key in self.alphabet.keys if key not in self.removed_keys]

    @property
    def shows_clue(self) -> bool:
        """Whether the clue was given, or has been asked for."""
        return self.free_clue or self.count(Action.CLUE) > 0

    @property
    def misses(self) -> int:
        return self._misses

    @property
    def remaining(self) -> int:
        return self.max_misses - self.misses

    @property
    def status(self) -> Status:
        if not self._hidden:
            return Status.WON
        if self.remaining <= 0 or (self.turns and self.turns[-1].move.action in _FORFEITS):
            return Status.LOST
        return Status.IN_PROGRESS

    @property
    def in_progress(self) -> bool:
        return self.status is Status.IN_PROGRESS

    @property
    def incorrect_guesses(self) -> list[str]:
        """The wrong letters, in order, each once."""
        return [key for key, right in self.proposed.items() if not right]

    @property
    def moves(self) -> list[Move]:
        """The moves that changed the game. Invalid input and free repeats are not among them."""
        return [turn.move for turn in self.turns]

    def count(self, action: Action) -> int:
        """How many moves of this kind were made."""
        return sum(turn.move.action is action for turn in self.turns)

    @property
    def hints_left(self) -> int | None:
        """None is no limit."""
        return None if self.max_hints is None else self.max_hints - self.count(Action.HINT)

    @property
    def hint_refusal(self) -> Refusal | None:
        """Why there is no hint just now, or None if there is one."""
        if not self.in_progress:
            return Refusal("over", gettext_noop("This game is over."))
        if self.max_hints == 0:
            return Refusal("no_hints", gettext_noop("This game has no hints."))
        if self.hints_left == 0:
            return Refusal("hints_used", gettext_noop("You have used all your hints."))
        if not self._affordable():
            return Refusal("too_dear", gettext_noop("No hint: it would cost your last miss."))
        return None

    def _affordable(self) -> list[str]:
        remaining = self.remaining
        return sorted(key for key in self._hidden if self._places[key] < remaining)

    # The moves

    def guess(self, letter: str) -> Result:
        """Propose one letter. One that is not on the keyboard is INVALID, and free."""
        return self.play(Move(Action.GUESS, letter))

    def solve(self, answer: str) -> Result:
        """Propose the whole answer. Only its letters count, and a wrong one costs one miss.

        With `free_answer_repeats`, the same wrong answer again is DUPLICATE, and free.
        """
        return self.play(Move(Action.SOLVE, answer))

    def give_up(self) -> Result:
        """Lose the game."""
        return self.play(Move(Action.GIVE_UP))

    def hint(self, random: Random) -> Result:
        """Open a random hidden letter, at one miss for each place that it fills.

        A hint never loses the game. Where there is none to give, the result is INVALID and
        `hint_refusal` says why.

        >>> game = Hangman("noon", max_misses=4)
        >>> game.hint(Random(1)).name, game.masked, game.misses
        ('CORRECT', 'N__N', 2)
        >>> game.hint(Random(1)).name, game.hint_refusal.code
        ('INVALID', 'too_dear')
        """
        keys = self._affordable()
        if self.vowel_hints:
            keys = [key for key in keys if key in self.alphabet.vowels] or keys
        return self.play(Move(Action.HINT, random.choice(keys) if keys else ""))

    def replay(self, moves: Iterable[Move]) -> "Hangman":
        """Play recorded moves in order, and return the game."""
        for move in moves:
            self.play(move)
        return self

    def play(self, move: Move) -> Result:
        """Make any move. One that changes the game is added to `turns`."""
        if not self.in_progress:
            return Result.GAME_OVER
        move = self._canonical(move)
        match move.action:
            case Action.GUESS:
                return self._guess(move)
            case Action.SOLVE:
                return self._solve(move)
            case Action.HINT:
                if self.hint_refusal or move.value not in self._affordable():
                    return Result.INVALID
                return self._record(move, Result.CORRECT, self._places[move.value], {move.value})
            case Action.CLUE:
                if self.shows_clue:
                    return Result.DUPLICATE
                return self._record(move, Result.CORRECT)
            case Action.TIME_OUT:
                return self._record(move, Result.INCORRECT, 1)
            case Action.GIVE_UP | Action.STOP:
                return self._record(move, Result.INCORRECT)

    def made_since(self, seen: int, move: Move) -> bool:
        """Whether this same move was made after the first `seen` moves: then it is a resend.

        >>> game = Hangman("bell").replay([Move(Action.GUESS, "E"), Move(Action.GUESS, "X")])
        >>> game.made_since(0, Move(Action.GUESS, "é")), game.made_since(1, Move(Action.GUESS, "e"))
        (True, False)
        """
        return self._identity(move) in map(self._identity, self.moves[seen:])

    def _identity(self, move: Move) -> tuple[Action, str]:
        # Whoever asks for a hint does not choose its letter.
        value = "" if move.action is Action.HINT else self._canonical(move).value
        return move.action, self._keys_of(value)

    def _canonical(self, move: Move) -> Move:
        """The move as it is recorded. What is no letter becomes an empty guess."""
        if move.action is Action.GUESS:
            if len(move.value) == 1 and move.value in self.alphabet.keys:
                return move
            cells = split_cells(move.value, self.alphabet.code)
            return Move(move.action, (cells[0].key or "") if len(cells) == 1 else "")
        return Move(move.action, clean(move.value))

    def _keys_of(self, text: str) -> str:
        cells = split_cells(text, self.alphabet.code)
        return "".join(cell.key or cell.upper for cell in cells if cell.is_letter)

    def _guess(self, move: Move) -> Result:
        key = move.value
        if not key or key in self.removed_keys:
            return Result.INVALID
        if key in self.proposed:
            return (
                self._record(move, Result.DUPLICATE, 1) if self.repeats_cost else Result.DUPLICATE
            )
        self.proposed[key] = key in self._places
        if self.proposed[key]:
            return self._record(move, Result.CORRECT, 0, {key})
        return self._record(move, Result.INCORRECT, 1)

    def _solve(self, move: Move) -> Result:
        typed = self._keys_of(move.value)
        if not any(key in self.alphabet.keys for key in typed):
            return Result.INVALID
        pattern = "".join(
            f"(?:{cell.key}|{SPELLED_OUT[cell.upper]})" if cell.upper in SPELLED_OUT else cell.key
            for cell in self.cells
            if cell.key
        )
        if re.fullmatch(pattern, typed):
            return self._record(move, Result.CORRECT, 0, self._hidden)
        if self.free_answer_repeats and self.made_since(0, move):
            return Result.DUPLICATE
        return self._record(move, Result.INCORRECT, 1)

    def _record(
        self, move: Move, result: Result, cost: int = 0, keys: Iterable[str] = ()
    ) -> Result:
        opened = self._hidden.intersection(keys)
        self._hidden, self._misses = self._hidden - opened, self._misses + cost
        self.turns.append(Turn(move, result, cost, sum(self._places[key] for key in opened)))
        return result
