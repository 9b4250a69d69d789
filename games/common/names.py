"""Players' names, and the codes that people read off a wall."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable
from itertools import count, product
from random import Random

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.models import CODE_CHARACTERS, MAX_NAME_LENGTH, defaults
from hangman_site.rules import clean

CODE_LENGTH = 6

# Fillers, the empty Braille cell and variation selectors: printable by Unicode, blank to the eye.
_INVISIBLE = re.compile("[\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")


def new_code(random: Random, length: int = CODE_LENGTH) -> str:
    """A code with no look-alike characters."""
    return "".join(random.choices(CODE_CHARACTERS, k=length))


def read_code(typed: str) -> str:
    """A code as it is stored, whatever case, spaces and dashes it was typed with."""
    return "".join(c for c in unicodedata.normalize("NFKC", typed[:40]) if c.isalnum()).upper()


def name_key(name: str) -> str:
    """What two names that read alike have in common."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(
        "".join(c for c in folded if c.isprintable() and not _INVISIBLE.match(c)).split()
    )


def check_name(typed: str, most: int = MAX_NAME_LENGTH) -> str:
    """The name as it is stored.

    One that is empty, too long or unprintable is a `ValidationError`.
    """
    name = clean(typed)
    if all(unicodedata.category(char)[0] in "MZ" for char in name_key(name)):
        raise ValidationError(_("Type a name."))
    if len(name) > most:
        raise ValidationError(_("A name has at most %d characters.") % most)
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise ValidationError(_("That name has a character that cannot be shown."))
    return name


def numbered(names: Iterable[str]) -> list[str]:
    """The names in their order, with a number after each repeat: Anna, Anna (2)."""
    labels, seen = [], Counter[str]()
    for name in names:
        seen[name] += 1
        labels.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return labels


def unlike(name: str, taken: Container[str], most: int, pattern: str = "{name} {number}") -> str:
    """The name or, if its key is taken, the name with the first free number, in `most` letters."""
    numbers, found = count(2), name
    while name_key(found) in taken:
        number = next(numbers)
        room = most - len(pattern.format(name="", number=number))
        found = pattern.format(name=name[:room].rstrip(), number=number)
    return found


def friendly_name(taken: Container[str], random: Random) -> str:
    """A name like "Brave Otter" whose key is not taken. There are more of them than seats."""
    pairs = product(defaults.words_of(defaults.TRAITS), defaults.words_of(defaults.ANIMALS))
    names = (defaults.FRIENDLY % {"trait": trait, "animal": animal} for trait, animal in pairs)
    return random.choice([name for name in names if name_key(name) not in taken])
