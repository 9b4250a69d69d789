"""The admin's search, in any case.

The databases' own is not that: SQLite knows the case of A to Z alone, and to PostgreSQL, İ and ı
are no forms of i.
"""

import re
from collections.abc import Iterable

from django.db.models import Q

from hangman_site.rules import ALPHABETS, MAX_LENGTH, clean, fingerprint

#: The letters whose cases are no simple pair.
FAMILIES = ["iIıİ", "σςΣ", "ßẞ"]


def in_any_case(term: str, fields: Iterable[str]) -> Q:
    """Matches the rows that have each word of `term` in one of these fields."""
    found = Q()
    for word in clean(term[:MAX_LENGTH]).split():
        pattern = "".join(map(_any_case_of, word))
        found &= Q(*((f"{field}__regex", pattern) for field in fields), _connector=Q.OR)
    return found


def by_letters(term: str) -> Q:
    """Matches the sentences that have the letters of `term`, whatever the punctuation."""
    letters = {fingerprint(term[:MAX_LENGTH], language) for language in ALPHABETS}
    return Q(*(("fingerprint__contains", some) for some in letters if some), _connector=Q.OR)


def _any_case_of(character: str) -> str:
    pair = [form for form in (character.lower(), character.upper()) if len(form) == 1]
    forms = next((family for family in FAMILIES if character in family), "".join(pair))
    return f"[{re.escape(character + forms)}]"
