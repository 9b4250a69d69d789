"""The two kinds of drawing: a gallows that misses build, and a scene that misses take from."""

from dataclasses import dataclass
from itertools import cycle
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Point = tuple[int, int]


class Mark(NamedTuple):
    """One SVG path."""

    path: str
    #: `scenery`, `guide` or `stroke`; then perhaps a crayon's colour, or `latest`.
    classes: str = "stroke"
    #: How much of its line is drawn, if a style sheet may draw it in.
    percent: int | None = None
    transform: str = ""


def crayon(colour: str, path: str) -> Mark:
    """A shape that is coloured in."""
    return Mark(path, f"stroke {colour}")


def shares(count: int, misses: int, limit: int) -> list[int]:
    """How many hundredths of each of `count` parts the misses have used, the first part first.

    Each miss uses some, and the last the rest. Parts go whole, unless misses outnumber them.
    """
    if limit > count:
        used = 100 * count * misses // limit
    else:
        used = 100 * ((2 * count * misses + limit) // (2 * limit))
    return [max(0, min(100, used - 100 * place)) for place in range(count)]


@dataclass(frozen=True)
class Gallows:
    name: "StrOrPromise"
    scenery: str
    #: In the order of drawing.
    strokes: tuple[str, ...]
    #: What takes its place when the game is won.
    cheer: tuple[Mark, ...]

    def after(self, misses: int, limit: int) -> list[Mark]:
        """The picture after so many misses. Each adds ink, and the last completes it."""
        count = len(self.strokes)
        before, now = shares(count, misses - 1, limit), shares(count, misses, limit)
        strokes = list(zip(self.strokes, before, now, strict=True))
        return [
            Mark(self.scenery, "scenery"),
            Mark("".join(path for path, _, share in strokes if share < 100), "guide"),
            *(
                Mark(path, "stroke latest" if share > earlier else "stroke", share)
                for path, earlier, share in strokes
                if share
            ),
        ]

    def won(self) -> list[Mark]:
        """The picture of a win."""
        return [mark._replace(percent=100) for mark in self.cheer]

    def sample(self) -> list[Mark]:
        """The picture that stands for it outside a game."""
        return self.after(5, 7)


# These paths are relative, so that they can begin at any point.
SMILE = "m-7-4v2m14-2v2m-13 7q6 6 12 0"
OH = "m-7-5v3m14-3v3m-7 7c-5 0-5 7 0 7s5-7 0-7"
SHRUG = "m-11-3q3 3 7 0m8 0q4 3 7 0m-16 10q6 3 11-2"
LAUGH = "m-11-2q3-6 7 0m8 0q4-6 7 0m-19 6c1 13 15 13 16 0z"
PUFF = "m0-6v-7m6 10 7-3m-9 11 4 6m-12-6-4 6m2-14-7-3"


def at(point: Point, path: str) -> str:
    return f"M{point[0]} {point[1]}{path}"


@dataclass(frozen=True)
class Scene:
    """A hero with some treats. Each miss takes from them, and a win brings all back, and more."""

    name: "StrOrPromise"
    scenery: str
    hero: tuple[Mark, ...]
    face: Point
    #: One treat, as a relative path from its middle.
    treat: str
    colours: tuple[str, ...]
    #: Where the treats are, in the order of their going.
    spots: tuple[Point, ...]
    #: What a loss adds.
    shrug: str
    #: What a win puts behind the hero, in place of the scenery.
    party: tuple[Mark, ...]
    #: What a win gives the hero, and the transform that moves them both.
    gifts: tuple[Mark, ...] = ()
    leap: str = ""
    #: Where the treats' strings meet, if they have strings.
    hand: Point | None = None

    def after(self, misses: int, limit: int) -> list[Mark]:
        """The picture after so many misses. A puff shows what the latest one took."""
        count = len(self.spots)
        before, now = shares(count, misses - 1, limit), shares(count, misses, limit)
        taken = [spot for spot, a, b in zip(self.spots, before, now, strict=True) if a < b]
        marks = [Mark(self.scenery, "scenery"), *self._treats(now), *self.hero]
        if misses >= limit:
            return [*marks, Mark(at(self.face, SHRUG)), Mark(self.shrug, "stroke latest", 100)]
        face = Mark(at(self.face, OH if misses and misses == limit - 1 else SMILE))
        puff = Mark("".join(at(spot, PUFF) for spot in taken), "stroke latest", 100)
        # A page is edited in place, and would not draw a puff again that kept its place.
        return [*marks, face, puff] if misses % 2 else [*marks, puff, face]

    def won(self) -> list[Mark]:
        """The picture of a win."""
        hero = [*self.gifts, *self.hero, Mark(at(self.face, LAUGH))]
        marks = [
            *self.party,
            *self._treats([0] * len(self.spots)),
            *(mark._replace(transform=self.leap) for mark in hero),
        ]
        return [mark._replace(percent=100) for mark in marks]

    def sample(self) -> list[Mark]:
        """The picture that stands for it outside a game."""
        return self.after(0, 1)

    def _treats(self, taken: list[int]) -> list[Mark]:
        """Whole treats share a path for each colour. One that is partly taken has shrunk."""
        whole = dict.fromkeys(self.colours, "")
        strings, shrunk = "", []
        for (x, y), share, colour in zip(self.spots, taken, cycle(self.colours)):
            if self.hand and share < 100:
                strings += at(self.hand, f"L{x} {y}")
            if share == 0:
                whole[colour] += at((x, y), self.treat)
            elif share < 100:
                size = f"translate({x} {y})scale({1 - share / 125:.2f})"
                shrunk.append(crayon(colour, at((0, 0), self.treat))._replace(transform=size))
        return [Mark(strings, "scenery"), *(crayon(*pair) for pair in whole.items()), *shrunk]


Drawing = Gallows | Scene
