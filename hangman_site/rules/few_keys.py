"""Which keys stay on a smaller keyboard: a young reader's, or one with a head start."""

from random import Random

from .alphabets import DEFAULT_LANGUAGE, get_alphabet
from .text import split_cells

#: A short word has this many keys in all, so their number says nothing about it.
KEYS = 12
LEAST_OTHERS = 4


def wrong_keys(text: str, language: str, *, random: Random) -> list[str]:
    """The keys that are not in the text, shuffled."""
    own = {cell.key for cell in split_cells(text, language)}
    wrong = [key for key in get_alphabet(language).keys if key not in own]
    random.shuffle(wrong)
    return wrong


def few_keys(text: str, language: str = DEFAULT_LANGUAGE, *, random: Random) -> list[str]:
    """The keys of the text and a few others, in the alphabet's order.

    Up to half of the others are vowels, since those are what a beginner gets wrong.

    >>> keys = few_keys("said", random=Random(1))
    >>> len(keys), set("SAID" + "EOU") < set(keys)
    (12, True)
    """
    alphabet = get_alphabet(language)
    spare = wrong_keys(text, language, random=random)
    own = set(alphabet.keys) - set(spare)
    count = max(LEAST_OTHERS, KEYS - len(own))
    vowels = [key for key in spare if key in alphabet.vowels][: count // 2]
    consonants = [key for key in spare if key not in alphabet.vowels][: count - len(vowels)]
    return [key for key in alphabet.keys if key in own or key in vowels or key in consonants]
