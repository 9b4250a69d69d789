"""Starting a game alone."""

from dataclasses import dataclass
from datetime import datetime
from random import Random

from django.db import transaction
from django.utils.translation import gettext as _

from games.models import Game, Mode, Player
from hangman_site.rules import DEFAULT_LANGUAGE, SENTENCE_GAME
from sentences.models import Collection, Sentence, SentenceQuerySet

from .draws import draw_for
from .errors import NotFound, Refused


@dataclass(frozen=True)
class Wish:
    """The game that a player asks for."""

    mode: str = Mode.SENTENCE
    collection: Collection | None = None
    language: str = DEFAULT_LANGUAGE
    #: A sentence that the player added, to be played instead of a drawn one.
    own_sentence: int | None = None

    def pool(self) -> SentenceQuerySet:
        """The sentences to draw from. The language gives way where it would leave none."""
        pool = Sentence.objects.published()
        if self.collection:
            return pool.filter(collections=self.collection)
        in_language = pool.filter(language=self.language)
        return in_language if in_language.exists() else pool

    def is_met_by(self, game: Game) -> bool:
        """Whether `game` is as good as a new one: it has these options, and no move yet."""
        if game.moves or game.mode != self.mode:
            return False
        if self.own_sentence:
            return game.sentence_id == self.own_sentence
        if self.collection:
            return game.collection_id == self.collection.pk
        return game.collection_id is None and game.language == self.language


def current_game(player: Player | None) -> Game | None:
    """The player's one unfinished solo game, if they have it."""
    return player.games.unfinished().first() if player else None


@transaction.atomic
def start_game(player: Player, wish: Wish, *, now: datetime, random: Random) -> Game:
    """Give up the player's unfinished game and start another.

    An unfinished game that meets the wish is returned instead. Where there is nothing to play,
    this is `Refused` and the unfinished game stays.
    """
    player.lock()
    unfinished = player.games.unfinished().select_for_update().first()
    if unfinished and wish.is_met_by(unfinished):
        return unfinished
    sentence, lap = _pick(player, wish, random)
    if unfinished:
        hangman = unfinished.replay()
        hangman.give_up()
        unfinished.record(hangman, now)
    topic = wish.collection or sentence.collections.first()
    return player.games.create(
        mode=wish.mode,
        sentence=sentence,
        collection=wish.collection,
        lap=lap,
        text=sentence.text,
        clue=sentence.clue,
        language=sentence.language,
        topic=topic.name if topic else "",
        started_at=now,
        **vars(SENTENCE_GAME),
    )


def _pick(player: Player, wish: Wish, random: Random) -> tuple[Sentence, int]:
    if wish.own_sentence:
        own = player.contributions.filter(sentence=wish.own_sentence).first()
        if own is None:
            raise NotFound
        return own.sentence, 1
    if drawn := draw_for(player, wish.pool(), random):
        return drawn
    if wish.collection:
        raise Refused(_("That collection has no sentences yet. Pick another."))
    raise Refused(_("There are no sentences yet. Add one, and play it at once."))
