"""A game: its snapshot, its moves and what they came to."""

from dataclasses import fields, replace
from datetime import datetime, timedelta
from random import Random
from typing import Any, NamedTuple, Self

from django.core.exceptions import ObjectDoesNotExist
from django.db import models
from django.utils.translation import gettext_lazy as _

from hangman_site.rules import (
    DEFAULT_LANGUAGE,
    MODES,
    RUN,
    SENTENCE,
    Action,
    Aids,
    Hangman,
    Level,
    Move,
    Setup,
    Status,
    contests,
    few_keys,
    get_alphabet,
    is_spelt,
    resembles,
    scoring,
)

from . import rows
from .challenges import Attempt
from .looks import Asking, Look
from .players import Player
from .puzzles import Puzzle, PuzzleCopy

STATUS_NAMES = {
    Status.IN_PROGRESS.value: _("in progress"),
    Status.WON.value: _("won"),
    Status.LOST.value: _("lost"),
}


def mode_choices() -> list[tuple[str, Any]]:
    """Each mode's key and name. It is a callable, so that a new level needs no migration."""
    return [(key, _(level.name)) for key, level in MODES.items()]


def after(now: datetime, seconds: int | None) -> datetime | None:
    """The deadline for a time limit, if there is one."""
    return now + timedelta(seconds=seconds) if seconds else None


class Venue(models.TextChoices):
    SOLO = "solo", _("Solo")
    DAILY = "daily", _("Daily")
    ROOM = "room", _("Room")
    CHALLENGE = "challenge", _("Challenge")
    TRICKY = "tricky", _("Tricky words")
    DUEL = "duel", _("Duel")


class GameQuerySet(models.QuerySet["Game"]):
    def unfinished(self) -> Self:
        """The games that can still be played."""
        return self.filter(status=Status.IN_PROGRESS)

    def solo(self) -> Self:
        """The games that a player started alone, of which at most one is unfinished."""
        return self.filter(venue=Venue.SOLO)

    def finished(self) -> Self:
        """The games that were won or lost, giving up included."""
        return self.exclude(status=Status.IN_PROGRESS)

    def settled(self) -> Self:
        """The games whose result is final: they are over, and wait for no spelling."""
        return self.finished().filter(models.Q(spellings__isnull=True) | ~models.Q(spellings=[]))

    def unsettled(self) -> Self:
        """The games that can still be played, or wait for a spelling."""
        return self.filter(models.Q(status=Status.IN_PROGRESS) | models.Q(spellings=[]))

    def reviewable(self) -> Self:
        """The finished games whose answer is out: in a room, that takes the end of the round."""
        return self.finished().filter(models.Q(round=None) | models.Q(round__state="ended"))

    def without_computers(self) -> Self:
        """All but the boards of computer players. A shared board is its team's, and stays."""
        return self.filter(models.Q(seat=None) | models.Q(seat__strength=""))

    def coached(self) -> Self:
        """The games that the coach marks, as `Game.is_coached` has it."""
        return self.filter(spell_only=False, young_readers=False)

    def counting(self) -> Self:
        """What streaks are made of: wins that earned points, and losses that could have.

        No run is, since every run ends in a loss.
        """
        counts = models.Q(points__gt=0) | models.Q(status=Status.LOST, base_points__gt=0)
        return self.filter(counts, run_step=None)

    def wins(self) -> int:
        """The number of wins that count towards unlocks."""
        return self.filter(points__gt=0).count()


class Marks(NamedTuple):
    """What the coach made of a game. Skill and luck are None where there was nothing to judge."""

    skill: int | None
    luck: int | None
    #: The solver's own misses on that puzzle, with no limit.
    par: int


class BoardProgress(NamedTuple):
    status: str
    percent_open: int
    misses: int

    @property
    def in_progress(self) -> bool:
        return self.status == Status.IN_PROGRESS


