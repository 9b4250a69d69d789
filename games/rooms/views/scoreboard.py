"""The part of a room's page that is the same for everyone in it, in pieces that can be sent alone.

It is broadcast, so it holds no token, nothing per player, and no letter of a private board.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.models import Room
from games.rooms.formats import format_of
from games.rooms.services.standings import Standing, standings, tally

from .parts import parts_of

TOP = 5


@dataclass(frozen=True)
class Scoreboard:
    stage: str
    standings: list[Standing]
    #: HTML elements by id. The roster is apart, so that one changed row is one row sent.
    parts: dict[str, SafeString]
    rows: dict[int, SafeString]

    @property
    def roster(self) -> SafeString:
        return mark_safe(f'<ol id="roster" class="roster">{"".join(self.rows.values())}</ol>')

    def since(self, old: "Scoreboard | None" = None) -> dict[str, Any]:
        """The message that brings a page from the `old` scoreboard, or from any, to this one."""
        changed = [html for name, html in self.parts.items() if not old or old.parts[name] != html]
        if old and list(old.rows) == list(self.rows):
            changed += [html for seat, html in self.rows.items() if old.rows[seat] != html]
        else:
            changed.append(self.roster)
        return {"stage": self.stage, "parts": changed}


@lru_cache(maxsize=4096)
def _row(template: str, standing: Standing, prefix: str, scored: bool) -> SafeString:
    context = {"row": standing, "prefix": prefix, "scored": scored}
    return mark_safe(" ".join(render_to_string(template, context).split()))


@lru_cache(maxsize=256)
def _summary(
    template: str, count: int, done: int, votes: tuple[tuple[str, int], ...], language: str
) -> SafeString:
    context = {"count": count, "done": done, "votes": votes, "language": language}
    return mark_safe(render_to_string(template, context).strip())


def scoreboard_of(room: Room) -> Scoreboard:
    ranked, templates = standings(room), parts_of(room.kind)
    scored = any(row.points for row in ranked)
    racing = room.round is not None and room.round.playing and not format_of(room).shares_board
    leaders = sorted(ranked, key=_progress) if racing else ranked
    votes = tally(room) if any(row.voted for row in ranked) else []
    done = sum(row.status in ("won", "lost") for row in ranked) if racing else 0
    top = "".join(_row(templates["row"], row, "top", scored) for row in leaders[:TOP])
    parts = {
        "summary": _summary(templates["summary"], len(ranked), done, tuple(votes), room.language),
        "top": mark_safe(f'<ol id="top" class="roster">{top}</ol>'),
    }
    rows = {row.seat: _row(templates["row"], row, "seat", scored) for row in ranked}
    return Scoreboard(room.stage, ranked, parts, rows)


def _progress(row: Standing) -> tuple[int, int]:
    return -row.percent_open, row.misses
