"""A class's results as the rows of a spreadsheet. Programs read it: add columns at the end only."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import Entry, SchoolClass, Word
from hangman_site.rules import fingerprint

from . import grades
from .grades import Line, State, Task

#: How many pupils' words are read at a time.
BATCH_SIZE = 4
#: A word's language and key.
Identity = tuple[str, str]
Row = list[str | int | None]
NO_LIST: Row = [None] * 5


class _Record(NamedTuple):
    """The fields of a `Word` that the sheet has."""

    text: str
    clue: str
    stars: int = 0
    tries: int = 0
    right: int = 0
    is_tricky: bool = False
    misspellings: tuple[str, ...] = ()
    seen_at: datetime | None = None


def table(school_class: SchoolClass, *, now: datetime) -> Iterator[Row]:
    """A heading, then a row for each pupil and each word that they were given or have played.

    A word that is in several lists has one row, with the latest of them. One from a room has no
    list. Pupils are read a few at a time, and no cursor stays open between rows.
    """
    yield [
        *[_("Pupil"), _("Word"), _("Clue"), _("Language")],
        *[_("Stars"), _("Tries"), _("Right"), _("Tricky"), _("Misspellings"), _("Last played")],
        *[_("List"), _("Due"), _("List status"), _("Right in the list"), _("Words in the list")],
    ]
    tasks, pupils = grades.tasks_of(school_class)[::-1], list(grades.pupils_of(school_class))
    entries = _entries(school_class)
    for at in range(0, len(pupils), BATCH_SIZE):
        lines = grades.lines_of(pupils[at : at + BATCH_SIZE], tasks, now=now)
        records = _records([line.pupil.player_id for line in lines])
        for line in lines:
            yield from _rows(line, tasks, entries, records[line.pupil.player_id])


def _entries(school_class: SchoolClass) -> dict[int, dict[Identity, _Record]]:
    """By challenge: a record for each entry, as it stands before it is played."""
    entries = Entry.objects.filter(challenge__assignments__school_class=school_class)
    found: dict[int, dict[Identity, _Record]] = defaultdict(dict)
    for challenge_id, language, text, clue in entries.values_list(
        "challenge", "challenge__language", "text", "clue"
    ):
        found[challenge_id][language, fingerprint(text, language)] = _Record(text, clue)
    return found


def _records(player_ids: list[int]) -> dict[int, dict[Identity, _Record]]:
    words = Word.objects.filter(player__in=player_ids).exclude(school_class=None).order_by("pk")
    found: dict[int, dict[Identity, _Record]] = defaultdict(dict)
    for player_id, language, key, *fields in words.values_list(
        "player", "language", "key", *_Record._fields
    ):
        found[player_id][language, key] = _Record(*fields)
    return found


def _rows(
    line: Line,
    tasks: list[Task],
    entries: dict[int, dict[Identity, _Record]],
    played: dict[Identity, _Record],
) -> Iterator[Row]:
    given: dict[Identity, _Record] = {}
    lists: dict[Identity, Row] = {}
    for task, grade in zip(tasks, line.grades, strict=True):
        if grade.state is not State.NOT_ASSIGNED:
            due = task.due_on.isoformat() if task.due_on else ""
            cells: Row = [task.title, due, str(grade.state.label), grade.right, task.size]
            given |= entries[task.challenge_id]
            lists |= dict.fromkeys(entries[task.challenge_id], cells)
    yes, zone = _("yes"), timezone.get_current_timezone()
    for (language, key), word in (given | played).items():
        day = word.seen_at.astimezone(zone).date().isoformat() if word.seen_at else ""
        row: Row = [line.pupil.name, word.text, word.clue, language]
        row += [word.stars, word.tries, word.right, yes if word.is_tricky else ""]
        yield [*row, " / ".join(word.misspellings), day, *lists.get((language, key), NO_LIST)]
