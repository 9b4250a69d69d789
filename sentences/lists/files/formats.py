"""From a cell's value and its number format to what the sheet shows."""

import re
from contextlib import suppress
from functools import lru_cache
from locale import windows_locale

from django.utils import translation
from xlfmt import format_value

#: Each cell's format is parsed anew, and real ones are shorter than this.
MAX_FORMAT = 80
_SHORT_MONTH = re.compile("(Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?![a-z])")


@lru_cache(maxsize=1024)
def shown(number: float, code: str, is_1904: bool, language: str) -> str:
    """The number as `code` formats it, with months and days in the code's language or this one."""
    text = f"{number:.15g}"
    if code.lower() != "general" and len(code) <= MAX_FORMAT:
        # xlfmt would turn the bare dots of "dd.mm.yyyy" into slashes.
        code = re.sub(r'(?i)("[^"]*")|(?<=[dmy])\.', lambda found: found[1] or r"\.", code)
        with suppress(ValueError, ArithmeticError):  # Such as a date after the year 9999.
            text = " ".join(format_value(number, code, is_1904).split())
    if not re.search("(?i)mmm|ddd", code):
        return text
    if named := re.search(r"\[\$-(?i:([0-9a-f]+))\]", code):
        language = windows_locale.get(int(named[1], 16) % 2**16, language)[:2]
    with translation.override(language):  # Django's catalogues have "January", "Mon" and "jan".
        text = _SHORT_MONTH.sub(lambda name: translation.gettext(name[0].lower()).title(), text)
        return re.sub("[A-Z][a-z]+", lambda name: translation.gettext(name[0]), text)
