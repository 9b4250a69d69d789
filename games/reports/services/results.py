"""Who got what, for a challenge or a room. Only those who keep it may ask."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.challenges.services import challenges
from games.common.errors import Refused
from games.models import MAX_TITLE_LENGTH, Challenge, Game, Player, Room, Round
from games.rooms.formats import format_of
from hangman_site.rules import Action, Status, resembles

MOST_MISSED = 20


@dataclass(eq=False)
class Column:
    """One entry, over all players."""

    text: str
    clue: str
    first: list[Game] = field(default_factory=list)
    practice: list[Game] = field(default_factory=list)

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
        """The commonest three, counted once for each game."""
        typed = Counter(
            text for game in self.first + self.practice for text in sorted(_misspelt(game))
        )
        return typed.most_common(3)


class Cell(NamedTuple):
    first: Game | None
    practice: list[Game]

    @property
    def practice_won(self) -> int:
        return _wins(self.practice)


class Row(NamedTuple):
    name: str
    cells: list[Cell]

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


def _wins(games: list[Game]) -> int:
    return sum(game.status == Status.WON for game in games)


def _misspelt(game: Game) -> set[str]:
    # A win's last move is no mistake, however it was typed.
    moves = game.moves[:-1] if game.status == Status.WON else game.moves
    wrong = [
        typed
        for action, typed in moves
        if action == Action.SOLVE and resembles(typed, game.text, game.language)
    ]
    return {typed.lower() for typed in wrong + (game.spellings or []) if not game.is_spelt(typed)}


def _assemble(
    title: str,
    language: str,
    columns: dict[Hashable, Column],
    names: dict[int | None, str],
    played: list[tuple[int | None, Hashable, Game]],
) -> Report:
    """`played` is (player, column, game), oldest first.

    A player's later games of an entry are practice.
    """
    cells: dict[tuple[int | None, Column], Cell] = {}
    for who, key, game in played:
        if column := columns.get(key):
            cell = cells.setdefault((who, column), Cell(game, []))
            if cell.first is game:
                column.first.append(game)
            else:
                column.practice.append(game)
                cell.practice.append(game)
    ordered = sorted(columns.values(), key=lambda column: column.hardness, reverse=True)
    rows, namesakes = [], Counter[str]()
    for who, name in sorted(names.items(), key=lambda item: item[1].casefold()):
        name = name or _("A deleted player")
        namesakes[name] += 1
        label = name if namesakes[name] == 1 else f"{name} ({namesakes[name]})"
        rows.append(Row(label, [cells.get((who, column), Cell(None, [])) for column in ordered]))
    return Report(title, language, ordered, rows)


def of_challenge(challenge: Challenge) -> Report:
    """Every attempt by every entry that the challenge has now."""
    games = Game.objects.finished().filter(attempt__challenge=challenge).order_by("pk")
    return _assemble(
        challenge.title,
        challenge.language,
        {entry.pk: Column(entry.text, entry.clue) for entry in challenge.entries.all()},
        dict(challenge.attempts.order_by("pk").values_list("pk", "name")),
        [(game.attempt_id, game.entry_id, game) for game in games],
    )


def of_room(room: Room) -> Report:
    """The rounds that have ended. A shared board is one row, and an untouched board is no try."""
    rounds = room.rounds.filter(state=Round.State.ENDED).exclude(text="").order_by("pk")
    games = Game.objects.filter(round__in=rounds).order_by("pk")
    names: dict[int | None, str] = {None: _("Everyone")}
    if not format_of(room).shares_board:
        names = dict(room.seats.taken().values_list("pk", "name"))
    return _assemble(
        _("Room %s") % room.code,
        room.language,
        {text: Column(text, clue) for text, clue in rounds.values_list("text", "clue")},
        names,
        [
            (g.seat_id, g.text, g)
            for g in games
            if g.seat_id in names and g.moves != [[Action.STOP, ""]]
        ],
    )


def table(report: Report) -> Iterator[list[str]]:
    """For a spreadsheet: a heading, then a row for each game."""
    yield [
        _("Player"),
        _("Entry"),
        _("Clue"),
        _("Try"),
        _("Result"),
        _("Misses"),
        _("Typed from memory"),
    ]
    for row in report.rows:
        for column, cell in zip(report.columns, row.cells, strict=True):
            for game in [cell.first, *cell.practice] if cell.first else []:
                kind = _("first") if game is cell.first else _("practice")
                typed = " / ".join(game.spellings or [])
                yield [
                    row.name,
                    column.text,
                    column.clue,
                    kind,
                    _("not finished") if game.was_stopped else game.get_status_display(),
                    str(game.misses),
                    typed,
                ]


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
    entries = [(c.text, c.clue) for c in missed if c.first[0].language == model.language]
    title = (_("Most missed: %s") % report.title)[:MAX_TITLE_LENGTH]
    return challenges.like(model, creator, title, entries[:MOST_MISSED], now=now)
