"""Tricky words: those that a player has missed come back as games, until they are learnt.

A sitting has no table: each of its games holds the ids of the words that are still to come.
"""

from dataclasses import replace
from datetime import datetime
from random import Random
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from games.models import Entry, Game, Player, Puzzle, Venue, Word
from games.play.services import learning, locks
from hangman_site.rules import CUSTOM, Setup, fingerprint
from sentences.prepared import prepared

#: The most words in one sitting.
SITTING = 10
#: How many tricky words come with a piece of homework, at most.
MIXED_IN = 3
#: The most that a page lists.
MOST_SHOWN = 100


class Waiting(NamedTuple):
    """How many tricky words a player has, and how many of them are due."""

    words: int
    due: int


class ShownWord(NamedTuple):
    #: Empty while the player may not see it.
    text: str
    language: str
    stars: int


class Overview(NamedTuple):
    waiting: Waiting
    #: Whether a sitting has been begun, and not finished.
    under_way: bool
    words: list[ShownWord]
    #: When the first one is due, or None if there is none.
    next_at: datetime | None
    #: How many have been missed once, and have all their stars now.
    learnt: int


def waiting(player: Player | None, now: datetime) -> Waiting:
    """In one query, for the home page."""
    times = _due_times(player.pk) if player else []
    return Waiting(len(times), sum(at <= now for at in times))


@prepared
def _due_times(player_id: int) -> QuerySet[Word, datetime]:
    return Word.objects.filter(player=player_id, is_tricky=True).values_list("due_at", flat=True)


def overview(player: Player | None, now: datetime) -> Overview:
    """A player's tricky words, the one due soonest first, without the text of any in `covered`."""
    if player is None:
        return Overview(Waiting(0, 0), False, [], None, 0)
    words, hidden = list(player.words.tricky()[:MOST_SHOWN]), covered(player)
    return Overview(
        waiting(player, now),
        is_under_way(player),
        [shown(word, hidden) for word in words],
        words[0].due_at if words else None,
        player.words.overcome().count(),
    )


def shown(word: Word, hidden: set[tuple[str, str]]) -> ShownWord:
    """The word as a page may have it, given what is `covered`."""
    text = "" if (word.language, word.key) in hidden else word.text
    return ShownWord(text, word.language, word.stars)


def covered(player: Player) -> set[tuple[str, str]]:
    """The language and key of each word that the player is being tested on, or is about to be.

    Games alone and in rooms are left out: there, a word that went missing would be the answer.
    """
    tests = player.games.unsettled().filter(venue__in=[Venue.CHALLENGE, Venue.TRICKY])
    keys = {(game.language, learning.key_of(game)) for game in tests.select_related("entry")}
    queues = player.attempts.filter(current=True).values_list("to_practise", flat=True)
    entries = Entry.objects.filter(pk__in=[pk for queue in queues for pk in queue])
    for text, language in entries.values_list("text", "challenge__language"):
        keys.add((language, fingerprint(text, language)))
    return keys | {(word.language, word.key) for word in _still_to_come(player, _last(player))}


def is_under_way(player: Player) -> bool:
    """Whether `play` would go on with a sitting that the player has begun."""
    last = _last(player)
    return last is not None and (not last.is_settled or bool(_still_to_come(player, last)))


@transaction.atomic
def play(player: Player, *, early: bool = False, now: datetime, random: Random) -> Game | None:
    """The game to go on with, or else the first of a new sitting, or None if no word is due.

    With `early`, a sitting takes words that are not due yet too. Its games earn no points.
    """
    locks.lock_player(player)
    last = _last(player)
    if last and not last.is_settled:
        # The homework that it came up in may be closed or gone by now.
        return _take_over(last, {}) if "token" in last.wish else last
    words = _still_to_come(player, last)
    done = last.wish["number"] if last and words else 0
    if not words:
        words = list((player.words.tricky() if early else player.words.due(now))[:SITTING])
    if not words:
        return None
    word = random.choice(words)
    queue = [other.pk for other in words if other != word]
    return _begin(word, {"queue": queue, "number": done + 1, "of": done + len(words)}, now)


def mix_in(
    player: Player, token: str, entries: list[Entry], done: int, now: datetime
) -> Game | None:
    """The tricky word to play before the next entry of this homework, if it is time for one.

    Up to three that are due are spread through the list, and none is a word of the list itself.
    `done` is how many entries have been played. The caller holds the player's lock.
    """
    last = _last(player)
    is_open = last is not None and not last.is_settled
    if last and is_open and last.wish.get("token") == token:
        return last
    had = player.games.filter(venue=Venue.TRICKY, wish__token=token).count()
    turn = min(max(1, (had + 1) * len(entries) // (MIXED_IN + 1)), len(entries) - 1)
    if had >= MIXED_IN or done < turn:
        return None
    language = entries[0].challenge.language
    own = {fingerprint(entry.text, language) for entry in entries}
    if last and is_open:
        is_of_the_list = last.language == language and learning.key_of(last) in own
        return None if is_of_the_list else _take_over(last, {"token": token})
    word = player.words.due(now).exclude(language=language, key__in=own).first()
    return _begin(word, {"token": token}, now) if word else None


def _take_over(game: Game, wish: dict[str, Any]) -> Game:
    """A player has one such game open at a time, so it leads on to wherever they resume it from."""
    game.wish = wish
    game.save(update_fields=["wish"])
    return game


def _last(player: Player) -> Game | None:
    return player.games.filter(venue=Venue.TRICKY).order_by("-pk").first()


def _still_to_come(player: Player, last: Game | None) -> list[Word]:
    return list(player.words.tricky().filter(pk__in=last.wish.get("queue", []) if last else []))


def _begin(word: Word, wish: dict[str, Any], now: datetime) -> Game:
    """It has no day, no sentence and no clock, and counts for nothing but its word."""
    options = dict(word.options)
    setup = Setup(**options.pop("rules", {}))
    game = Game.of(
        Puzzle(word.text, word.clue, word.language),
        replace(CUSTOM, setup=setup, seconds=None, points=0),
        venue=Venue.TRICKY,
        player_id=word.player_id,
        wish=wish,
        started_at=now,
        **options,
    )
    game.save()
    return game