class QuickGames(models.Manager["Game"]):
    """The reads of every move, by SQL that is built once."""

    def by_id(self, game_id: int) -> "Game | None":
        """The game with this id, whoever's it is."""
        return rows.fetch(Game, id=game_id)

    def of_player(self, player_id: int, game_id: int, *, lock: bool = False) -> "Game | None":
        """The game, if it is this player's. With `lock`, nobody else changes it meanwhile."""
        game = rows.fetch(Game, lock=lock, id=game_id, player=player_id)
        if game and game.attempt_id:
            # Read later, it would raise if its challenge had been deleted in between.
            game.attempt = rows.fetch(Attempt, id=game.attempt_id)
        return game

    def of_seat(self, round_id: int, seat_id: int) -> "Game | None":
        """A seat's own board in a round."""
        return rows.fetch(Game, round=round_id, seat=seat_id)

    def shared_in(self, round_id: int) -> "Game | None":
        """The board of a round that has one for all."""
        return rows.fetch(Game, round=round_id)

    def progress_by_seat(self, round_id: int) -> dict[int | None, BoardProgress]:
        """How far each board of a round is, with none of its letters."""
        found = rows.values(Game, ("seat", *BoardProgress._fields), round=round_id)
        return {seat: BoardProgress(*progress) for seat, *progress in found}


