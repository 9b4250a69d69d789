"""Playing a challenge."""

from datetime import datetime
from random import Random
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from games.common import names
from games.common.errors import NotFound, Refused
from games.models import Attempt, Challenge, Entry, Game, Player, Venue
from games.play.services.access import may_know_answer, own_game
from hangman_site.rules import clean, fingerprint

MAX_ATTEMPTS = 1000
#: How many typings from memory are kept for one game.
MAX_SPELLINGS = 5


class Progress(NamedTuple):
    name: str
    total: int
    #: The latest finished game of each entry that has one.
    latest: list[Game]
    won_first_time: int
    playing: bool

    @property
    def finished(self) -> bool:
        return len(self.latest) == self.total and not self.playing

    @property
    def missed(self) -> list[Game]:
        return [game for game in self.latest if game.missed]


def find(token: str) -> Challenge:
    """The challenge behind a players' link."""
    challenge = Challenge.objects.filter(token=token.lower()).first() if token.isalnum() else None
    if challenge is None:
        raise NotFound
    return challenge


def _current(player: Player | None, challenge: Challenge) -> Attempt | None:
    return player.attempts.filter(challenge=challenge, current=True).first() if player else None


def progress(player: Player | None, challenge: Challenge) -> Progress | None:
    """How far the last person on this device has come, or None if nobody has begun."""
    attempt = _current(player, challenge)
    if attempt is None:
        return None
    games = list(attempt.games.exclude(entry=None).order_by("pk"))
    latest = {game.entry_id: game for game in games if may_know_answer(player, game)}
    won = sum(game.status == "won" and not game.practice for game in games)
    playing = bool(attempt.to_practise) or any(
        game.in_progress or game.awaits_spelling for game in games
    )
    return Progress(attempt.name, challenge.entries.count(), list(latest.values()), won, playing)


def under_way(player: Player) -> QuerySet[Attempt, tuple[str, str]]:
    """The token and title of each open challenge that has entries left for this player.

    The one begun last comes first.
    """
    played = Game.objects.finished().filter(attempt=OuterRef(OuterRef("pk")), entry=OuterRef("pk"))
    left = Entry.objects.filter(~Exists(played), challenge=OuterRef("challenge"))
    begun = player.attempts.filter(Exists(left), current=True, challenge__closed=False)
    return begun.order_by("-pk").values_list("challenge__token", "challenge__title")


@transaction.atomic
def play(
    player: Player, token: str, name: str = "", *, now: datetime, random: Random
) -> Game | None:
    """The game to go on with, begun if need be, or None when all are played.

    With a `name`, it is that person's attempt on this device, new or resumed; without, the last
    one's. A closed challenge is `Refused`.
    """
    challenge = find(token)
    if challenge.closed:
        raise Refused(_("This challenge is closed."))
    player.lock()
    attempt = _current(player, challenge)
    if name.strip() or attempt is None:
        attempt = _switch(player, challenge, names.check_name(name))
    last = attempt.games.order_by("-pk").first()
    if last and (last.in_progress or last.awaits_spelling):
        return last

    entries = list(challenge.entries.all())
    played = set(attempt.games.values_list("entry", flat=True))
    unplayed = [entry for entry in entries if entry.pk not in played]
    due = unplayed or [entry for entry in entries if entry.pk in attempt.to_practise]
    entry = (random.choice(due) if challenge.shuffle else due[0]) if due else None
    if not unplayed:
        attempt.to_practise = [other.pk for other in due if other != entry]
        attempt.save(update_fields=["to_practise"])
    if entry is None:
        return None
    Challenge.objects.filter(pk=challenge.pk).update(active_at=now)
    place = {"left": len(due) - 1, "number": len(entries) - len(unplayed) + 1, "of": len(entries)}
    return _begin(attempt, entry, place, practice=not unplayed, now=now)


def _switch(player: Player, challenge: Challenge, name: str) -> Attempt:
    here = player.attempts.filter(challenge=challenge)
    attempt = next((a for a in here if names.name_key(a.name) == names.name_key(name)), None)
    if attempt and attempt.current:
        return attempt
    if attempt is None and challenge.attempts.count() >= MAX_ATTEMPTS:
        raise Refused(
            _("This challenge is full: it has %d players. Ask for a copy of it.") % MAX_ATTEMPTS
        )
    # The last person's games leave this browser with them, or they would give the answers away.
    player.games.filter(attempt__in=here).update(player=None)
    here.update(current=False)
    attempt = attempt or Attempt(challenge=challenge, player=player, name=name)
    attempt.current = True
    attempt.save()
    attempt.games.update(player=player)
    return attempt


def _begin(
    attempt: Attempt, entry: Entry, place: dict[str, int], *, practice: bool, now: datetime
) -> Game:
    challenge = entry.challenge
    game = Game.of(
        entry.puzzle,
        challenge.level,
        venue=Venue.CHALLENGE,
        player_id=attempt.player_id,
        attempt=attempt,
        entry=entry,
        practice=practice,
        spellings=[] if challenge.spell else None,
        wish={"token": challenge.token, **place},
        started_at=now,
        **challenge.look,
    )
    game.save()
    return game


@transaction.atomic
def practise(player: Player, token: str, *, now: datetime, random: Random) -> Game | None:
    """Go through the entries that were last lost or misspelt once more, and give the first game."""
    challenge = find(token)
    player.lock()
    found = progress(player, challenge)
    if found is None:
        raise NotFound
    if found.finished:
        missed = [game.entry_id for game in found.missed]
        player.attempts.filter(challenge=challenge, current=True).update(to_practise=missed)
    return play(player, token, now=now, random=random)


def game_to_spell(player: Player | None, game_id: int, *, lock: bool = False) -> Game:
    """The player's finished game whose entry is to be typed from memory.

    Any other is `NotFound`.
    """
    game = own_game(player, game_id, lock=lock)
    if game.spellings is None or not may_know_answer(player, game):
        raise NotFound
    return game


@transaction.atomic
def spell(player: Player | None, game_id: int, typed: str) -> Game:
    """Note how the player typed the entry from memory.

    Accents count; case and punctuation do not.
    """
    game, typed = game_to_spell(player, game_id, lock=True), clean(typed)
    if not fingerprint(typed, game.language):
        raise ValidationError(_("Type it in letters."))
    earlier = game.spellings or []
    if typed not in earlier[-1:]:
        game.spellings = [*earlier[: MAX_SPELLINGS - 1], typed]
        game.save(update_fields=["spellings"])
    return game
