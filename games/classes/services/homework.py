"""A pupil's work: what is due, how far each list is, and the stars of its words."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from random import Random

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.challenges.services import attempts
from games.common.errors import NotFound
from games.models import MAX_STARS, Assignment, Attempt, Entry, Game, Pupil, Word
from games.play.services import stars
from games.solo.services import tricky
from games.solo.services.tricky import ShownWord
from hangman_site.rules import fingerprint


@dataclass(frozen=True)
class Work:
    """One assignment, as its pupil may see it."""

    id: int
    title: str
    due_on: date | None
    #: How many days from today that is.
    days_left: int | None
    closed: bool
    begun: bool
    done: bool
    #: Of the first tries.
    played: int
    right: int
    #: One for each entry, in the list's order.
    words: list[ShownWord]
    #: The ids of the entries that have been played, and could earn a star now.
    to_improve: list[int]
    #: Whether a round of practice has been begun, and not finished.
    practising: bool

    @property
    def is_due(self) -> bool:
        return not (self.done or self.closed)

    @property
    def is_fresh(self) -> bool:
        """Whether to show its words unasked: it is under way, or its day is within a week."""
        if not self.done:
            return self.is_due and self.begun
        return self.days_left is not None and -7 < self.days_left < 7

    @property
    def stars(self) -> int:
        return sum(word.stars for word in self.words)

    @property
    def most_stars(self) -> int:
        return MAX_STARS * len(self.words)


@dataclass(frozen=True)
class Desk:
    """All that a pupil's page shows."""

    #: What is due, in the order of `go_on`; then the rest, the newest first.
    lists: list[Work]
    tricky: tricky.Waiting
    #: Whether `go_on` has tricky words to give, once no list is due.
    tricky_is_due: bool
    stars: int

    @property
    def first(self) -> Work | None:
        """The list that is due first."""
        return next((work for work in self.lists if work.is_due), None)


def desk_of(pupil: Pupil, now: datetime) -> Desk:
    """The pupil's work that has started, in a flat number of queries.

    A word has no text and no stars until it is played in that list, and no text while it is being
    played again.
    """
    player, given = pupil.player, list(_started(pupil, now))
    lists = [assignment.challenge_id for assignment in given]
    own = {a.challenge_id: a for a in player.attempts.filter(challenge__in=lists, current=True)}
    entries = defaultdict(list)
    for entry in Entry.objects.filter(challenge__in=lists):
        entries[entry.challenge_id].append(entry)
    games = Game.objects.filter(attempt__in=own.values())
    record = _Record(
        words={(word.language, word.key): word for word in player.words.defer(*_UNREAD)},
        played=set(games.settled().values_list("entry", flat=True)),
        playing=set(games.unsettled().values_list("attempt", flat=True)),
        covered=tricky.covered(player),
    )
    works = [
        _work(one, own.get(one.challenge_id), entries[one.challenge_id], record, now)
        for one in given
    ]
    rest = sorted((work for work in works if not work.is_due), key=lambda work: -work.id)
    waiting = tricky.waiting(player, now)
    return Desk(
        lists=[*(work for work in works if work.is_due), *rest],
        tricky=waiting,
        tricky_is_due=waiting.due > 0 or tricky.is_under_way(player),
        stars=sum(word.stars for word in record.words.values()),
    )


@transaction.atomic
def go_on(pupil: Pupil, *, now: datetime, random: Random) -> Game | None:
    """Start or resume the list that is due first, or else the tricky words that are due.

    Returns None when there is nothing to do.
    """
    done = pupil.player.attempts.filter(current=True).exclude(finished_at=None).values("challenge")
    due = _started(pupil, now).filter(challenge__closed=False).exclude(challenge__in=done).first()
    if due is None:
        return tricky.play(pupil.player, now=now, random=random)
    token = due.challenge.token
    return attempts.play(pupil.player, token, pupil.short_name, now=now, random=random)


@transaction.atomic
def play(pupil: Pupil, assignment_id: int, *, now: datetime, random: Random) -> Game | None:
    """Go on with one list. Once it is done, practise its words that could earn a star now.

    Returns None if there are none. Work that is not the pupil's, or has not started, is
    `NotFound`, and a closed list is `Refused`.
    """
    work = next((work for work in desk_of(pupil, now).lists if work.id == assignment_id), None)
    if work is None:
        raise NotFound
    token = Assignment.objects.get(pk=work.id).challenge.token
    if work.done:
        return attempts.practise(pupil.player, token, work.to_improve, now=now, random=random)
    return attempts.play(pupil.player, token, pupil.short_name, now=now, random=random)


_UNREAD = ("clue", "options", "misspellings", "seen_at", "due_at")


@dataclass(frozen=True)
class _Record:
    """What a pupil has played, over all their lists."""

    words: dict[tuple[str, str], Word]
    #: The entries that have a result, and the attempts that have a game without one.
    played: set[int | None]
    playing: set[int | None]
    covered: set[tuple[str, str]]


def _started(pupil: Pupil, now: datetime) -> QuerySet[Assignment]:
    given = Assignment.objects.given_to(pupil).started_by(timezone.localdate(now))
    return given.soonest_due_first().select_related("challenge")


def _work(
    assignment: Assignment,
    attempt: Attempt | None,
    entries: list[Entry],
    record: _Record,
    now: datetime,
) -> Work:
    language, words, to_improve = assignment.challenge.language, [], []
    for entry in entries:
        if entry.pk not in record.played:
            words.append(ShownWord("", language, 0))
            continue
        key = (language, fingerprint(entry.text, language))
        word = record.words.get(key) or Word()
        words.append(ShownWord("" if key in record.covered else entry.text, language, word.stars))
        if stars.can_earn_one(word, now):
            to_improve.append(entry.pk)
    begun, attempt = attempt is not None, attempt or Attempt()
    done = attempt.finished_at is not None
    return Work(
        id=assignment.pk,
        title=assignment.challenge.title,
        due_on=assignment.due_on,
        days_left=(assignment.due_on - timezone.localdate(now)).days if assignment.due_on else None,
        closed=assignment.challenge.closed,
        begun=begun,
        done=done,
        played=attempt.played,
        right=attempt.right,
        words=words,
        to_improve=to_improve,
        practising=done and (bool(attempt.to_practise) or attempt.pk in record.playing),
    )
