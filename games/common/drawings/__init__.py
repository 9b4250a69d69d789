"""The drawings, in a 200 by 200 box. `kinds` has how they change, and `table` what they show."""

from .kinds import Drawing, Mark, Scene
from .table import DRAWINGS

__all__ = ["CLASSROOM_DRAWING", "DEFAULT_DRAWING", "DRAWINGS", "Drawing", "Mark", "Scene"]

DEFAULT_DRAWING = "gallows"
#: Schools object to a gallows, so this is the default in rooms and challenges, and for pupils.
CLASSROOM_DRAWING = "rocket"
