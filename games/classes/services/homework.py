"""A pupil's work: what is due, how far each list is, and the stars of its words."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime
from random import Random

from django.core.paginator import Page, Paginator
from django.db import transaction
from django.db.models import QuerySet, Sum
from django.utils import timezone

from games.challenges.services import attempts
from games.common.errors import NotFound
from games.models import MAX_STARS, Assignment, Attempt, Entry, Game, Pupil, Word
from games.play.services import stars
from games.solo.services import tricky
from games.solo.services.tricky import ShownWord
from hangman_site.rules import fingerprint

#: About a month of homework.
LISTS_PER_PAGE = 4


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

    #: One page of them: what is due, in the order of `go_on`; then the rest, the newest first.
    lists: list[Work]
    page: "Page[Assignment]"
    #: The list that is due first, and the finished one that was asked for, whatever the page.
    first: Work | None
    just_done: Work | None
    tricky: tricky.Waiting
    #: Whether `go_on` has tricky words to give, once no list is due.
    tricky_is_due: bool
    stars: int


def desk_of(pupil: Pupil, now: datetime, page: str | None = None, done: str = "") -> Desk:
    """That page of the pupil's work that has started, in a flat number of queries.

    `done` is the id of an assignment that they have just finished. A word has no text and no stars
    until it is played in that list, and no text while it is being played again.
    """
    player, given = pupil.player, list(_started(pupil, now))
    finished = set(_finished(pupil).values_list("challenge", flat=True))
    due = [one for one in given if not (one.challenge_id in finished or one.challenge.closed)]
    rest = sorted(set(given) - set(due), key=lambda one: -one.pk)
    shown = Paginator([*due, *rest], LISTS_PER_PAGE).get_page(page)
    ended = [one for one in rest if str(one.pk) == done and one.challenge_id in finished]
    works = _works(pupil, {*shown, *due[:1], *ended}, now)
    waiting = tricky.waiting(player, now)
    return Desk(
        lists=[works[one] for one in shown],
        page=shown,
        first=works[due[0]] if due else None,
        just_done=works[ended[0]] if ended else None,
        tricky=waiting,
        tricky_is_due=waiting.due > 0 or tricky.is_under_way(player),
        stars=player.words.aggregate(all=Sum("stars", default=0))["all"],
    )


@transaction.atomic
def go_on(pupil: Pupil, *, now: datetime, random: Random) -> Game | None:
    """Start or resume the list that is due first, or else the tricky words that are due.

    Returns None when there is nothing to do.
    """
    done = _finished(pupil).values("challenge")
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
    assignment = _started(pupil, now).filter(pk=assignment_id).first()
    if assignment is None:
        raise NotFound
    work, token = _works(pupil, [assignment], now)[assignment], assignment.challenge.token
    if work.done:
        return attempts.practise(pupil.player, token, work.to_improve, now=now, random=random)
    return attempts.play(pupil.player, token, pupil.short_name, now=now, random=random)


_UNREAD = ("clue", "options", "misspellings", "seen_at", "due_at")


@dataclass(frozen=True)
class _Record:
    """What a pupil has played, in the lists that are shown."""

    words: dict[tuple[str, str], Word]
    #: The entries that have a result, and the attempts that have a game without one.
    played: set[int | None]
    playing: set[int | None]
    covered: set[tuple[str, str]]


def _started(pupil: Pupil, now: datetime) -> QuerySet[Assignment]:
    given = Assignment.objects.given_to(pupil).started_by(timezone.localdate(now))
    return given.soonest_due_first().select_related("challenge")


def _finished(pupil: Pupil) -> QuerySet[Attempt]:
    return pupil.player.attempts.filter(current=True).exclude(finished_at=None)


def _works(pupil: Pupil, given: Collection[Assignment], now: datetime) -> dict[Assignment, Work]:
    player, lists = pupil.player, {one.challenge_id: one.challenge for one in given}
    own = {a.challenge_id: a for a in player.attempts.filter(challenge__in=lists, current=True)}
    entries, keys = defaultdict(list), set()
    for entry in Entry.objects.filter(challenge__in=lists):
        entries[entry.challenge_id].append(entry)
        keys.add(fingerprint(entry.text, lists[entry.challenge_id].language))
    games = Game.objects.filter(attempt__in=own.values())
    words = player.words.filter(key__in=keys).defer(*_UNREAD)
    record = _Record(
        words={(word.language, word.key): word for word in words},
        played=set(games.settled().values_list("entry", flat=True)),
        playing=set(games.unsettled().values_list("attempt", flat=True)),
        covered=tricky.covered(player),
    )
    return {
        one: _work(one, own.get(one.challenge_id), entries[one.challenge_id], record, now)
        for one in given
    }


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
        title=assignment.challenge.shown_title,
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
