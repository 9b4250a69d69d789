"""The drawings, as strokes in a 200 by 200 box. A new drawing is one more row of `DRAWINGS`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Stroke(NamedTuple):
    path: str
    #: How much of it is drawn, from 0 to 100.
    percent: int
    #: Whether the latest miss drew it.
    latest: bool


@dataclass(frozen=True)
class Drawing:
    name: "StrOrPromise"
    #: Drawn from the start.
    scenery: str
    #: SVG paths, in the order of drawing.
    strokes: tuple[str, ...]

    def after(self, misses: int, limit: int) -> list[Stroke]:
        """The strokes after so many misses. Each miss adds ink, and the last completes it."""
        before, now = self._ink(misses - 1, limit), self._ink(misses, limit)

        def share(ink: int, place: int) -> int:
            return max(0, min(100, ink - 100 * place))

        return [
            Stroke(path, share(now, place), share(now, place) > share(before, place))
            for place, path in enumerate(self.strokes)
        ]

    def _ink(self, misses: int, limit: int) -> int:
        """In hundredths of a stroke: whole strokes, unless there are more misses than strokes."""
        count = len(self.strokes)
        if limit > count:
            return 100 * count * misses // limit
        return 100 * ((2 * count * misses + limit) // (2 * limit))


_GROUND = "M8 187q30-3 60-1t62 0 62 0M160 186l-3-9m7 9 1-12m4 12 4-8"

DRAWINGS = {
    "gallows": Drawing(
        _("Gallows"),
        _GROUND + "M170 24a11 11 0 1 0 14 14 12 12 0 0 1-14-14",
        (
            "M24 185q12-12 24-24 12 11 24 24",
            "M48 185q-3-84 1-168",
            "M38 21q46-4 96-1",
            "M48 54q17-18 35-34",
            "M124 20q1 12 0 25",
            "M125 45c-24-1-24 34-1 34s23-34-3-34",
            "M124 79q2 24 0 48",
            "M124 90q-13 8-22 22",
            "M125 90q13 8 22 22",
            "M124 127q-11 14-17 32",
            "M124 127q11 14 17 32",
            "M118 58v2m12-2v2m-12 10q6-5 12 0",
        ),
    ),
    "rocket": Drawing(
        _("Rocket"),
        _GROUND + "M30 34v12m-6-6h12M168 62v10m-5-5h10M44 92v6m-3-3h6M156 22v6m-3-3h6",
        (
            "M84 38q6-17 16-28 10 11 16 28-16 7-32 0",
            "M101 55c-17-1-17 25-1 25s16-25-2-25",
            "M76 96q-22 14-19 44 10-11 23-13",
            "M124 96q22 14 19 44-10-11-23-13",
            "M80 128q20 5 40 0",
            "M84 38q-14 42-4 90",
            "M116 38q14 42 4 90",
            "M100 100q1 14 0 30",
            "M89 131l-3 10q14 3 28 0l-3-10",
            "M88 146q-2 18 12 34 14-16 12-34M97 148q0 9 3 14 3-5 3-14",
            "M82 180c-2-16-22-16-25-5-10-8-25 0-20 10",
            "M118 180c2-16 22-16 25-5 6-4 12 2 9 10",
        ),
    ),
}
DEFAULT_DRAWING = "gallows"
#: Schools object to a gallows, so this is the default in rooms and challenges.
CLASSROOM_DRAWING = "rocket"

#: What takes any drawing's place when the game is won.
CHEER = Drawing(
    _("A cheering figure"),
    _GROUND,
    (
        "M101 50c-26-1-26 37-1 37s25-37-3-37",
        "M93 63v2m14-2v2m-16 7q9 10 18 0",
        "M100 87q2 23 0 46",
        "M100 102q-22-4-34-30m34 30q22-4 34-30",
        "M100 133q-16 8-16 24l-14 10m30-34q16 8 20 22l-4 18",
        "M42 30l4 10 11 1-8 7 2 11-9-6-10 6 3-11-8-7 11-1z",
        "M160 26l3 8 9 1-7 6 2 8-7-4-8 4 2-8-6-6 9-1z",
        "M100 32V18M80 36l-6-11m46 11 6-11M36 104l-11 3m139-3 11 3M44 134l-8 8m120-8 8 8",
    ),
)