class Game(PuzzleCopy, Look, Asking):
    """A snapshot of a puzzle and its options, and the moves made on it.

    The rules replay the moves for the board. Nothing here follows later edits to the library.
    """

    #: Empty for a shared board, which belongs to its round, for a computer's, for one whose
    #: player has passed the device on, and for a result that outlives its player.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="games")
    venue = models.CharField(_("venue"), max_length=12, choices=Venue, default=Venue.SOLO)
    round = models.ForeignKey("Round", models.CASCADE, null=True, related_name="games")
    seat = models.ForeignKey("Seat", models.CASCADE, null=True, related_name="games")
    attempt = models.ForeignKey("Attempt", models.CASCADE, null=True, related_name="games")
    entry = models.ForeignKey("Entry", models.SET_NULL, null=True, related_name="+")
    practice = models.BooleanField(default=False)
    day = models.DateField(null=True)
    #: Which of that day's puzzles it is.
    day_language = models.CharField(
        max_length=8, default=DEFAULT_LANGUAGE, db_default=DEFAULT_LANGUAGE
    )
    #: Whether a daily puzzle was begun on its own day.
    on_the_day = models.BooleanField(default=False)
    mode = models.CharField(_("mode"), max_length=12, choices=mode_choices, default=SENTENCE.key)

    # How it was drawn
    #: What it takes to ask for the next one: the options chosen, or its challenge or duel.
    wish = models.JSONField(default=dict)
    #: In an adaptive game: the rating that it was made for, and that of the one before.
    rating = models.PositiveSmallIntegerField(null=True)
    rating_before = models.PositiveSmallIntegerField(null=True)
    #: In a run: which puzzle of it this is, from 1.
    run_step = models.PositiveSmallIntegerField(null=True)
    #: Against the adversary: an `adversary.Dodge`, by its names, for each move that it answered.
    dodges = models.JSONField(null=True)

    # Its options
    max_misses = models.PositiveSmallIntegerField(_("misses allowed"))
    reveal_edges = models.BooleanField()
    repeats_cost = models.BooleanField()
    max_hints = models.PositiveSmallIntegerField(null=True)
    vowel_hints = models.BooleanField()
    free_answer_repeats = models.BooleanField(default=False)
    first_letters_only = models.BooleanField(default=False)
    # Its `Aids`: from a head start, or a young reader's few keys
    spare_misses = models.PositiveSmallIntegerField(default=0)
    open_keys = models.CharField(max_length=64, blank=True, default="")
    free_clue = models.BooleanField(default=False)
    removed_keys = models.CharField(max_length=64, blank=True, default="")
    # Its clock and its points
    #: The time for each guess, if there is a clock.
    seconds = models.PositiveSmallIntegerField(null=True)
    clock_off = models.BooleanField(default=False)
    base_points = models.PositiveSmallIntegerField(default=0)
    early_points = models.PositiveSmallIntegerField(default=0)

    #: [action, value] pairs, in order. They share the game's row, so a move is one atomic write.
    moves = models.JSONField(default=list)

    #: How the answer was typed from memory, the first time first. None where that is not asked.
    spellings = models.JSONField(null=True)

    #: When the running guess is overdue. Empty until the player sees the board.
    deadline = models.DateTimeField(null=True)

    # What the moves came to, for statistics and reports
    status = models.CharField(
        _("status"), max_length=12, choices=STATUS_NAMES, default=Status.IN_PROGRESS.value
    )
    misses = models.PositiveSmallIntegerField(_("misses"), default=0)
    points = models.PositiveSmallIntegerField(_("points"), default=0)
    percent_open = models.PositiveSmallIntegerField(default=0)
    started_at = models.DateTimeField(_("started"))
    finished_at = models.DateTimeField(_("finished"), null=True)

    # The coach's `Marks`. Par is empty until they are first worked out.
    skill = models.PositiveSmallIntegerField(null=True)
    luck = models.PositiveSmallIntegerField(null=True)
    par = models.PositiveSmallIntegerField(null=True)

    RESULT_FIELDS = (
        "moves",
        "status",
        "misses",
        "points",
        "percent_open",
        "finished_at",
        "deadline",
    )

    objects = GameQuerySet.as_manager()  # type: ignore[misc]
    quick = QuickGames()

    class Meta:
        verbose_name = _("game")
        verbose_name_plural = _("games")
        constraints = [
            models.UniqueConstraint(
                fields=["player"],
                condition=models.Q(status=Status.IN_PROGRESS.value, venue="solo"),
                name="one_unfinished_solo_game",
            ),
            models.UniqueConstraint(
                fields=["round", "seat"],
                condition=models.Q(seat__isnull=False),
                name="one_board_each",
            ),
            models.UniqueConstraint(
                fields=["attempt", "entry"],
                condition=models.Q(entry__isnull=False, practice=False),
                name="one_first_try",
            ),
            models.UniqueConstraint(
                fields=["day", "player", "day_language"],
                condition=models.Q(day__isnull=False),
                name="one_try_a_day",
            ),
        ]

    def __str__(self) -> str:
        return _("Game %(number)s") % {"number": self.pk}

    @classmethod
    def of(cls, puzzle: Puzzle, level: Level, **others: Any) -> "Game":
        """An unsaved game: a snapshot of this puzzle and of this level's options.

        Where a repeated letter is free, so is a repeated answer, however old the level's rules are.
        """
        setup = replace(level.setup, free_answer_repeats=not level.setup.repeats_cost)
        snapshot = {
            "mode": level.key,
            "seconds": level.seconds,
            "base_points": level.points,
            "early_points": level.early_points,
        }
        if not level.offers_clue:
            snapshot["clue_mode"] = cls.Clue.AT_THE_END
        game = cls(**puzzle._asdict(), **vars(setup), **(snapshot | others))
        if game.spell_only:
            game.spellings, game.seconds = game.spellings or [], None
        # Not in a room, where a board is broadcast: a few keys are most of the answer.
        if game.young_readers and game.venue != Venue.ROOM:
            few = few_keys(game.text, game.language, random=Random(f"{game.started_at}"))
            game.removed_keys = "".join(k for k in get_alphabet(game.language).keys if k not in few)
        return game

    @property
    def in_progress(self) -> bool:
        return self.status == Status.IN_PROGRESS

    @property
    def offers_clue(self) -> bool:
        return bool(self.clue) and self.clue_mode == self.Clue.ON_REQUEST

    @property
    def was_stopped(self) -> bool:
        """Whether its round ended before its player did."""
        return bool(self.moves) and self.moves[-1][0] == Action.STOP

    @property
    def is_coached(self) -> bool:
        """Whether the coach marks it. A dictation and a young reader's game are about spelling."""
        return not (self.spell_only or self.young_readers)

    @property
    def asks_spelling(self) -> bool:
        return self.spellings is not None

    @property
    def awaits_spelling(self) -> bool:
        """Whether all that is left is to type it for the first time."""
        return self.spellings == [] and (self.spell_only or not self.in_progress)

    @property
    def is_settled(self) -> bool:
        """Whether its result is final: it is over, and has been typed once if that is asked."""
        return not self.in_progress and self.spellings != []

    @property
    def is_right(self) -> bool:
        """Its result: the first spelling where spelling is asked, and else the win."""
        if self.spellings is None:
            return self.status == Status.WON
        return bool(self.spellings) and self.is_spelt(self.spellings[0])

    @property
    def missed(self) -> bool:
        """Whether its result is final, and is not right."""
        return self.is_settled and not self.is_right

    def is_spelt(self, typed: str) -> bool:
        """Whether this is its text as the board had it, or as its entry has been corrected."""
        return self._is_text(typed, capitals=self.capitals_count)

    def _is_text(self, typed: str, *, capitals: bool) -> bool:
        if is_spelt(typed, self.text, self.language, capitals=capitals):
            return True
        try:
            entry = self.entry
        except ObjectDoesNotExist:  # It was removed after the game was read.
            return False
        return entry is not None and is_spelt(typed, entry.text, self.language, capitals=capitals)

    @property
    def misspellings(self) -> list[str]:
        """The wrong typings from memory, and the wrong answers that came close.

        Each is there once, as it was first typed.
        """
        # A win's last move is no mistake, however it was typed.
        moves = self.moves[:-1] if self.status == Status.WON else self.moves
        wrong = [typed for typed in self.spellings or [] if not self.is_spelt(typed)]
        wrong += [
            typed
            for action, typed in moves
            if action == Action.SOLVE
            and resembles(typed, self.text, self.language)
            and not self._is_text(typed, capitals=False)
        ]
        first: dict[str, str] = {}
        for typed in wrong:
            first.setdefault(typed.lower(), typed)
        return list(first.values())

    @property
    def marks(self) -> Marks | None:
        """None until the coach has looked at it."""
        return None if self.par is None else Marks(self.skill, self.luck, self.par)

    @property
    def setup(self) -> Setup:
        return Setup(**{option.name: getattr(self, option.name) for option in fields(Setup)})

    @property
    def aids(self) -> Aids:
        return Aids(self.spare_misses, self.open_keys, self.free_clue, self.removed_keys)

    @property
    def options(self) -> dict[str, Any]:
        """How it is played and shown: its `Setup` as "rules", and what else `Game.of` takes."""
        # In a run, the limit was whatever the run had left.
        setup = (
            replace(self.setup, max_misses=RUN.setup.max_misses) if self.run_step else self.setup
        )
        spellings: list[str] | None = [] if self.asks_spelling else None
        return {"rules": vars(setup), "spellings": spellings} | self.look | self.asking

    def start(self) -> Hangman:
        """The game as it was before its first move."""
        return self.setup.start(self.text, self.language, self.aids)

    @property
    def moves_made(self) -> list[Move]:
        """The stored moves, as the rules take them."""
        return [Move(Action(action), value) for action, value in self.moves]

    def replay(self) -> Hangman:
        """The game as the rules see it."""
        return self.start().replay(self.moves_made)

    def record(self, hangman: Hangman, now: datetime) -> None:
        """Store the moves of `hangman`, and what they came to."""
        self.absorb(hangman, now)
        rows.store(self, self.RESULT_FIELDS)

    def absorb(self, hangman: Hangman, now: datetime) -> None:
        """As `record`, for a caller that saves many games at once."""
        self.moves = [[action.value, value] for action, value in hangman.moves]
        self.status, self.misses = hangman.status.value, hangman.misses
        self.finished_at = None if hangman.in_progress else now
        self.points = sum(line.points for line in self.score(hangman))
        self.percent_open = contests.percent_open(hangman)

    def score(self, hangman: Hangman) -> list[scoring.Line]:
        return scoring.score(
            hangman, self.base_points, clock_off=self.clock_off, early=self.early_points
        )

    def is_overdue(self, now: datetime) -> bool:
        return self.in_progress and self.deadline is not None and now >= self.deadline

    def start_clock(self, now: datetime) -> None:
        self.deadline = after(now, self.seconds)
