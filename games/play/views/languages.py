"""The puzzle's language: a choice of its own, which follows the interface until it is made.

`has` says whether a language has something to play. Without it every language will do, as it does
for a secret or a list that someone types.
"""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest
from django.utils.translation import get_language

from games.play.services.offers import Has, first_playable
from hangman_site.rules import ALPHABETS
from sentences.models import language_name

#: The session's key for the language that was last chosen over the one on offer.
CHOSEN = "puzzle_language"


def offered_language(request: HttpRequest, has: Has = None) -> str:
    """The one that a page starts with: this browser's choice, or else the interface's."""
    return first_playable([request.session.get(CHOSEN), get_language()], has)


def default_language(request: HttpRequest, has: Has = None) -> str:
    """A form's initial one. A POST that names none is a program's, which made no earlier choice."""
    if request.method == "POST":
        return first_playable([get_language()], has)
    return offered_language(request, has)


def named_language(request: HttpRequest) -> str | None:
    """The one that the form was sent in, or that the address names."""
    asked = (request.POST.get("language"), request.GET.get("language"))
    return next((code for code in asked if code in ALPHABETS), None)


def remember_language(request: HttpRequest, has: Has = None) -> None:
    """Keep the language of a form that was accepted, unless it is just the one that was offered.

    Whoever goes back to the interface's language follows the interface again.
    """
    language = request.POST.get("language")
    if language not in ALPHABETS or language == offered_language(request, has):
        return
    if language == get_language():
        request.session.pop(CHOSEN, None)
    else:
        request.session[CHOSEN] = language


def language_links(language: str, codes: Iterable[str]) -> dict[str, Any]:
    """For `play/languages.html`. It is empty where there is no other to choose."""
    names = {code: language_name(code) for code in (*codes, language)}
    return {"code": language, "name": names[language], "all": names} if len(names) > 1 else {}
