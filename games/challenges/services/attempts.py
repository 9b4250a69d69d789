"""Playing a challenge."""

from collections.abc import Collection
from datetime import datetime
from random import Random
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common import names
from games.common.errors import NotFound, Refused
from games.models import Assignment, Attempt, Challenge, Entry, Game, Player, Pupil, Venue
from games.play.services import learning, locks
from games.play.services.access import may_know_answer
from games.solo.services import tricky
from hangman_site.rules import Status

MAX_ATTEMPTS = 1000
#: How many of those one browser can take: two classes on a single tablet.
MAX_ATTEMPTS_PER_DEVICE = 60


class Progress(NamedTuple):
    name: str
    total: int
    #: The latest game with a result of each entry that has one.
    latest: list[Game]
    #: The first tries that were right: spelt right where spelling is asked, and else won.
    won_first_time: int
    playing: bool

    @property
    def finished(self) -> bool:
        return len(self.latest) == self.total and not self.playing

    @property
    def missed(self) -> list[Game]:
        return [game for game in self.latest if game.missed]


class Person(NamedTuple):
    """One of those who have played on a device."""

    attempt_id: int
    name: str
    #: The name as the report has it, with a number if it is a repeat.
    label: str
    #: How many entries they have played.
    done: int
    current: bool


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
    games = list(attempt.games.exclude(entry=None).select_related("entry").order_by("pk"))
    latest = {
        game.entry_id: game for game in games if game.is_settled and may_know_answer(player, game)
    }
    won = sum(game.is_right and not game.practice for game in games)
    playing = bool(attempt.to_practise) or not all(game.is_settled for game in games)
    return Progress(attempt.name, challenge.entries.count(), list(latest.values()), won, playing)


def people_here(player: Player | None, challenge: Challenge, name: str = "") -> list[Person]:
    """Those who have begun the challenge on this device, in order. With a `name`, its bearers."""
    if player is None:
        return []
    over = Q(games__status__in=[Status.WON, Status.LOST])
    here = player.attempts.filter(challenge=challenge)
    namesakes = challenge.attempts.filter(name__in=here.values("name")).order_by("pk")
    counted = list(namesakes.annotate(done=Count("games__entry", filter=over, distinct=True)))
    return [
        Person(attempt.pk, attempt.name, label, attempt.done, attempt.current)
        for attempt, label in zip(counted, names.numbered(a.name for a in counted), strict=True)
        if attempt.player_id == player.pk and (not name or _is_called(attempt, name))
    ]


def _is_called(attempt: Attempt, name: str) -> bool:
    return names.name_key(attempt.name) == names.name_key(name)


def under_way(player: Player) -> QuerySet[Attempt, tuple[str, str]]:
    """The token and title of each open challenge that has entries left for this player.

    The one begun last comes first.
    """
    played = Game.objects.settled().filter(attempt=OuterRef(OuterRef("pk")), entry=OuterRef("pk"))
    left = Entry.objects.filter(~Exists(played), challenge=OuterRef("challenge"))
    own = Attempt.objects.filter(player=player, current=True)
    begun = own.filter(Exists(left), challenge__closed=False)
    return begun.order_by("-pk").values_list("challenge__token", "challenge__title")


