"""How the rules say no, in words that a caller can translate."""

from collections.abc import Callable


def gettext_noop(message: str) -> str:
    """Mark a message for `makemessages`. Whoever shows it translates it."""
    return message


class Refusal(ValueError):
    """Something that the rules do not allow, with a stable `code` and a reason for people.

    >>> print(Refusal("short_word", "“%(word)s” is too short.", word="an"))
    “an” is too short.
    """

    def __init__(self, code: str, template: str, **details: object) -> None:
        super().__init__(template % details)
        self.code = code
        self.template = template
        self.details = details

    def explain(self, translate: Callable[[str], str]) -> str:
        """The reason, in the language of `translate`."""
        return translate(self.template) % self.details
