"""Running the rounds: what the host does, or whoever stands in for them.

A command that is not harmless twice takes the round's `mark`, and does nothing if that is stale.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from random import Random

from django.utils.translation import gettext as _

from games.common.errors import NotFound, Refused
from games.models import Player, Puzzle, Room, Round
from games.play.services.selection import draw, pool_for
from games.rooms.formats import shared_board
from hangman_site.rules import Setup, clean
from sentences.validation import validate_text

from . import referee, round_flow

#: For a secret that a person wrote, which has no level.
WRITTEN = Setup(max_misses=7, max_hints=0)


@contextmanager
def _running(player: Player | None, code: str, now: datetime, random: Random) -> Iterator[Room]:
    with referee.changing(player, code, now, random) as place:
        yield place.run()


def _open_round(room: Room, mark: str = "") -> Round | None:
    current = room.round
    return current if current and not current.ended and mark in ("", current.mark) else None


def start(
    player: Player | None,
    code: str,
    secret: str = "",
    clue: str = "",
    *,
    now: datetime,
    random: Random,
) -> None:
    """Begin the next round, unless one is running. On one screen it may be of a typed `secret`."""
    with _running(player, code, now, random) as room:
        if _open_round(room) or room.finished:
            return
        seats = room.seats.taken()
        if room.style.written and room.approve_secrets and seats.exclude(player=player).count() < 2:
            raise Refused(_("This needs two players besides you, since you see each secret."))
        if seats.count() < (2 if room.style.written else 1):
            raise Refused(
                _("This needs two players.")
                if room.style.written
                else _("Wait for a player, or join in yourself.")
            )
        typed = _written(room, secret, clue) if secret.strip() and room.style.one_screen else None
        _begin(room, room.round.number + 1 if room.round else 1, typed, now, random)


def _written(room: Room, secret: str, clue: str) -> Puzzle:
    validate_text(secret, room.language, allow_short_words=True)
    return Puzzle(clean(secret), clean(clue), room.language)


def _begin(room: Room, number: int, typed: Puzzle | None, now: datetime, random: Random) -> None:
    last = room.rounds.order_by("-pk").first()
    current = Round(room=room, match=room.match, number=number, started_at=now)
    room.seats.exclude(vote="").update(vote="")
    if room.style.written:
        current.language, current.turn_id = room.language, last.turn_id if last else None
        round_flow.pass_the_pen(room, current, list(room.seats.taken().filter(away=False)), now)
        current.save()
    else:
        current.pose(typed or _draw(room, now, random), WRITTEN if typed else room.setup)
        round_flow.begin_play(room, current, now)
    room.round = current


def _draw(room: Room, now: datetime, random: Random) -> Puzzle:
    """One that the room has not had, or else one of those that it has had least often."""
    if room.puzzles:
        used = Counter(room.rounds.values_list("text", flat=True))
        fewest = min(used[text] for text, *__ in room.puzzles)
        due = [Puzzle(*puzzle) for puzzle in room.puzzles if used[puzzle[0]] == fewest]
        return random.choice(due) if room.shuffle else due[0]
    pool = pool_for(room.level, room.collection, room.language, now=now)
    if puzzle := draw(pool, room.rounds.all(), random, room.collection):
        return puzzle
    raise Refused(_("The library has just changed. Try again."))


def set_secret(
    player: Player | None, code: str, secret: str, clue: str = "", *, now: datetime, random: Random
) -> None:
    """The setter hands in their secret. It may have short words, and the library has no say.

    In a room with a list, an empty secret takes the list's next entry.
    """
    with referee.changing(player, code, now, random) as place:
        room, current = place.room, _open_round(place.room)
        if place.seat is None:
            raise NotFound
        if not current or current.turn_id != place.seat.pk or not room.style.written:
            raise Refused(_("It is not your turn to write the secret."))
        if current.state != Round.State.WRITING:
            return
        from_list = bool(room.puzzles) and not secret.strip()
        puzzle = _draw(room, now, random) if from_list else _written(room, secret, clue)
        current.pose(puzzle, room.setup if room.puzzles else WRITTEN)
        current.insiders, current.turn_deadline = [place.seat.player_id], None
        if room.approve_secrets and not (place.runs or from_list):
            current.state = Round.State.APPROVAL
        else:
            round_flow.begin_play(room, current, now)


def approve(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """Let the secret that waits be played."""
    with _running(player, code, now, random) as room:
        if (current := _open_round(room, mark)) and current.state == Round.State.APPROVAL:
            round_flow.begin_play(room, current, now)


def turn_down(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """Ask the setter for another secret. To pass them over, `skip`."""
    with _running(player, code, now, random) as room:
        if (current := _open_round(room, mark)) and current.state == Round.State.APPROVAL:
            current.turned_down += 1
            round_flow.hand_the_pen(room, current, current.turn, now)


def pause(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """Stop the clocks, and refuse moves."""
    with _running(player, code, now, random) as room:
        if current := _open_round(room):
            current.paused_at = current.paused_at or now


def resume(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """Go on, with the time that was left."""
    with _running(player, code, now, random) as room:
        if (current := _open_round(room)) and current.paused_at:
            paused, current.paused_at = now - current.paused_at, None
            current.deadline = current.deadline and current.deadline + paused
            current.turn_deadline = current.turn_deadline and current.turn_deadline + paused


def end(player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random) -> None:
    """End the round now, and show everyone the answer."""
    with _running(player, code, now, random) as room:
        # Only the round must be the one that was meant: moves made since are no reason not to.
        current = _open_round(room)
        if current and current.playing and mark.partition(".")[0] in ("", str(current.pk)):
            round_flow.end_round(room, current, now)


def skip(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """Drop this puzzle or setter, with no points, and play the round with the next."""
    with _running(player, code, now, random) as room:
        if current := _open_round(room, mark):
            current.games.all().delete()
            current.state = Round.State.SKIPPED
            current.save()
            _begin(room, current.number, None, now, random)


def play_vote(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """Play the most chosen letter without waiting for the rest."""
    with _running(player, code, now, random) as room:
        current = _open_round(room, mark)
        if current and current.playing and room.style.shared and not current.paused_at:
            present = list(room.seats.taken().filter(away=False))
            if not shared_board.play_the_vote(
                room, current, current.games.get(), present, now, random
            ):
                raise Refused(_("Nobody has voted yet."))


def play_again(
    player: Player | None, code: str, mark: str = "", *, now: datetime, random: Random
) -> None:
    """After the podium: a new match for the same people, from no points."""
    with _running(player, code, now, random) as room:
        if room.finished:
            room.match, room.round = room.match + 1, None
            if not room.style.one_screen:
                _begin(room, 1, None, now, random)
