"""Players add sentences to the library."""

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from games.common.errors import Refused
from games.models import Game, Player, Venue
from hangman_site.rules import DEFAULT_LANGUAGE
from sentences.models import Sentence, State
from sentences.validation import duplicate_error, validate_sentence


def game_in_the_way(player: Player | None) -> Game | None:
    """The unfinished solo or daily game that keeps the player from adding a sentence, if any."""
    games = player.games.unfinished() if player else Game.objects.none()
    return games.filter(venue__in=[Venue.SOLO, Venue.DAILY]).last()


@transaction.atomic
def add_sentence(
    player: Player, text: str, *, clue: str = "", language: str = DEFAULT_LANGUAGE
) -> Sentence:
    """Add a sentence that its author can play at once, and others once it is published.

    A player who is in a game is `Refused`: else "that is a duplicate" would test answers for
    free. A text that the rules refuse, or a duplicate, raises `ValidationError`.
    """
    player.lock()
    if game_in_the_way(player):
        raise Refused(_("Finish your game or give it up first, then add your sentence."))
    validate_sentence(text, language)
    try:
        sentence = Sentence.objects.create(
            text=text, clue=clue, language=language, state=State.PENDING
        )
    except IntegrityError:
        raise duplicate_error() from None
    player.contributions.create(sentence=sentence)
    return sentence
