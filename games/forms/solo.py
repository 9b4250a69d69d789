"""The forms of solo play."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.models.games import mode_choices
from games.services.solo import Wish
from hangman_site.rules import CUSTOM, MAX_LENGTH, MODES, SENTENCE, Action, Move, Words
from sentences.models import MAX_CLUE_LENGTH, Collection, Sentence

from .base import (
    Form,
    RulesForm,
    collection_field,
    drawing_field,
    language_field,
    number_field,
    text_field,
)

MAX_ANSWER_LENGTH = 300


class NewGameForm(Form):
    mode = forms.ChoiceField(
        choices=mode_choices,
        initial=SENTENCE.key,
        error_messages={"invalid_choice": _("There is no such game. Pick one below.")},
    )
    collection = collection_field()
    language = language_field()
    clock_off = forms.BooleanField(required=False)
    own_sentence = forms.IntegerField(required=False, min_value=1, max_value=2**63 - 1)

    def wish(self) -> Wish:
        options = dict(self.cleaned_data)
        return Wish(MODES[options.pop("mode")], **options)


class CustomGameForm(RulesForm):
    collection = collection_field(label=_("Category"), empty_label=_("All the words"))
    language = language_field()
    shortest = number_field(_("Fewest letters"), 1, MAX_LENGTH, 4)
    longest = number_field(_("Most letters"), 1, MAX_LENGTH, 12)

    field_order = ["collection", "language", "shortest", "longest"]

    def offer(self, wins: int) -> None:
        """List only what is there to play and is unlocked. The service has the last word."""
        collections = Collection.objects.playable().filter(wins_needed__lte=wins)
        self.fields["collection"].widget.choices = [
            ("", _("All the words")),
            *((c.slug, c.name) for c in collections.order_by("-is_word_list", "name")),
        ]
        self.fields["language"].widget.choices = Sentence.objects.languages(of_words=True)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("shortest", 0) > data.get("longest", MAX_LENGTH):
            self.add_error("longest", _("This cannot be less than the fewest letters."))
        return data

    def wish(self) -> Wish:
        data = self.cleaned_data
        words = Words(data["shortest"], data["longest"])
        level = replace(CUSTOM, setup=self.setup(), words=words, seconds=data["seconds"] or None)
        return Wish(level, data["collection"], data["language"])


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


class SentenceForm(Form):
    text = text_field(
        _("Your sentence"), _("Every word needs at least 3 letters. At most 200 characters.")
    )
    clue = text_field(
        _("A clue (optional)"),
        _("A nudge that does not give it away. At most 200 characters."),
        MAX_CLUE_LENGTH,
        required=False,
    )
    language = language_field()


class PreferencesForm(Form):
    drawing = drawing_field()
    theme = forms.ChoiceField(
        label=_("Colours"),
        choices={
            "auto": _("As this device"),
            "light": _("Ink on paper"),
            "dark": _("Chalk on slate"),
        },
        initial="auto",
        widget=forms.RadioSelect,
    )
    # WCAG 2.1.4: speech input must be able to turn off keys that act by themselves.
    typing = forms.ChoiceField(
        label=_("A letter typed on a real keyboard"),
        choices={"anywhere": _("Is a guess at once"), "field": _("Counts only in the guess field")},
        initial="anywhere",
        widget=forms.RadioSelect,
    )
