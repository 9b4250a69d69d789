"""A page that offers the library's puzzles offers one language's, and links to the others."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from hangman_site.rules import ALPHABETS, DEFAULT_LANGUAGE


def asked_language(request: HttpRequest, otherwise: str | None = None) -> str:
    """The one that the form was sent in, or that the address names."""
    asked = (request.POST.get("language"), request.GET.get("language"), otherwise)
    return next((code for code in asked if code and code in ALPHABETS), DEFAULT_LANGUAGE)


def language_links(language: str, codes: Iterable[str]) -> dict[str, Any]:
    """For `play/languages.html`. It is empty where there is no other to choose."""
    names = {code: _(ALPHABETS[code].name) for code in (*codes, language)}
    return {"code": language, "name": names[language], "all": names} if len(names) > 1 else {}
