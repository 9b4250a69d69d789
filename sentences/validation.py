"""The one check of what the library holds, so that the site and the admin say the same."""

from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from hangman_site.rules import Refusal, check_text, clean

from .excerpts import excerpt
from .models import MAX_CLUE_LENGTH, Collection, Sentence

MAX_COLLECTION_NAME_LENGTH = Collection._meta.get_field("name").max_length or 0


def duplicate_error() -> ValidationError:
    # It never quotes the stored entry, which may be someone's puzzle.
    return ValidationError(
        gettext("That is a duplicate: the library has this sentence already."), code="duplicate"
    )


def validate_text(text: str, language: str, *, allow_short_words: bool = False) -> None:
    """Raise the rules' refusal of a text, if they have one, as a `ValidationError`."""
    try:
        check_text(text, language, allow_short_words=allow_short_words)
    except Refusal as refusal:
        raise ValidationError(refusal.explain(gettext), code=refusal.code) from None


def has_short_word(text: str, language: str) -> bool:
    """Whether a short word is what the rules have against this text."""
    try:
        check_text(text, language)
    except Refusal as refusal:
        return refusal.code == "short_word"
    return False


def fits_when_stored(limit: int) -> Callable[[str], None]:
    """A validator to go with `max_length`, which counts before `clean` has made a text longer."""

    def validate(typed: str) -> None:
        if len(typed) <= limit < len(clean(typed)):
            message = gettext(
                "That is too long: with joined letters such as ﬁ written out, it has %(length)d "
                "characters, and the limit is %(limit)d."
            )
            params = {"length": len(clean(typed)), "limit": limit}
            raise ValidationError(message, code="too_long", params=params)

    return validate


def validate_sentence(
    text: str, language: str, *, allow_short_words: bool = False, own_pk: int | None = None
) -> None:
    """As `validate_text`, and refuse a duplicate of any library entry but `own_pk`."""
    validate_text(text, language, allow_short_words=allow_short_words)
    if any(
        pk != own_pk for pk in Sentence.objects.same_as(text, language).values_list("pk", flat=True)
    ):
        raise duplicate_error()


def check_clue(clue: str) -> None:
    """Raise a `Refusal` unless a sentence can have this clue."""
    if len(clue) > MAX_CLUE_LENGTH:
        message = gettext("The clue is too long: the limit is %(limit)d characters.")
        raise Refusal("long_clue", message, limit=MAX_CLUE_LENGTH)
    if "\ufffd" in clue or (not clue.isprintable() and "\ufffd" in excerpt(clue, MAX_CLUE_LENGTH)):
        raise Refusal("unprintable", gettext("The clue holds a character that cannot be shown."))


def check_collection_name(name: str) -> None:
    """Raise a `Refusal` unless a collection can have this name."""
    if len(name) > MAX_COLLECTION_NAME_LENGTH or "\ufffd" in excerpt(name):
        message = gettext("A collection's name is at most %(limit)d printable characters.")
        raise Refusal("collection", message, limit=MAX_COLLECTION_NAME_LENGTH)
