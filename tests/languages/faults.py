"""What can be wrong with a translation, short of its meaning."""

import gettext
import re
from collections import Counter
from collections.abc import Iterator

from babel.messages import Catalog, Message

PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[-+0-9.]*[a-z]|%%|%|\{\w*\}")
TAG = re.compile(r"<[^>]*>?")
#: What a user must type or find as it is written.
LITERAL = re.compile(r"(?<![\w<])(?:/[a-z]{2,}|--[a-z-]+)\b|\b[A-Za-z]+_\w{2,}\b(?!\))")


def faults_of(catalogue: Catalog) -> Iterator[str]:
    """A line for each text whose translation is missing, fuzzy or would break its page."""
    form_of = gettext.c2py(catalogue.plural_expr)
    counted = Counter(map(form_of, range(200)))
    numbers_in_form = [counted[place] for place in range(catalogue.num_plurals)]
    for message in catalogue:
        if message.id and (fault := _fault(message, numbers_in_form)):
            yield f"{fault}: {message.id!r}"


def _fault(message: Message, numbers_in_form: list[int]) -> str:
    english = message.id[1] if message.pluralizable else message.id
    forms = message.string if isinstance(message.string, tuple | list) else [message.string]
    if not all(forms) or len(forms) != (len(numbers_in_form) if message.pluralizable else 1):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    for place, form in enumerate(forms):
        # A form for one number alone may say it in a word, as Arabic's dual does.
        may_drop_count = message.pluralizable and numbers_in_form[place] == 1
        if not _same_placeholders(english, form, may_drop_count):
            return "changed placeholder"
        if Counter(TAG.findall(form)) != Counter(TAG.findall(english)):
            return "changed tag"
        if any(literal not in form for literal in LITERAL.findall(english)):
            return "changed command"
        # A template's translation is not escaped, and may stand in an attribute.
        if '"' in TAG.sub("", form) and '"' not in TAG.sub("", english):
            return "straight quotation mark"
    return ""


def _same_placeholders(english: str, form: str, may_drop_count: bool) -> bool:
    wanted, given = PLACEHOLDER.findall(english), PLACEHOLDER.findall(form)
    if _unnamed(wanted) != _unnamed(given) or not set(given) <= set(wanted):
        return False
    return len(set(wanted) - set(given)) <= may_drop_count


def _unnamed(placeholders: list[str]) -> list[str]:
    return [one for one in placeholders if not re.match(r"%\(|\{\w", one)]
