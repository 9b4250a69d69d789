"""The head starts of a race: who gets which, and what they come to on a round's boards."""

from collections import Counter, defaultdict
from random import Random

from games.models import Room, Round, Seat
from hangman_site.rules import NO_HEAD_START, Aids, HeadStart, keep_close
from hangman_site.rules.keep_close import Record

from .base import Boards


def upcoming(room: Room) -> dict[int, HeadStart]:
    """The head starts of the next round, by seat. A seat without one is left out.

    The host's choice for a seat comes before that of "Keep it close".
    """
    seats = Seat.quick.head_start_sources(room.pk)
    given = {}
    if room.keep_close:
        given = keep_close.head_starts({seat: Record(**record) for seat, __, record in seats})
    given |= {seat: HeadStart(**chosen) for seat, chosen, __ in seats if chosen is not None}
    return {seat: head_start for seat, head_start in given.items() if head_start}


def aids_by_seat(current: Round) -> defaultdict[int, Aids]:
    """What each seat's head start gives on the round's puzzle.

    The draw is the round's, so equal head starts give equal boards, whenever they are made.
    """
    given, seed = current.given_head_starts(), f"{current.started_at.timestamp()} {current.text}"
    aids = {
        head_start: head_start.aids(current.text, current.language, current.setup, Random(seed))
        for head_start in set(given.values())
    }
    return defaultdict(Aids, {seat: aids[head_start] for seat, head_start in given.items()})


def note_round(room: Room, current: Round, boards: Boards) -> None:
    """Add a round that has been stored as ended to its racers' records.

    It is done while "Keep it close" is off too, so that switching it on takes effect at once.
    """
    given, seats = current.given_head_starts(), {seat.pk: seat for seat in room.seats.taken()}
    records = {pk: Record(**seat.record) for pk, seat in seats.items()}
    for game, hangman in boards:
        if game.seat_id in records:
            effort = keep_close.effort_on(hangman, given.get(game.seat_id, NO_HEAD_START))
            record = records[game.seat_id]
            records[game.seat_id] = record.after(effort, current.number, room.round_count)
    if current.number >= room.round_count:
        records = _after_match(room, current, records)
    for pk, record in records.items():
        seats[pk].record = record._asdict()
    Seat.objects.bulk_update(seats.values(), ["record"])


def _after_match(room: Room, last: Round, records: dict[int, Record]) -> dict[int, Record]:
    """Only those who were in every round have won or lost it: a latecomer had no chance."""
    points, time, rounds = Counter[int](), Counter[int](), Counter[int]()
    for result in last.results_so_far():
        points[result.seat] += result.points
        time[result.seat] += result.milliseconds if room.speed_counts else 0
        rounds[result.seat] += 1
    most = max(rounds.values(), default=0)
    scores = {seat: (points[seat], -time[seat]) for seat in records if rounds[seat] == most}
    best = max(scores.values(), default=None)
    winners = [seat for seat, score in scores.items() if score == best]
    absent = {seat: record._replace(threw=False) for seat, record in records.items()}
    return absent | keep_close.after_match({seat: records[seat] for seat in scores}, winners)
