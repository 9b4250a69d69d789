"""Players add sentences to the library.

"That is a duplicate" would confirm an answer for free. So a player who is in a solo or daily game
adds nothing, and one who is in a round or a challenge's game is not told of duplicates.
"""

from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.errors import Refused
from games.models import Game, Player, Room, Round, Venue
from games.play.services import locks
from games.play.services.access import may_know_answer
from hangman_site.rules import DEFAULT_LANGUAGE
from sentences.models import Sentence, State
from sentences.validation import duplicate_error, validate_sentence

#: A room that nobody has had open for this long is abandoned, whatever its round.
ABANDONED_AFTER = timedelta(hours=3)


def game_in_the_way(player: Player | None) -> Game | None:
    """The unfinished solo or daily game that keeps the player from adding a sentence, if any."""
    games = player.games.unfinished() if player else Game.objects.none()
    return games.filter(venue__in=[Venue.SOLO, Venue.DAILY]).last()


def guessing_in(player: Player | None, now: datetime) -> Game | Room | None:
    """A challenge's game, or a room with a round, whose answer the player may not know yet."""
    if player is None:
        return None
    since = now - ABANDONED_AFTER
    in_use = Q(active_at__gt=since) | Q(host_seen_at__gt=since) | Q(seats__seen_at__gt=since)
    rooms = Room.objects.open_to(player).filter(
        in_use, round__state__in=[Round.State.APPROVAL, Round.State.PLAYING]
    )
    for room in rooms.select_related("round").distinct():
        if room.round and not may_know_answer(player, room.round):
            return room
    return player.games.unfinished().filter(venue=Venue.CHALLENGE).last()


@transaction.atomic
def add_sentence(
    player: Player,
    text: str,
    *,
    clue: str = "",
    language: str = DEFAULT_LANGUAGE,
    now: datetime | None = None,
) -> Sentence:
    """Add a sentence that its author can play at once, and others once it is published.

    With a `game_in_the_way`, this is `Refused`. A text that the rules refuse, or a duplicate,
    raises `ValidationError`; but while the player is `guessing_in` something, a duplicate is
    returned like a new sentence, and not saved.
    """
    locks.lock_player(player)
    if game := game_in_the_way(player):
        raise Refused(
            _("Finish your daily puzzle first, then add your sentence.")
            if game.venue == Venue.DAILY
            else _("Finish your game or give it up first, then add your sentence.")
        )
    sentence = Sentence(text=text, clue=clue, language=language, state=State.PENDING)
    try:
        _store(sentence, player)
    except ValidationError as error:
        if error.code != "duplicate" or not guessing_in(player, now or timezone.now()):
            raise
    return sentence


@transaction.atomic
def _store(sentence: Sentence, author: Player) -> None:
    validate_sentence(sentence.text, sentence.language)
    try:
        sentence.save()
    except IntegrityError:
        raise duplicate_error() from None
    author.contributions.create(sentence=sentence)