@transaction.atomic
def play(
    player: Player,
    token: str,
    name: str = "",
    *,
    attempt_id: int | None = None,
    namesake: bool = False,
    now: datetime,
    random: Random,
) -> Game | None:
    """The game to go on with, begun if need be, or None when all are played.

    With a `name`, it is that person's attempt on this device, new or resumed; without, the last
    one's. Of several with that name, it is the one with `attempt_id`, or else the last to play or
    the first. A `namesake` is none of them, and gets a new attempt. A pupil has one attempt, under
    their own name, and their work has a few of their tricky words between its entries unless the
    teacher has said not. A challenge that is closed or has no place left is `Refused`, and so is
    a pupil's work before its start.
    """
    challenge = locks.lock_challenge(find(token))
    if challenge.closed:
        raise Refused(_("This challenge is closed."))
    assignment = assignment_of(player, challenge)
    if assignment and assignment.starts_on and assignment.starts_on > timezone.localdate(now):
        raise Refused(_("This list has not started yet."))
    locks.lock_player(player)
    attempt = _current(player, challenge)
    if pupil := Pupil.objects.filter(player=player).first():
        name, attempt_id, namesake = "" if attempt else pupil.short_name, None, False
    if name.strip() or attempt is None:
        name = names.check_name(name)
        earlier = None if namesake else _attempt_of(player, challenge, name, attempt_id)
        attempt = earlier or _new_attempt(player, challenge, name)
        _hand_over(player, attempt)
    last = attempt.games.order_by("-pk").first()
    if last and not last.is_settled:
        return last

    entries = list(challenge.entries.all())
    played = set(attempt.games.values_list("entry", flat=True))
    unplayed = [entry for entry in entries if entry.pk not in played]
    if unplayed and assignment and assignment.with_tricky_words:
        done = len(entries) - len(unplayed)
        if game := tricky.mix_in(player, challenge.token, entries, done, now):
            return game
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


def assignment_of(player: Player | None, challenge: Challenge) -> Assignment | None:
    """What makes the challenge this player's work, if they are a pupil and it is."""
    return challenge.assignments.given_to_player(player.pk).first() if player else None


def _attempt_of(
    player: Player, challenge: Challenge, name: str, attempt_id: int | None
) -> Attempt | None:
    here = player.attempts.filter(challenge=challenge).order_by("-current", "pk")
    return next((a for a in here if _is_called(a, name) and attempt_id in (None, a.pk)), None)


def _new_attempt(player: Player, challenge: Challenge, name: str) -> Attempt:
    if challenge.attempts.count() >= MAX_ATTEMPTS:
        raise Refused(
            _("This challenge is full: it has %d players. Ask for a copy of it.") % MAX_ATTEMPTS
        )
    if challenge.attempts.filter(player=player).count() >= MAX_ATTEMPTS_PER_DEVICE:
        raise Refused(
            _("%d people have played this on this device, which is the most. Use another device.")
            % MAX_ATTEMPTS_PER_DEVICE
        )
    return challenge.attempts.create(player=player, name=name, current=False)


def _hand_over(player: Player, attempt: Attempt) -> None:
    """Make this the attempt that the device is playing."""
    if attempt.current:
        return
    here = player.attempts.filter(challenge=attempt.challenge_id)
    # The last person's games leave this browser with them, or they would give the answers away.
    is_shared = player.games.filter(attempt__in=here).update(player=None) or attempt.games.exists()
    here.update(current=False)
    attempt.current = True
    attempt.save(update_fields=["current"])
    attempt.games.update(player=player)
    if is_shared:  # So do their tricky words, and this person's come back.
        texts = attempt.challenge.entries.values_list("text", flat=True)
        learning.relearn([player.pk], attempt.challenge.language, texts)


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
        wish={"token": challenge.token, **place},
        started_at=now,
        **challenge.game_options,
    )
    game.save()
    return game


@transaction.atomic
def practise(
    player: Player,
    token: str,
    entry_ids: Collection[int] | None = None,
    *,
    now: datetime,
    random: Random,
) -> Game | None:
    """Go through some entries once more, and give the first game.

    Without `entry_ids`, they are those that were last missed.
    """
    challenge = locks.lock_challenge(find(token))
    locks.lock_player(player)
    found = progress(player, challenge)
    if found is None:
        raise NotFound
    if found.finished:
        missed = [game.entry_id for game in found.missed]
        again = missed if entry_ids is None else list(entry_ids)
        player.attempts.filter(challenge=challenge, current=True).update(to_practise=again)
    return play(player, token, now=now, random=random)
