"""The board: all that a page or the console may show of a game, and nothing more."""

from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from games.models import Game, Marks, Player
from hangman_site.rules import (
    SENTENCE,
    Action,
    Alphabet,
    Cell,
    Hangman,
    Level,
    Result,
    Status,
    contests,
    level_of,
    scoring,
)

from . import descriptions, narration
from .access import is_player_of, may_know_answer
from .exercises import Exercise, exercise_of, without_answer

#: An answer with more characters ends as prose on a phone, where its tiles would hide the verdict.
LONG_ANSWER = 60


class Tile(NamedTuple):
    #: Empty while it is hidden.
    text: str
    #: hidden, open, fresh (opened by the last move), missed (shown after a loss) or sign.
    state: str


class Key(NamedTuple):
    letter: str
    #: free, shown (on the board, but never proposed), right or wrong.
    state: str

    @property
    def is_used(self) -> bool:
        return self.state in ("right", "wrong")


@dataclass(frozen=True)
class Board:
    id: int
    mode: str
    topic: str
    alphabet: Alphabet
    status: Status
    seen: int
    masked: str
    words: list[list[Tile]]
    keys: list[Key]
    wrong_letters: list[str]
    misses: int
    max_misses: int
    repeats_cost: bool
    has_clue: bool
    #: Empty until it is asked for, or the answer shows.
    clue: str
    #: The text as written. Empty until the game is over and the viewer may know it.
    answer: str
    #: What the last move did, in words.
    news: str
    last_action: Action | None
    last_missed: bool
    last_opened: bool
    level_name: str
    has_hints: bool
    #: None is no limit.
    hints_left: int | None
    clue_price: int
    seconds: int | None
    deadline: datetime | None
    #: What the adaptive level changed.
    adaptation: str
    score: list[scoring.Line]
    points: int
    why_no_points: str
    #: Empty leaves it to the player.
    drawing: str
    lower_case: bool
    #: Which puzzle of a run this is.
    run_step: int | None = None
    #: Whether to offer the review. It shows the answer, so a spelling from memory comes first.
    offers_review: bool = False
    #: None until the review is offered, and the coach has looked.
    marks: Marks | None = None
    #: The text as written, where the list's creator has it read aloud or given first.
    prompt: str = ""
    read_aloud: bool = False
    #: Beside a prompt, `clue` has a gap where it holds the answer. This one has none.
    spoken_clue: str = ""
    asks_spelling: bool = False
    #: None until it is time to type the answer from memory.
    exercise: Exercise | None = None
    young_readers: bool = False

    @property
    def is_for_learning(self) -> bool:
        """Whether its page needs more than the styles and scripts of plain Hangman."""
        return self.asks_spelling or self.read_aloud or self.young_readers

    @property
    def is_being_spelt(self) -> bool:
        return self.exercise is not None and self.exercise.is_open

    @property
    def cheers(self) -> bool:
        """Whether its result is a success. Where spelling is asked, that is the result."""
        return self.exercise.is_right if self.exercise else self.won

    @property
    def classes(self) -> str:
        """How the style sheets know it."""
        status = self.status.value
        if self.exercise and not self.in_progress:
            status = Status.WON.value if self.cheers else Status.LOST.value
        looks = {
            "lower": self.lower_case,
            "young": self.young_readers,
            "to-spell": self.is_being_spelt,
            "long": bool(self.answer) and len(self.masked) > LONG_ANSWER,
        }
        return " ".join([status, *(name for name, applies in looks.items() if applies)])

    @property
    def has_few_keys(self) -> bool:
        return len(self.keys) < len(self.alphabet.keys)

    @property
    def in_progress(self) -> bool:
        return self.status is Status.IN_PROGRESS

    @property
    def level(self) -> Level:
        return level_of(self.mode)

    @property
    def is_word_game(self) -> bool:
        return self.level.words is not None

    @property
    def names_level(self) -> bool:
        """Whether its heading says the level beside the topic. The classic game needs no name."""
        return self.is_word_game or (bool(self.topic) and self.level is not SENTENCE)

    @property
    def won(self) -> bool:
        return self.status is Status.WON

    @property
    def direction(self) -> str:
        return "rtl" if self.alphabet.right_to_left else "ltr"

    @property
    def remaining(self) -> int:
        return self.max_misses - self.misses

    @property
    def spelt(self) -> list[Tile]:
        """The word HANGMAN filling up, in the sentence game outside a classroom."""
        if not (self.level.spells_hangman and self.repeats_cost):
            return []
        return [
            Tile(letter, "open" if place < self.misses else "hidden")
            for place, letter in enumerate("HANGMAN")
        ]


