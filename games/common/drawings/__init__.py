"""The drawings, in a 200 by 200 box. `kinds` has how they change, and `table` what they show."""

from .kinds import Drawing, Mark, Scene
from .table import DRAWINGS

__all__ = [
    "CLASSROOM_DRAWING",
    "DEFAULT_DRAWING",
    "DRAWINGS",
    "GALLOWS",
    "Drawing",
    "Mark",
    "Scene",
]

GALLOWS = "gallows"
DEFAULT_DRAWING = GALLOWS
#: Schools object to a gallows, so this is the default in rooms and challenges, and for pupils.
CLASSROOM_DRAWING = "rocket"
