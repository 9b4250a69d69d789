"""The animals that stand for the seats of a room. `templates/rooms/avatars.html` draws them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

#: In the order in which they are handed out, so that neighbours differ in colour.
AVATARS: Mapping[str, Any] = {
    "fox": _("Fox"),
    "frog": _("Frog"),
    "owl": _("Owl"),
    "whale": _("Whale"),
    "pig": _("Pig"),
    "lion": _("Lion"),
    "octopus": _("Octopus"),
    "panda": _("Panda"),
    "chick": _("Chick"),
    "cat": _("Cat"),
    "rabbit": _("Rabbit"),
    "penguin": _("Penguin"),
}


def free_avatar(taken: Iterable[str]) -> str:
    """The first avatar that nobody has or, in a large room, that the fewest have."""
    uses = Counter(taken)
    return min(AVATARS, key=lambda avatar: uses[avatar])
