"""The forms of solo play."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from hangman_site.rules import DEFAULT_LANGUAGE, MAX_LENGTH
from sentences.models import MAX_CLUE_LENGTH, Collection, language_choices

from .drawings import DEFAULT_DRAWING, DRAWINGS
from .models import Mode
from .services.solo import Wish

MAX_ANSWER_LENGTH = 300


class Form(forms.Form):
    """The site's forms. A field that has an initial value may be left out of a POST."""

    template_name = "forms/form.html"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        if self.is_bound:
            self.data = data = self.data.copy()  # type: ignore[attr-defined]
            for name, field in self.fields.items():
                is_checkbox = isinstance(field, forms.BooleanField)
                if field.initial is not None and not is_checkbox and not data.get(name):
                    data[name] = field.initial


def language_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Language"), choices=language_choices, initial=DEFAULT_LANGUAGE
    )


def drawing_field(initial: str = DEFAULT_DRAWING) -> forms.ChoiceField:
    choices = [(key, drawing.name) for key, drawing in DRAWINGS.items()]
    return forms.ChoiceField(
        label=_("Drawing"), choices=choices, initial=initial, widget=forms.RadioSelect
    )


class NewGameForm(Form):
    mode = forms.ChoiceField(
        choices=Mode,
        initial=Mode.SENTENCE,
        error_messages={"invalid_choice": _("There is no such game. Pick one below.")},
    )
    collection = forms.ModelChoiceField(
        Collection.objects.all(),
        to_field_name="slug",
        required=False,
        error_messages={"invalid_choice": _("There is no such collection. Pick one below.")},
    )
    language = language_field()
    own_sentence = forms.IntegerField(required=False, min_value=1, max_value=2**63 - 1)

    def wish(self) -> Wish:
        return Wish(**self.cleaned_data)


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
