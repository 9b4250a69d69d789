"""The forms of a move and of a spelling."""

from contextlib import suppress

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.common.forms import Form, text_field
from hangman_site.rules import MAX_LENGTH, Action, Move

MAX_ANSWER_LENGTH = 300


class MoveForm:
    """What is no letter is for the rules to judge. This holds only the limits.

    It is no Django form, as those copy all their fields for each request.
    """

    TYPED = forms.CharField(required=False, max_length=MAX_ANSWER_LENGTH)
    SEEN = forms.IntegerField(required=False, min_value=0)

    def __init__(self, data: QueryDict, *, action: Action) -> None:
        self.data = data
        #: The field that this action reads, if any, and what is wrong with it.
        self.field, self.error = (
            {Action.GUESS: "letter", Action.SOLVE: "answer"}.get(action, ""),
            "",
        )
        self.move = Move(action)
        self.seen: int | None = None
        with suppress(ValidationError):
            self.seen = self.SEEN.clean(data.get("seen"))
        if self.field:
            try:
                self.move = Move(action, self.TYPED.clean(data.get(self.field)))
            except ValidationError as error:
                self.error = error.messages[0]


class SpellingForm(Form):
    typed = text_field(_("Type it from memory"), _("At most 200 characters."), MAX_LENGTH)
