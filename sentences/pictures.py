"""The pictures that a collection can have. Each is drawn in `static/collections.svg`."""

from typing import Any

from django.utils.translation import gettext_lazy as _

DEFAULT_PICTURE = "notebook"
#: But for the default, each has the slug of the shipped collection that it was drawn for.
PICTURES = {
    "notebook": _("Notebook"),
    "everyday": _("Sock"),
    "animals": _("Cat"),
    "space": _("Planet"),
    "food": _("Apple"),
    "nature": _("Tree"),
    "body": _("Hand"),
    "world": _("Globe"),
    "inventions": _("Light bulb"),
    "play": _("Dice"),
    "proverbs": _("Owl"),
    "discoveries": _("Magnifying glass"),
    "history": _("Temple"),
    "wordplay": _("Speech bubble"),
    "creatures": _("Snail"),
    "plants": _("Flower"),
    "kitchen": _("Teapot"),
    "home": _("House"),
    "clothes": _("T-shirt"),
    "health": _("Heart"),
    "school": _("Book"),
    "jobs": _("Builder"),
    "travel": _("Bus"),
    "sport": _("Ball"),
    # Translators: Of music.
    "music": _("Notes"),
    "feelings": _("Smile"),
    "weather": _("Sun and cloud"),
    "land": _("Mountains"),
    "places": _("Map"),
    "science": _("Flask"),
    "tools": _("Hammer"),
    "dinosaurs": _("Dinosaur"),
    "myths": _("Wizard’s hat"),
    "pirates": _("Ship"),
    "three-letters": _("Building blocks"),
    "first-words": _("Duck"),
}


def picture_choices() -> list[tuple[str, Any]]:
    """The pictures by name. It is a callable, so that a new one needs no migration."""
    return sorted(PICTURES.items(), key=lambda choice: str(choice[1]))


def picture_for(slug: str, chosen: str = "") -> str:
    """A collection's picture: the chosen one, or the one drawn for its slug, or the default."""
    return next(name for name in (chosen, slug, DEFAULT_PICTURE) if name in PICTURES)
