"""Starting a game alone."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from random import Random
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.common.errors import NotFound, Refused
from games.models import Game, Player, Puzzle, Venue
from games.play.services import learning, locks
from games.play.services.access import own_game
from games.play.services.selection import draw, pool_for
from hangman_site.rules import (
    CUSTOM,
    DEFAULT_LANGUAGE,
    MODES,
    SENTENCE,
    Action,
    Level,
    Move,
    Setup,
    Status,
    Words,
    adaptive,
    runs,
    split_cells,
)
from sentences.models import Collection
from sentences.prepared import prepared

from .runs import next_puzzle

#: How many games of other levels decide where a player joins the adaptive ladder.
RECENT = 10
#: What a game's wish keeps of a level that is not one of the table's.
STORED_OPTIONS = ("key", "name", "setup", "words", "points", "seconds", "wins_needed")


@dataclass(frozen=True)
class Wish:
    """The game that a player asks for."""

    level: Level = SENTENCE
    collection: Collection | None = None
    language: str = DEFAULT_LANGUAGE
    clock_off: bool = False
    #: Instead of a drawn sentence: one that the player added, or one from outside the library.
    own_sentence: int | None = None
    puzzle: Puzzle | None = None

    def stored(self) -> dict[str, Any]:
        """As a game keeps it. Two wishes for the same game are stored alike."""
        return {
            "collection": self.collection.slug if self.collection else "",
            "language": self.language,
            "clock_off": self.clock_off and self.level.seconds is not None,
            "own": self.own_sentence or (self.puzzle and self.puzzle.text),
            "custom": self._own_options(),
        }

    def _own_options(self) -> dict[str, Any] | None:
        if self.level == MODES[self.level.key]:
            return None
        options = asdict(self.level)
        for name in ("free_answer_repeats", "first_letters_only"):  # No custom game chooses these.
            del options["setup"][name]
        return {name: options[name] for name in STORED_OPTIONS}

    def is_met_by(self, game: Game) -> bool:
        """Whether `game` is as good as a new one: it has these options, and no move yet.

        A run's puzzle always is, for another would end the run.
        """
        if self.level.is_run and game.mode == self.level.key:
            return True
        return not game.moves and game.mode == self.level.key and game.wish == self.stored()


def custom_wish_of(player: Player | None, game_id: int) -> Wish:
    """The wish for another game by the rules of this custom one of the player's.

    Any other game is `NotFound`. If its collection is gone, this is `Refused`.
    """
    game = own_game(player, game_id)
    if game.venue != Venue.SOLO or game.mode != CUSTOM.key:
        raise NotFound
    level, slug = CUSTOM, game.wish["collection"]
    if own := game.wish["custom"]:
        words = Words(own["words"]["shortest"], own["words"]["longest"])
        level = replace(CUSTOM, setup=Setup(**own["setup"]), words=words, seconds=own["seconds"])
    collection = Collection.objects.filter(slug=slug).first() if slug else None
    if slug and collection is None:
        raise Refused(_("There is no such collection. Pick another."))
    return Wish(level, collection, game.wish["language"])


def current_game(player: Player | None) -> Game | None:
    """The player's one unfinished solo game, if they have it."""
    return next(iter(_unfinished(player.pk)), None) if player else None


@prepared
def _unfinished(player_id: int) -> QuerySet[Game]:
    return Game.objects.filter(player=player_id).solo().unfinished()


@transaction.atomic
def start_game(player: Player, wish: Wish, *, now: datetime, random: Random) -> Game:
    """Give up the player's unfinished game and start another.

    An unfinished game that meets the wish is returned instead. Where the wish is locked or there
    is nothing to play, this is `Refused` and the unfinished game stays.
    """
    locks.lock_player(player)
    unfinished = player.games.solo().unfinished().select_for_update().first()
    if unfinished and wish.is_met_by(unfinished):
        return unfinished
    wins = player.games.wins()
    _check_unlocked(wish, wins)
    if unfinished:
        give_up(unfinished, now)

    level, rating, rating_before = wish.level, None, None
    if level.adapts:
        rating_before, rating = _ratings(player, level)
        level = adaptive.level_at(rating)
    run_step = None
    if level.is_run:
        run_step, stock = next_puzzle(player)
        level = runs.level_at(run_step, stock)
    clock_off = wish.clock_off and level.seconds is not None
    if clock_off:
        level = replace(level, seconds=None)
    puzzle = _pick(player, wish, level, wins, now, random)
    game = Game.of(
        puzzle,
        level if _earns_points(puzzle, level) else replace(level, points=0),
        player=player,
        wish=wish.stored(),
        rating=rating,
        rating_before=rating_before,
        run_step=run_step,
        clock_off=clock_off,
        started_at=now,
    )
    game.save()
    return game


def give_up(game: Game, now: datetime) -> None:
    """Lose a game on its player's behalf. If they had made no move, its word was not missed."""
    was_tried = bool(game.moves)
    game.record(game.replay().replay([Move(Action.GIVE_UP)]), now)
    if was_tried:
        learning.note(game, now)


def _check_unlocked(wish: Wish, wins: int) -> None:
    short = (
        max(wish.level.wins_needed, wish.collection.wins_needed if wish.collection else 0) - wins
    )
    if short > 0:
        raise Refused(
            ngettext(
                "That is locked: %(count)d more win opens it.",
                "That is locked: %(count)d more wins open it.",
                short,
            )
            % {"count": short}
        )


def _ratings(player: Player, level: Level) -> tuple[int | None, int]:
    """The rating of the player's last adaptive game, and the one for their next."""
    latest = player.games.finished().order_by("-pk")
    if (last := latest.filter(mode=level.key).first()) and last.rating is not None:
        return last.rating, adaptive.rating_after([last.status == Status.WON], last.rating)
    recent = list(latest.counting().values_list("status", flat=True)[:RECENT])
    return None, adaptive.rating_after(status == Status.WON for status in reversed(recent))


def _pick(
    player: Player, wish: Wish, level: Level, wins: int, now: datetime, random: Random
) -> Puzzle:
    if wish.puzzle:
        return wish.puzzle
    if wish.own_sentence:
        own = player.contributions.filter(sentence=wish.own_sentence).first()
        if own is None:
            raise NotFound
        # With no link to the sentence: its author's plays say nothing of how hard it is.
        return Puzzle.of(own.sentence)._replace(sentence_id=None)
    pool = pool_for(level, wish.collection, wish.language, now=now, wins=wins)
    if puzzle := draw(pool, player.games.all(), random, wish.collection):
        # The adversary's first word may be of a collection that its last is not.
        return puzzle._replace(topic="") if level.dodges and not wish.collection else puzzle
    raise Refused(_("The library has just changed. Try again."))


def _earns_points(puzzle: Puzzle, level: Level) -> bool:
    """One's own sentence does not, nor a word that the level would not have drawn by itself."""
    length = sum(cell.is_letter for cell in split_cells(puzzle.text, puzzle.language))
    fits = not level.words or level.words.shortest <= length <= level.words.longest
    return fits and puzzle.sentence_id is not None
