"""What a chat shows for a shared link. All in the chat see it, so it gives nothing away."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Preview(NamedTuple):
    title: "StrOrPromise"
    description: "StrOrPromise"


# Translators: The game's name, as children call it.
SITE = Preview(_("Hangman"), _("Guess it letter by letter: alone, with friends or with a class."))
_DAILY = Preview(_("The daily puzzle"), _("The same puzzle for everyone, and one try at it."))

#: By the name of the route. The words are fixed, so no answer, clue or pupil can get into them.
PREVIEWS = {
    "home": SITE,
    "daily": _DAILY,
    "day": _DAILY,
    "room": Preview(_("Come and play Hangman"), _("Join the room, and play together live.")),
    "attempt": Preview(_("A Hangman challenge"), _("Someone has made a list for you to guess.")),
    "duel": Preview(
        _("A Hangman duel"), _("Guess the secret letter by letter, then send one back.")
    ),
    "class-link": Preview(_("Your class’s Hangman"), _("Tap your name to find your words.")),
    "pupil-card": Preview(_("A pupil’s Hangman card"), _("Open it to find your words.")),
}
