"""The forms of solo play."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.models.games import mode_choices
from games.services.solo import Wish
from hangman_site.rules import CUSTOM, MAX_LENGTH, MODES, SENTENCE, Words
from sentences.models import MAX_CLUE_LENGTH, Collection, Sentence, language_choices

from .base import Form, RulesForm, collection_field, drawing_field, language_field, number_field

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
        languages = Sentence.objects.word_languages()
        self.fields["language"].widget.choices = [
            c for c in language_choices() if c[0] in languages
        ]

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


class MoveForm(Form):
    """What is no letter is for the rules to judge. This holds only the limits."""

    letter = forms.CharField(required=False, max_length=MAX_ANSWER_LENGTH)
    answer = forms.CharField(required=False, max_length=MAX_ANSWER_LENGTH)
    seen = forms.IntegerField(required=False, min_value=0)


class SentenceForm(Form):
    text = forms.CharField(
        label=_("Your sentence"),
        help_text=_("Every word needs at least 3 letters. At most 200 characters."),
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
        max_length=10 * MAX_LENGTH,  # The rules word the real limit.
        error_messages={
            "required": _("Write at least one word."),
            "max_length": _("That is far too long: the limit is 200 characters."),
        },
    )
    clue = forms.CharField(
        label=_("A clue (optional)"),
        help_text=_("A nudge that does not give it away. At most 200 characters."),
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
        max_length=MAX_CLUE_LENGTH,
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
