"""The results of a challenge or a room, by entry and by player."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.challenges.services import challenges
from games.common import names
from games.common.errors import Refused
from games.models import Challenge, Game, Player, Room, Round
from games.rooms.formats import format_of
from hangman_site.rules import Action, Status, resembles

from .matches import Match, matches_of

MOST_MISSED = 20


@dataclass(eq=False)
class Column:
    """One entry of a challenge, or one round of a room, over all players."""

    text: str
    clue: str
    first: list[Game] = field(default_factory=list)
    practice: list[Game] = field(default_factory=list)
    round: Round | None = None
    #: Whether another round had the same text.
    repeated: bool = False

    @property
    def won(self) -> int:
        return _wins(self.first)

    @property
    def lost(self) -> int:
        return len(self.first) - self.won

    @property
    def practice_won(self) -> int:
        return _wins(self.practice)

    @property
    def mean_misses(self) -> float:
        return sum(game.misses for game in self.first) / (len(self.first) or 1)

    @property
    def hardness(self) -> tuple[float, float, float]:
        played = len(self.first) or 1
        return (
            self.lost / played,
            sum(g.missed for g in self.first) / played,
            self.mean_misses if self.first else -1,
        )

    @property
    def misspellings(self) -> list[tuple[str, int]]:
        """The commonest three, as first typed, counted once for each game in whatever case."""
        typed = [text for game in self.first + self.practice for text in misspelt_in(game)]
        counts = Counter(text.lower() for text in typed)
        written = _by_lower_case(typed)
        return [(written[text], times) for text, times in counts.most_common(3)]


class Cell(NamedTuple):
    first: Game | None
    practice: list[Game]

    @property
    def practice_won(self) -> int:
        return _wins(self.practice)


class Row(NamedTuple):
    name: str
    cells: list[Cell]
    #: In a room, where the board is a seat's own.
    seat: int | None = None
    removed: bool = False

    @property
    def played(self) -> int:
        return sum(cell.first is not None for cell in self.cells)

    @property
    def won(self) -> int:
        return _wins([cell.first for cell in self.cells if cell.first])


class Report(NamedTuple):
    title: str
    language: str
    #: The hardest first.
    columns: list[Column]
    rows: list[Row]
    #: For a room: its matches, and whether all played on one board.
    matches: Sequence[Match] = ()
    shared: bool = False


def _wins(games: list[Game]) -> int:
    return sum(game.status == Status.WON for game in games)


def _by_lower_case(texts: Iterable[str]) -> dict[str, str]:
    """Each text as it first comes, by its lower case."""
    found: dict[str, str] = {}
    for text in texts:
        found.setdefault(text.lower(), text)
    return found


def misspelt_in(game: Game) -> list[str]:
    """The wrong answers that came close, and the wrong typings from memory: each once, as typed."""
    # A win's last move is no mistake, however it was typed.
    moves = game.moves[:-1] if game.status == Status.WON else game.moves
    close = [
        typed
        for action, typed in moves
        if action == Action.SOLVE and resembles(typed, game.text, game.language)
    ]
    wrong = [typed for typed in (game.spellings or []) + close if not game.is_spelt(typed)]
    return list(_by_lower_case(wrong).values())


def _assemble(
    columns: Mapping[int | None, Column],
    rows: Mapping[int | None, Row],
    played: Iterable[tuple[int | None, int | None, Game]],
) -> tuple[list[Column], list[Row]]:
    """Fill the columns and rows from (row, column, game), oldest first, and put them in order.

    A player's later games of a column are practice.
    """
    cells: dict[tuple[int | None, Column], Cell] = {}
    for who, key, game in played:
        if key in columns and who in rows:
            column = columns[key]
            cell = cells.setdefault((who, column), Cell(game, []))
            if cell.first is game:
                column.first.append(game)
            else:
                column.practice.append(game)
                cell.practice.append(game)
    ordered = sorted(columns.values(), key=lambda column: column.hardness, reverse=True)
    for who, row in rows.items():
        row.cells.extend(cells.get((who, column), Cell(None, [])) for column in ordered)
    return ordered, sorted(rows.values(), key=lambda row: row.name.casefold())


def of_challenge(challenge: Challenge) -> Report:
    """Every attempt by every entry that the challenge has now."""
    games = Game.objects.finished().filter(attempt__challenge=challenge).order_by("pk")
    attempts = dict(challenge.attempts.order_by("pk").values_list("pk", "name"))
    labels = names.numbered(name or _("A deleted player") for name in attempts.values())
    columns, rows = _assemble(
        {entry.pk: Column(entry.text, entry.clue) for entry in challenge.entries.all()},
        {pk: Row(label, []) for pk, label in zip(attempts, labels, strict=True)},
        [(game.attempt_id, game.entry_id, game) for game in games.prefetch_related("entry")],
    )
    return Report(challenge.title, challenge.language, columns, rows)


def of_room(room: Room) -> Report:
    """The rounds that have ended, with what removed players had done in them.

    A shared board is one row, and an untouched board is no try.
    """
    ended = room.rounds.filter(state=Round.State.ENDED).exclude(text="").order_by("pk")
    rounds, shared = list(ended), format_of(room).shares_board
    boards = Game.objects.filter(round__in=ended).order_by("pk")
    games = [game for game in boards if game.moves != [[Action.STOP, ""]]]
    active = {game.seat_id for game in games}
    active |= {result.seat for past in rounds for result in past.seat_results() if result.points}
    seats = [s for s in room.seats.order_by("removed", "pk") if not s.removed or s.pk in active]
    labels = dict(zip(seats, names.numbered(seat.name for seat in seats), strict=True))
    players: dict[int | None, Row] = {s.pk: Row(labels[s], [], s.pk, s.removed) for s in seats}
    times = Counter(past.text for past in rounds)
    columns, rows = _assemble(
        {r.pk: Column(r.text, r.clue, round=r, repeated=times[r.text] > 1) for r in rounds},
        {None: Row(_("Everyone"), [])} if shared else players,
        [(game.seat_id, game.round_id, game) for game in games],
    )
    matches = matches_of(room, rounds, boards, labels)
    return Report(_("Room %s") % room.code, room.language, columns, rows, matches, shared)


def challenge_from_missed(
    report: Report, model: Challenge, creator: Player, *, now: datetime
) -> Challenge:
    """A challenge like `model`, of up to 20 entries that were lost or misspelt, or else cost
    misses.
    """
    missed = [c for c in report.columns if any(game.missed for game in c.first)]
    missed = missed or [column for column in report.columns if column.mean_misses]
    if not missed:
        raise Refused(_("Nobody has missed anything yet."))
    # A room may have drawn from a collection that mixes languages, and a challenge has one.
    model.language = missed[0].first[0].language
    clues = {c.text: c.clue for c in missed if c.first[0].language == model.language}
    title = _("Most missed: %s") % report.title
    return challenges.like(model, creator, title, list(clues.items())[:MOST_MISSED], now=now)
