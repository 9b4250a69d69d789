"""The shipped collections' names and descriptions, in the reader's language.

The database has them in English. Whatever a curator has written there shows as written.
"""

import unicodedata
from functools import cache

from django.utils.translation import override, pgettext, pgettext_lazy

#: By the collection's key. A test holds both tables to the fixture.
NAMES = {
    "everyday": pgettext_lazy("collection", "Everyday life"),
    "animals": pgettext_lazy("collection", "Animals"),
    "space": pgettext_lazy("collection", "Space"),
    "food": pgettext_lazy("collection", "Food"),
    "nature": pgettext_lazy("collection", "Nature"),
    "body": pgettext_lazy("collection", "The human body"),
    "world": pgettext_lazy("collection", "Around the world"),
    "inventions": pgettext_lazy("collection", "Inventions"),
    "play": pgettext_lazy("collection", "Sports, games and music"),
    "proverbs": pgettext_lazy("collection", "Proverbs"),
    "discoveries": pgettext_lazy("collection", "Surprising science"),
    "history": pgettext_lazy("collection", "History"),
    "wordplay": pgettext_lazy("collection", "Wordplay"),
    "creatures": pgettext_lazy("collection", "Creatures"),
    "plants": pgettext_lazy("collection", "Plants and gardens"),
    "kitchen": pgettext_lazy("collection", "Kitchen and table"),
    "home": pgettext_lazy("collection", "Around the house"),
    "clothes": pgettext_lazy("collection", "Clothes"),
    "health": pgettext_lazy("collection", "Body and health"),
    "school": pgettext_lazy("collection", "School and books"),
    "jobs": pgettext_lazy("collection", "Jobs and people"),
    "travel": pgettext_lazy("collection", "Travel and transport"),
    "sport": pgettext_lazy("collection", "Sports and hobbies"),
    "music": pgettext_lazy("collection", "Music and art"),
    "feelings": pgettext_lazy("collection", "Feelings and character"),
    "weather": pgettext_lazy("collection", "Weather and sky"),
    "land": pgettext_lazy("collection", "Land and sea"),
    "places": pgettext_lazy("collection", "Places on the map"),
    "science": pgettext_lazy("collection", "Science and numbers"),
    "tools": pgettext_lazy("collection", "Tools and buildings"),
    "dinosaurs": pgettext_lazy("collection", "Dinosaurs and fossils"),
    "myths": pgettext_lazy("collection", "Myths and magic"),
    "pirates": pgettext_lazy("collection", "Pirates and castles"),
    "three-letters": pgettext_lazy("collection", "First words: three letters"),
    "first-words": pgettext_lazy("collection", "First words: a bit longer"),
}
DESCRIPTIONS = {
    "everyday": pgettext_lazy(
        "collection", "Lost socks, school mornings and other small adventures."
    ),
    "animals": pgettext_lazy(
        "collection", "Meet the furry, the feathered and the downright strange."
    ),
    "space": pgettext_lazy("collection", "Blast off for planets, comets and faraway stars."),
    "food": pgettext_lazy("collection", "Tasty facts and kitchen wisdom, served fresh."),
    "nature": pgettext_lazy("collection", "Wild weather, mighty trees and the restless Earth."),
    "body": pgettext_lazy("collection", "Surprising things going on from your head to your toes."),
    "world": pgettext_lazy("collection", "Pack your bags for famous places and faraway wonders."),
    "inventions": pgettext_lazy(
        "collection", "Bright ideas and lucky accidents that changed the world."
    ),
    "play": pgettext_lazy("collection", "Kick off, roll the dice and strike up the band."),
    "proverbs": pgettext_lazy("collection", "Old sayings that still ring true."),
    "discoveries": pgettext_lazy("collection", "Unlikely, but true: from wombats to pulsars."),
    "history": pgettext_lazy("collection", "Emperors, blunders and the bits that school left out."),
    "wordplay": pgettext_lazy("collection", "Anagrams, puns and the past lives of words."),
}


@cache
def _in_english() -> set[str]:
    with override(None):
        return {str(words) for words in (*NAMES.values(), *DESCRIPTIONS.values())}


def translated(written: str) -> str:
    """A shipped name or description in the active language, and any other text as it is."""
    return pgettext("collection", written) if written in _in_english() else written


def shown(key: str, written: str) -> str:
    """The name or description of the collection with this key. Only a shipped one is translated."""
    return translated(written) if key in NAMES else written


def alphabetical(name: str) -> str:
    """A key that sorts names as a dictionary does, whatever their case and accents."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
