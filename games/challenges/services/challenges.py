"""Making and keeping a challenge. `own_challenge` decides who may."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from random import Random
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from games.common import names
from games.common.drawings import CLASSROOM_DRAWING
from games.common.errors import NotFound, Refused
from games.models import (
    MAX_ENTRIES,
    MAX_TITLE_LENGTH,
    Assignment,
    Challenge,
    Entry,
    Game,
    Player,
    Room,
    SchoolClass,
    defaults,
)
from games.models.challenges import new_code
from games.play.services import learning, locks
from games.rooms.services import seating
from hangman_site.rules import DEFAULT_LANGUAGE, Setup, clean, fingerprint, resembles
from sentences.models import MAX_CLUE_LENGTH
from sentences.validation import validate_text

#: A text and its clue.
Pair = tuple[str, str]


@transaction.atomic
def create(creator: Player, entries: Sequence[Pair], *, now: datetime, **choices: Any) -> Challenge:
    """A challenge of 1 to 200 entries, with `Challenge`'s fields as `choices`.

    The entries may have short words, and never meet the library. A bad one is a `ValidationError`.
    A title or clue that is too long is cut.
    """
    locks.lock_player(creator)
    choices["title"] = _cut(choices.get("title", ""), MAX_TITLE_LENGTH)
    challenge = Challenge(creator=creator, created_at=now, active_at=now, **choices)
    while Challenge.objects.filter(code=challenge.code).exists():
        challenge.code = new_code()
    challenge.save()
    correct(challenge, {}, entries)
    return challenge


def _cut(text: str, limit: int) -> str:
    """Cleaned first, because that can make a text longer."""
    return clean(text)[:limit].rstrip()


def like(
    original: Challenge, creator: Player, title: str, entries: Sequence[Pair], *, now: datetime
) -> Challenge:
    """A new challenge with the choices of `original`, a link of its own and no results."""
    return create(creator, entries, now=now, title=title, **original.options)


def by_default() -> Challenge:
    """An unsaved challenge with the choices that a creator is first offered."""
    return Challenge(
        language=DEFAULT_LANGUAGE,
        rules=vars(Setup(7, reveal_edges=False, repeats_cost=False, max_hints=0)),
        drawing=CLASSROOM_DRAWING,
        clue_mode=Challenge.Clue.SHOWN,
    )


@transaction.atomic
def copy(original: Challenge, creator: Player, title: str = "", *, now: datetime) -> Challenge:
    """The same list again, for another class. Without a `title`, it is called a copy."""
    original = locks.lock_challenge(original)
    entries = [(entry.text, entry.clue) for entry in original.entries.all()]
    title = title or defaults.COPY % {"title": original.title}
    return like(original, creator, title, entries, now=now)


def in_doubt(challenge: Challenge, changed: Mapping[int, Pair]) -> list[Entry]:
    """The entries that have been played and would get other letters by this change.

    Only their keeper knows whether each is then a correction or a new word.
    """

    def letters(text: str) -> str:
        return fingerprint(text, challenge.language).replace(" ", "")

    played = Exists(Game.objects.filter(entry=OuterRef("pk")))
    return [
        entry
        for entry in challenge.entries.filter(played, pk__in=changed)
        if letters(changed[entry.pk][0]) not in ("", letters(entry.text))
    ]


@transaction.atomic
def correct(
    challenge: Challenge,
    changed: Mapping[int, Pair],
    added: Sequence[Pair],
    keeps_results: Mapping[int, bool] | None = None,
) -> None:
    """Change entries by id (an empty text removes one) and add others. Games stay as they were.

    `keeps_results` says by id whether a change is a correction, and not a new word that starts
    afresh. Where it does not say, a text that resembles the old one is a correction.
    """
    locks.lock_challenge(challenge)
    for text, __ in [*changed.values(), *added]:
        if text:
            validate_text(text, challenge.language, allow_short_words=True)
    reworded = set()
    for entry in challenge.entries.filter(pk__in=changed):
        text, clue = _stored(changed[entry.pk])
        if (text, clue) != (entry.text, entry.clue):
            reworded |= {entry.text, text} - {""}
        if not text:
            entry.delete()
        elif (text, clue) != (entry.text, entry.clue):
            similar = resembles(text, entry.text, challenge.language)
            if not (keeps_results or {}).get(entry.pk, similar):
                Game.objects.filter(entry=entry).update(entry=None)
            entry.text, entry.clue = text, clue
            entry.save()
    Entry.objects.bulk_create(
        Entry(challenge=challenge, text=text, clue=clue)
        for text, clue in map(_stored, added)
        if text
    )
    if not 1 <= challenge.entries.count() <= MAX_ENTRIES:
        raise Refused(_("A challenge has from 1 to %d entries.") % MAX_ENTRIES)
    if reworded or added:
        learning.revise(challenge, reworded)


def _stored(pair: Pair) -> Pair:
    text, clue = pair
    return clean(text), _cut(clue, MAX_CLUE_LENGTH)


@transaction.atomic
def change(challenge: Challenge, title: str, **options: Any) -> None:
    """Rename it, and give it other `Challenge.options`. Games that have begun keep their rules."""
    locks.lock_challenge(challenge)
    Challenge.objects.filter(pk=challenge.pk).update(title=_cut(title, MAX_TITLE_LENGTH), **options)


@transaction.atomic
def remove(ids: Iterable[int]) -> None:
    """Delete challenges with their reports. Those who played them keep their finished games."""
    ids = [challenge.pk for challenge in locks.lock_challenges(ids)]
    games = Game.objects.filter(attempt__challenge__in=ids)
    # Wait for the moves that are under way: one of them may finish a game.
    list(games.select_for_update(of=["self"]).values_list("pk"))
    games.finished().exclude(player=None).update(attempt=None)
    Challenge.objects.filter(pk__in=ids).delete()


def find_by_code(code: str) -> Challenge:
    """The challenge with this short code, however it was typed. Any other is `NotFound`."""
    challenge = Challenge.objects.filter(code=names.read_code(code)).first()
    if challenge is None:
        raise NotFound
    return challenge


def set_closed(challenge: Challenge, closed: bool) -> None:
    """Stop new games, or allow them again. The results stay."""
    challenge.closed = closed
    Challenge.objects.filter(pk=challenge.pk).update(closed=closed)


@transaction.atomic
def open_room(
    challenge: Challenge, host: Player, *, now: datetime, random: Random, **choices: Any
) -> Room:
    """A room that plays a copy of this list, by its rules, but with no clock, spelling or voice."""
    challenge = locks.lock_challenge(challenge)
    own_list = {
        "challenge": challenge,
        "puzzles": challenge.puzzles(),
        "shuffle": challenge.shuffle,
        "rules": challenge.rules,
        "language": challenge.language,
    }
    return seating.open_room(
        host, now=now, random=random, **{**challenge.look, **choices, **own_list}
    )


def own_challenge(
    player: Player | None, challenge_id: int, secrets: Collection[str] = ()
) -> Challenge:
    """The challenge, for its creator or one who holds its secret. To others it is `NotFound`."""
    challenge = Challenge.objects.kept_by(player, secrets).filter(pk=challenge_id).first()
    if challenge is None:
        raise NotFound
    return challenge


def changeable_by(player: Player | None, secrets: Collection[str]) -> QuerySet[Challenge]:
    """The challenges that the player keeps, and those that only classes which they keep have.

    A class's secret link so lets its lists be corrected, but shows neither their own secret links
    nor their reports, which may hold other people.
    """
    kept = Challenge.objects.kept_by(player, secrets).values("pk")
    classes = SchoolClass.objects.kept_by(player, secrets)
    theirs = Assignment.objects.filter(school_class__in=classes).values("challenge")
    others = Assignment.objects.filter(challenge=OuterRef("pk")).exclude(school_class__in=classes)
    return Challenge.objects.filter(Q(pk__in=kept) | (Q(pk__in=theirs) & ~Exists(others)))
