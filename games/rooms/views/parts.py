"""The templates that a room's page is made of. A format may have its own of each."""

from functools import cache

from django.template.loader import select_template

from games.rooms.formats import FORMATS

PARTS = ("room", "stage", "headline", "desk", "board", "summary", "row")


@cache
def parts_of(kind: str) -> dict[str, str]:
    """The name of each part's template, for this kind of room."""
    folders = [*(f"rooms/{folder}" for folder in FORMATS[kind].templates), "rooms"]
    return {
        part: str(select_template([f"{at}/{part}.html" for at in folders]).origin.template_name)
        for part in PARTS
    }
