"""What wins go on unlocking. A new prize is one more row of `PRIZES`.

An ink or a paper also needs its colours in `static/css/prizes.css`.
"""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from .drawings import DRAWINGS, GALLOWS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Prize(NamedTuple):
    wins_needed: int
    #: The preference that it sets, and the value that it sets it to.
    kind: str
    key: str
    name: "StrOrPromise"


KINDS = {
    "drawing": _("Drawings"),
    "ink": _("Inks and chalks"),
    "paper": _("Papers"),
    "title": _("Titles"),
}


def _drawing(wins_needed: int, key: str) -> Prize:
    return Prize(wins_needed, "drawing", key, DRAWINGS[key].name)


PRIZES = (
    _drawing(0, "rocket"),
    _drawing(0, "balloons"),
    _drawing(0, "flower"),
    _drawing(0, GALLOWS),
    Prize(0, "ink", "", _("Everyday ink")),
    Prize(0, "paper", "", _("Plain paper")),
    Prize(0, "title", "", _("No title")),
    Prize(18, "ink", "plum", _("Plum ink")),
    _drawing(21, "cake"),
    Prize(25, "title", "hunter", _("Letter Hunter")),
    Prize(30, "paper", "squared", _("Squared paper")),
    Prize(35, "ink", "forest", _("Forest ink")),
    _drawing(40, "whale"),
    Prize(46, "paper", "spotty", _("Spotty paper")),
    Prize(53, "title", "detective", _("Word Detective")),
    _drawing(60, "robot"),
    Prize(70, "ink", "ocean", _("Ocean ink")),
    Prize(80, "paper", "candy", _("Candy paper")),
    Prize(90, "title", "tamer", _("Vowel Tamer")),
    _drawing(100, "dragon"),
    Prize(115, "ink", "berry", _("Berry ink")),
    Prize(130, "paper", "bubbles", _("Bubble paper")),
    Prize(150, "title", "wizard", _("Word Wizard")),
    Prize(175, "ink", "toffee", _("Toffee ink")),
    Prize(200, "paper", "quilt", _("Patchwork paper")),
    Prize(230, "title", "captain", _("Captain of the Alphabet")),
    Prize(260, "ink", "lagoon", _("Lagoon ink")),
    Prize(300, "paper", "sunshine", _("Sunshine paper")),
    Prize(350, "title", "champion", _("Puzzle Champion")),
    Prize(400, "paper", "rainbow", _("Rainbow paper")),
    Prize(500, "title", "legend", _("Legend of the Letters")),
)


def prizes_of(kind: str, for_pupil: bool = False) -> list[Prize]:
    """The prizes of one kind, in the order of winning. Only a teacher gives a pupil the gallows."""
    barred = GALLOWS if for_pupil else None
    return [prize for prize in PRIZES if prize.kind == kind and prize.key != barred]


def open_choices(
    kind: str, wins: int, in_use: str, for_pupil: bool = False
) -> list[tuple[str, "StrOrPromise"]]:
    """A form's choices of one kind: what so many wins have opened, and what is in use."""
    found = prizes_of(kind, for_pupil)
    return [
        (each.key, each.name) for each in found if each.wins_needed <= wins or each.key == in_use
    ]
