"""The part of a room's page that is the same for all who read one language, in separate pieces.

It is broadcast, so it holds no token, nothing per player, and no letter of a private board.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.models import Room
from games.rooms.formats import format_of
from games.rooms.services.standings import Standing, standings, tally

from .parts import parts_of

#: Up to each number of players, the classes by which the wall lays their lanes out.
SIZES = {
    3: "roomy rows-3",
    5: "roomy rows-5",
    8: "thin rows-8",
    12: "thin rows-12",
    16: "thin split rows-8",
    20: "thin split rows-10",
    24: "thin split rows-12",
    28: "thin split rows-14",
    32: "thin split rows-16",
}
CROWD = "crowd"
#: In a larger room, the wall gives lanes to this many leaders, and one to all together.
LEADERS = 6


@dataclass(frozen=True)
class Listing:
    """A list of seats, kept by the row, so that one changed row is one row sent."""

    id: str
    classes: str
    rows: dict[int, SafeString]

    @property
    def html(self) -> SafeString:
        rows = "".join(self.rows.values())
        return mark_safe(f'<ol id="{self.id}" class="roster {self.classes}">{rows}</ol>')

    def since(self, old: "Listing | None") -> list[SafeString]:
        if old and (old.classes, list(old.rows)) == (self.classes, list(self.rows)):
            return [html for seat, html in self.rows.items() if old.rows[seat] != html]
        return [self.html]


@dataclass(frozen=True)
class Scoreboard:
    stage: str
    standings: list[Standing]
    summary: SafeString
    top: Listing
    roster: Listing

    def since(self, old: "Scoreboard | None" = None) -> dict[str, Any]:
        """The message that brings a page from the `old` scoreboard, or from any, to this one."""
        changed = [] if old and old.summary == self.summary else [self.summary]
        changed += self.top.since(old.top if old else None)
        changed += self.roster.since(old.roster if old else None)
        return {"stage": self.stage, "parts": changed}


# The interface's language is an argument of these two so that each has its place in the cache.


@lru_cache(maxsize=4096)
def _row(template: str, spoken: str, standing: Standing, prefix: str, scored: bool) -> SafeString:
    context = {"row": standing, "prefix": prefix, "scored": scored}
    return mark_safe(" ".join(render_to_string(template, context).split()))


@lru_cache(maxsize=256)
def _summary(template: str, spoken: str, **context: Hashable) -> SafeString:
    return mark_safe(render_to_string(template, context).strip())


def scoreboard_of(room: Room, ranked: list[Standing] | None = None) -> Scoreboard:
    """Pass `ranked` if the standings are known already."""
    ranked, templates, current = ranked or standings(room), parts_of(room.kind), room.round
    scored, has_ties = any(row.points for row in ranked), any(row.tie_break for row in ranked)
    has_lanes = current is not None and not format_of(room).shares_board
    racing = has_lanes and current is not None and current.playing
    spoken = get_language()
    summary = _summary(
        templates["summary"],
        spoken,
        count=len(ranked),
        done=sum(row.status in ("won", "lost") for row in ranked) if racing else 0,
        votes=tuple(tally(room)) if any(row.voted for row in ranked) else (),
        language=room.language,
        has_ties=has_ties,
    )

    def rows(shown: list[Standing], prefix: str) -> dict[int, SafeString]:
        return {row.seat: _row(templates["row"], spoken, row, prefix, scored) for row in shown}

    size = next((name for most, name in SIZES.items() if len(ranked) <= most), CROWD)
    leaders = []
    if has_lanes and size == CROWD:
        leaders = _front_runners(ranked) if racing else ranked[:LEADERS]
    # These say what a row must have room for.
    state = ("racing" if racing else "at-rest") + (" tied" if has_ties else "")
    top = Listing("top", f"leaders thin {state}", rows(leaders, "top"))
    roster = Listing("roster", f"{size} {state}", rows(ranked, "seat"))
    return Scoreboard(room.stage, ranked, summary, top, roster)


def _front_runners(ranked: list[Standing]) -> list[Standing]:
    """The furthest on. Those who are done give up half the lanes to those who still race."""
    furthest = sorted(ranked, key=lambda row: (-row.percent_open, row.misses))
    racing = [row for row in furthest if row.status == "in_progress"][: LEADERS // 2]
    others = [row for row in furthest[: 2 * LEADERS] if row not in racing]
    return sorted(racing + others[: LEADERS - len(racing)], key=furthest.index)
