"""Keeping each player's `Word`s and each attempt's counts in step with their games.

Whoever makes a result final calls `note`, or in a room `note_round`, in the same transaction.
"""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from functools import cache
from typing import NamedTuple

from django.db.models import Q

from games.models import (
    Assignment,
    Attempt,
    Challenge,
    Entry,
    Game,
    Player,
    Pupil,
    Room,
    Venue,
    Word,
)
from games.models.games import GameQuerySet
from hangman_site.rules import Action, fingerprint

from . import stars

MISSPELLINGS_KEPT = 5
#: The moves that show that somebody had a go at a board.
EFFORTS = {Action.GUESS, Action.SOLVE, Action.HINT, Action.GIVE_UP}
_IDENTITY = ("player", "language", "key")
_RECORD = [f.name for f in Word._meta.fields if not f.primary_key and f.name not in _IDENTITY]


class Try(NamedTuple):
    """One player's result in one game."""

    player_id: int
    game: Game
    at: datetime
    #: The class whose work it was, if any.
    class_id: int | None = None
    #: On a shared board, which does not show who knew the word.
    shared: bool = False


def text_of(game: Game) -> str:
    """What a game teaches: its text, or its entry's if that has been corrected since."""
    return game.entry.text if game.entry else game.text


def key_of(game: Game) -> str:
    """The `key` of the game's word."""
    return fingerprint(text_of(game), game.language)


def note(game: Game, now: datetime) -> None:
    """Count a game whose result has just become final. The caller holds its lock.

    Call it once for a game. A room's game is left to `note_round`. A game that was won alone
    costs no query: only a loss makes a word of the library one to learn.
    """
    if game.venue == Venue.ROOM or not _counts(game):
        return
    if game.attempt_id and not game.practice:
        _count_first_try(game, game.attempt_id, now)
    if game.player_id:
        attempt = game.attempt
        class_id = _class_that_set(attempt.challenge_id, game.player_id) if attempt else None
        _record([Try(game.player_id, game, now, class_id)])


def note_round(room: Room, games: Sequence[Game], now: datetime) -> None:
    """Count the boards of a round that has just ended, but not those that nobody touched.

    A shared board is a try for each player who is there. It neither gives nor takes a star, but
    a lost one makes its word tricky.
    """
    tries = []
    for game in filter(_was_tried, games):
        if game.seat_id is None:
            there = room.seats.present().exclude(player=None).values_list("player", flat=True)
            tries += [Try(player_id, game, now, shared=True) for player_id in there]
        elif game.player_id:
            tries.append(Try(game.player_id, game, now))
    if tries and room.school_class_id:
        pupils = _pupils_of(room.school_class_id)
        tries = [
            one._replace(class_id=room.school_class_id) if one.player_id in pupils else one
            for one in tries
        ]
    _record(tries)


def revise(challenge: Challenge, texts: Collection[str]) -> None:
    """Bring its attempts' counts and its players' words up to date with changed entries.

    `texts` are those that entries had before and have now, where one was corrected or removed. So
    a teacher's slip does not come back as anybody's tricky word.
    """
    attempts = {a.pk: a for a in challenge.attempts.select_for_update(no_key=True).order_by("pk")}
    if attempts:
        _recount(challenge, attempts)
    if texts and (players := {a.player_id for a in attempts.values() if a.player_id}):
        relearn(players, challenge.language, texts)


def relearn(player_ids: Collection[int], language: str, texts: Iterable[str]) -> None:
    """Work these players' records of these texts out again, from the games that they have now.

    It is for when games have changed hands, or an entry was corrected or removed. A word that
    no game is left for is forgotten, with the games in which it came back.
    """
    keys = {fingerprint(text, language) for text in texts}
    words = Word.objects.filter(player__in=player_ids, language=language, key__in=keys)
    games = _games_of(player_ids, language, keys)
    list(games.filter(venue=Venue.TRICKY).select_for_update(of=["self"]).values_list("pk"))
    words.delete()
    set_by, pupils_of = cache(_class_that_set), cache(_pupils_of)

    def class_of(game: Game, player_id: int) -> int | None:
        if game.attempt:
            return set_by(game.attempt.challenge_id, player_id)
        class_id = game.round and game.round.room.school_class_id
        return class_id if class_id and player_id in pupils_of(class_id) else None

    over = games.reviewable().select_related("entry", "attempt", "round__room")
    _record(
        [
            Try(game.player_id, game, game.finished_at, class_of(game, game.player_id))
            for game in over.order_by("finished_at", "pk")
            if game.player_id and game.finished_at and _counts(game) and key_of(game) in keys
        ]
    )
    kept = set(words.values_list("player", "key"))
    reviews = games.filter(venue=Venue.TRICKY)
    spare = [game.pk for game in reviews if (game.player_id, key_of(game)) not in kept]
    Game.objects.filter(pk__in=spare).delete()


