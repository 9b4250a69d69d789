"""What the site's forms share."""

from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.utils.functional import lazy
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from hangman_site.rules import DEFAULT_LANGUAGE, Setup
from sentences.models import Collection, language_choices
from sentences.validation import fits_when_stored

from .drawings import DEFAULT_DRAWING, DRAWINGS
from .languages import NAMES, name_of

MAX_MISSES = 20


class Form(forms.Form):
    """A field that has an initial value may be left out of a POST.

    A form that starts from `earlier` values keeps those that a POST leaves out. Its page includes
    `common/whole_form.html`, by which a box that was cleared is told from one that was left out.
    """

    template_name = "common/form.html"
    #: The fields that the page keeps in a fold, and what the closed fold says.
    folded: tuple[str, ...] = ()
    fold_label: Any = _("More choices")

    def __init__(
        self,
        *args: Any,
        defaults: dict[str, Any] | None = None,
        earlier: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self.initial = {**self.initial, **(earlier or {})}
        for name, value in (defaults or {}).items():
            self.fields[name].initial = value
        self.label_suffix = ""
        if self.is_bound:
            self.data = data = self.data.copy()  # type: ignore[attr-defined]
            if earlier and "whole_form" not in data:
                for name, value in earlier.items():
                    data.setlistdefault(name, value if isinstance(value, list) else [value])
            for name, field in self.fields.items():
                if field.initial is not None and data.get(name) in (None, ""):
                    data[name] = field.initial

    @property
    def is_fold_open(self) -> bool:
        """It is if it holds an error, or may hold the cause of one that names no field."""
        return any(name in self.errors for name in (*self.folded, NON_FIELD_ERRORS))

    def as_posted(self) -> dict[str, Any]:
        """The input of a valid form, fit for the session and for filling the form again."""
        return {name: self[name].data for name in self.fields}


def text_field(label: Any, help_text: Any, limit: int = 2000, **options: Any) -> forms.CharField:
    """One line of text. The default limit is only a backstop for a service that words its own.

    The limit holds for the text as it is stored too, unless it is taken as typed (`strip=False`).
    """
    if options.get("strip", True):
        options["validators"] = [fits_when_stored(limit), *options.get("validators", [])]
    options.setdefault("widget", forms.TextInput({"dir": "auto", "autocomplete": "off"}))
    messages = {"max_length": format_lazy("{} {}", _("That is too long."), help_text)}
    return forms.CharField(
        label=label, help_text=help_text, max_length=limit, error_messages=messages, **options
    )


def language_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Language"), choices=language_choices, initial=DEFAULT_LANGUAGE
    )


def interface_language_field(label: Any, none: Any, **options: Any) -> forms.ChoiceField:
    """Each language is named in itself. `none` labels "", which leaves the choice to another."""
    named = {code: name_of(code) for code in NAMES}
    return forms.ChoiceField(
        label=label, choices={"": none} | named, required=False, widget=forms.RadioSelect, **options
    )


def drawing_field(initial: str = DEFAULT_DRAWING) -> forms.ChoiceField:
    choices = [(key, drawing.name) for key, drawing in DRAWINGS.items()]
    return forms.ChoiceField(
        label=_("Drawing"), choices=choices, initial=initial, widget=forms.RadioSelect
    )


def collection_field(**options: Any) -> forms.ModelChoiceField:
    return forms.ModelChoiceField(
        Collection.objects.all(),
        to_field_name="slug",
        required=False,
        error_messages={"invalid_choice": _("There is no such collection. Pick another.")},
        **options,
    )


def number_field(label: Any, least: int, most: int, initial: int) -> forms.IntegerField:
    field = forms.IntegerField(label=label, min_value=least, max_value=most, initial=initial)
    field.help_text = f"{least}–{most}"
    return field


def _in_seconds(count: int) -> str:
    return ngettext("%(count)d second", "%(count)d seconds", count) % {"count": count}


def seconds_field(label: Any, choices: list[int], initial: int = 0) -> forms.TypedChoiceField:
    """A time limit, cleaned to 0 for none."""
    named = [(0, _("No limit")), *((n, lazy(_in_seconds, str)(n)) for n in choices)]
    return forms.TypedChoiceField(label=label, choices=named, coerce=int, initial=initial)


class RulesForm(Form):
    """The options of a game, for whoever sets their own."""

    max_misses = number_field(_("Misses"), 1, MAX_MISSES, 7)
    max_hints = forms.TypedChoiceField(
        label=_("Hints"),
        choices=[
            (0, pgettext_lazy("hints", "None")),
            *((n, str(n)) for n in range(1, 6)),
            (-1, _("No limit")),
        ],
        coerce=int,
        initial=2,
    )
    seconds = seconds_field(_("Time for each guess"), [5, 10, 20, 30, 60])
    reveal_edges = forms.BooleanField(label=_("Show first and last letters"), required=False)
    repeats_cost = forms.BooleanField(label=_("A repeated letter costs a miss"), required=False)

    def setup(self) -> Setup:
        data = self.cleaned_data
        hints = None if data["max_hints"] < 0 else data["max_hints"]
        return Setup(data["max_misses"], data["reveal_edges"], data["repeats_cost"], hints)


class NameForm(Form):
    name = text_field(_("Your name"), _("At most 24 characters."), required=False)

    def __init__(self, *args: Any, focused: bool = False) -> None:
        super().__init__(*args)
        self.fields["name"].widget.attrs["autofocus"] = focused or self.is_bound
