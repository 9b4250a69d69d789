"""The one check of a sentence, so that the site and the admin say the same."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from hangman_site.rules import Refusal, check_text

from .models import Sentence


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


def validate_sentence(
    text: str, language: str, *, allow_short_words: bool = False, own_pk: int | None = None
) -> None:
    """As `validate_text`, and refuse a duplicate of any library entry but `own_pk`."""
    validate_text(text, language, allow_short_words=allow_short_words)
    if any(
        pk != own_pk for pk in Sentence.objects.same_as(text, language).values_list("pk", flat=True)
    ):
        raise duplicate_error()
