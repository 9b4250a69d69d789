"""The form of a move."""

from typing import Any

from django import forms

from hangman_site.rules import Action, Move

MAX_ANSWER_LENGTH = 300


class MoveForm(forms.Form):
    """What is no letter is for the rules to judge. This holds only the limits."""

    letter = forms.CharField(required=False, max_length=MAX_ANSWER_LENGTH)
    answer = forms.CharField(required=False, max_length=MAX_ANSWER_LENGTH)
    seen = forms.IntegerField(required=False, min_value=0)

    def __init__(self, *args: Any, action: Action) -> None:
        super().__init__(*args)
        self.action = action
        #: The field that this action reads, if any.
        self.field = {Action.GUESS: "letter", Action.SOLVE: "answer"}.get(action, "")
        self.full_clean()

    def move(self) -> Move:
        return Move(self.action, self.cleaned_data.get(self.field, ""))

    def seen_moves(self) -> int | None:
        return self.cleaned_data.get("seen")
