"""The list as it was pasted, which a challenge keeps so that it can be read again another way."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db import transaction

from games.models import Challenge, Entry, Game, Paste
from games.play.services import locks
from hangman_site.rules import fingerprint

from .challenges import Pair, correct


class Changes(NamedTuple):
    """What another list would do to a challenge's entries."""

    added: list[Pair]
    #: The entries whose letters stay, each with its new text and clue.
    staying: dict[Entry, Pair]
    removed: list[Entry]
    #: The ids of all entries that somebody has played.
    played: set[int]

    @property
    def reworded(self) -> list[Pair]:
        """Those that stay, but with another clue or written differently."""
        return [pair for entry, pair in self.staying.items() if pair != (entry.text, entry.clue)]

    @property
    def losing_results(self) -> list[Entry]:
        """Those that are removed although they have been played."""
        return [entry for entry in self.removed if entry.pk in self.played]


def keep(challenge: Challenge, fields: Mapping[str, str], *, is_checked: bool) -> None:
    """Keep the fields of the form that gave the challenge its list. With none, keep nothing."""
    Paste.objects.filter(challenge=challenge).delete()
    if fields:
        Paste.objects.create(challenge=challenge, fields=dict(fields), is_checked=is_checked)


def changes(challenge: Challenge, entries: Sequence[Pair], language: str) -> Changes:
    """Compare the challenge's entries with these, by their letters in that language."""
    new = {fingerprint(text, language): (text, clue) for text, clue in entries}
    staying, removed = {}, []
    for entry in challenge.entries.all():
        if pair := new.pop(fingerprint(entry.text, language), None):
            staying[entry] = pair
        else:
            removed.append(entry)
    played = Game.objects.filter(entry__challenge=challenge).values_list("entry", flat=True)
    return Changes(list(new.values()), staying, removed, set(played.distinct()))


@transaction.atomic
def replace_list(
    challenge: Challenge, entries: Sequence[Pair], language: str, fields: Mapping[str, str]
) -> None:
    """Give the challenge these entries and this language, and `keep` the fields. Games stay.

    Once any entry has been played, those whose letters stay keep their results and their place,
    and new ones go last. Raises as `correct` does.
    """
    challenge = locks.lock_challenge(challenge)
    challenge.language = language
    challenge.save(update_fields=["language"])
    found = changes(challenge, entries, language)
    changed = {entry.pk: ("", "") for entry in [*found.removed, *found.staying]}
    if found.played:
        changed |= {entry.pk: pair for entry, pair in found.staying.items()}
    added = found.added if found.played else entries
    correct(challenge, changed, added, keeps_results=dict.fromkeys(changed, True))
    keep(challenge, fields, is_checked=True)