def board_for(viewer: Player | None, game: Game, hangman: Hangman | None = None) -> Board:
    """What `viewer` sees of `game`. Pass `hangman` if it has been replayed already."""
    hangman = hangman or game.replay()
    tell = not hangman.in_progress and may_know_answer(viewer, game)
    last = hangman.turns[-1] if hangman.turns else None
    shows_clue = tell or game.clue_mode == Game.Clue.SHOWN or hangman.shows_clue
    clue, answer = game.clue if shows_clue else "", game.text if tell else ""
    is_given = game.read_aloud or game.spell_only
    prompt = game.text if is_given and may_know_answer(viewer, game, as_prompt=True) else ""
    offers_review = tell and is_player_of(viewer, game) and game.is_settled and game.is_coached
    return Board(
        id=game.pk,
        mode=game.mode,
        topic=game.shown_topic,
        alphabet=hangman.alphabet,
        status=hangman.status,
        seen=len(hangman.turns),
        masked=hangman.masked,
        words=words_of(hangman, lower_case=game.lower_case, tell=tell),
        keys=_keys(hangman),
        wrong_letters=hangman.incorrect_guesses,
        misses=hangman.misses,
        max_misses=hangman.max_misses,
        repeats_cost=hangman.repeats_cost,
        has_clue=game.offers_clue,
        clue=without_answer(clue, prompt) if prompt and not tell else clue,
        drawing=game.drawing,
        lower_case=game.lower_case,
        answer=answer,
        news=narration.news(hangman) if hangman.turns else descriptions.opening(game, hangman),
        last_action=last.move.action if last else None,
        last_missed=bool(last and last.result is not Result.CORRECT),
        last_opened=bool(last and last.opened),
        level_name=descriptions.kind_of_game(game.venue, game.mode),
        has_hints=hangman.max_hints != 0,
        hints_left=hangman.hints_left,
        clue_price=contests.CLUE if game.seat_id else scoring.clue_price(game.base_points),
        seconds=game.seconds,
        deadline=game.deadline if hangman.in_progress else None,
        adaptation=""
        if game.rating is None
        else descriptions.adaptation(game.rating_before, game.rating),
        score=game.score(hangman),
        points=game.points,
        why_no_points=narration.why_no_points(game, hangman),
        run_step=game.run_step,
        offers_review=offers_review,
        marks=game.marks if offers_review else None,
        prompt=prompt,
        read_aloud=game.read_aloud and bool(prompt),
        spoken_clue=clue,
        asks_spelling=game.asks_spelling,
        exercise=exercise_of(game, answer or prompt, clue) if game.asks_spelling else None,
        young_readers=game.young_readers,
    )


def words_of(hangman: Hangman, *, lower_case: bool = False, tell: bool = False) -> list[list[Tile]]:
    """The tiles of each word. Only with `tell` do they hold the letters that are still hidden."""
    last = hangman.turns[-1] if hangman.turns else None
    fresh = last.move.value if last and last.opened else None

    def tile(cell: Cell) -> Tile:
        # As written, for lower case: only the author knew which sigma is a final one.
        text = cell.written if lower_case else cell.upper
        if not cell.is_letter:
            return Tile(text, "sign")
        if hangman.is_hidden(cell):
            return Tile(text, "missed") if tell else Tile("", "hidden")
        return Tile(text, "fresh" if cell.key == fresh else "open")

    cells = _numbers_whole(hangman.cells) if hangman.alphabet.right_to_left else hangman.cells
    runs = groupby(cells, lambda cell: cell.upper == " ")
    return [[tile(cell) for cell in run] for is_space, run in runs if not is_space]


def _numbers_whole(cells: list[Cell]) -> list[Cell]:
    """Digits run left to right in any script, so on a right-to-left board a number is one cell."""
    whole: list[Cell] = []
    for is_digit, run in groupby(cells, lambda cell: cell.upper.isdecimal()):
        if is_digit:
            number = "".join(cell.upper for cell in run)
            whole.append(Cell(number, number, is_letter=False, key=None))
        else:
            whole += run
    return whole


def _keys(hangman: Hangman) -> list[Key]:
    states = dict.fromkeys(hangman.shown_keys, "shown")
    states |= {key: "right" if right else "wrong" for key, right in hangman.proposed.items()}
    return [Key(key, states.get(key, "free")) for key in hangman.keys]