def merge(heir: Player, guest: Player) -> None:
    """Give the heir the guest's words.

    Of a word that both have, the tries add up, and all else is as where it came up last.
    """
    own = {(word.language, word.key): word for word in heir.words.select_for_update()}
    merged = []
    for word in guest.words.all():
        if other := own.get((word.language, word.key)):
            earlier, word = sorted([word, other], key=lambda one: one.seen_at)
            word.tries += earlier.tries
            word.right += earlier.right
            word.misspellings = (earlier.misspellings + word.misspellings)[-MISSPELLINGS_KEPT:]
        word.player = heir
        merged.append(word)
    _save(merged)
    guest.words.all().delete()


def _counts(game: Game) -> bool:
    """Whether its result is final, and says something about a word that is being learnt."""
    if not game.is_settled or game.venue == Venue.DUEL:
        return False
    if game.venue in (Venue.SOLO, Venue.DAILY):
        return not game.is_right
    if game.venue == Venue.ROOM:
        return _was_tried(game)
    entry_was_removed = game.attempt_id and not game.entry_id
    return not entry_was_removed


def _was_tried(game: Game) -> bool:
    return any(action in EFFORTS for action, _value in game.moves)


def _count_first_try(game: Game, attempt_id: int, now: datetime) -> None:
    attempt = Attempt.objects.select_for_update(no_key=True).get(pk=attempt_id)
    attempt.played += 1
    attempt.right += game.is_right
    if attempt.played >= Entry.objects.filter(challenge=attempt.challenge_id).count():
        attempt.finished_at = now
    attempt.save(update_fields=["played", "right", "finished_at"])


def _recount(challenge: Challenge, attempts: dict[int, Attempt]) -> None:
    for attempt in attempts.values():
        attempt.played = attempt.right = 0
    ended_at: dict[int, datetime | None] = {}
    first_tries = Game.objects.settled().filter(attempt__challenge=challenge, practice=False)
    for game in first_tries.exclude(entry=None).select_related("entry").order_by("pk").iterator():
        if game.attempt_id in attempts:
            attempt = attempts[game.attempt_id]
            attempt.played += 1
            attempt.right += game.is_right
            ended_at[attempt.pk] = game.finished_at
    total = challenge.entries.count()
    for attempt in attempts.values():
        attempt.finished_at = ended_at.get(attempt.pk) if attempt.played >= total else None
    Attempt.objects.bulk_update(attempts.values(), ["played", "right", "finished_at"])


def _class_that_set(challenge_id: int, player_id: int) -> int | None:
    found = Assignment.objects.given_to_player(player_id).filter(challenge=challenge_id)
    return found.values_list("school_class", flat=True).first()


def _pupils_of(class_id: int) -> set[int]:
    return set(Pupil.objects.filter(school_class=class_id).values_list("player", flat=True))


def _games_of(player_ids: Collection[int], language: str, keys: set[str]) -> GameQuerySet:
    """A game stores no key, but a class's games have few texts between them."""
    games = Game.objects.filter(player__in=player_ids, language=language)
    written = {
        text for pair in games.values_list("text", "entry__text").distinct() for text in pair
    }
    texts = [text for text in written if text and fingerprint(text, language) in keys]
    return games.filter(Q(text__in=texts) | Q(entry__text__in=texts))


def _record(tries: Sequence[Try]) -> None:
    """Add these tries to their words, in order. A word is begun by a miss, or by a class's work."""
    if not tries:
        return
    keys = [key_of(one.game) for one in tries]
    found = Word.objects.filter(player__in={one.player_id for one in tries}, key__in=set(keys))
    known = {(w.player_id, w.language, w.key): w for w in found.select_for_update().order_by("pk")}
    changed = {}
    for one, key in zip(tries, keys, strict=True):
        identity = (one.player_id, one.game.language, key)
        if identity not in known and _begins_a_word(one):
            known[identity] = Word(
                player_id=one.player_id, language=one.game.language, key=key, due_at=one.at
            )
        if word := known.get(identity):
            _add(word, one)
            changed[identity] = word
    _save(list(changed.values()))


def _begins_a_word(one: Try) -> bool:
    return one.game.venue != Venue.TRICKY and bool(one.class_id or not one.game.is_right)


def _add(word: Word, one: Try) -> None:
    game, right = one.game, one.game.is_right
    if game.venue == Venue.CHALLENGE or not word.tries:
        word.text, word.clue = text_of(game), (game.entry or game).clue
        word.options = game.options
    word.school_class_id = one.class_id or word.school_class_id
    word.tries, word.right, word.seen_at = word.tries + 1, word.right + right, one.at
    if not one.shared:
        word.misspellings = (word.misspellings + game.misspellings)[-MISSPELLINGS_KEPT:]
        stars.award(word, right=right, now=one.at)
    elif not right:
        stars.bring_back(word, one.at)


def _save(words: list[Word]) -> None:
    """New and changed ones alike, in one statement."""
    for word in words:
        word.pk = None
    Word.objects.bulk_create(
        words, update_conflicts=True, unique_fields=_IDENTITY, update_fields=_RECORD
    )
