"""The forms of the settings page and the prizes page."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.common.forms import Form, drawing_field, interface_language_field
from games.common.prizes import KINDS, open_choices
from games.common.visitor import DEFAULT_PREFERENCES


class PreferencesForm(Form):
    language = interface_language_field(_("The site’s language"), _("As this browser"))
    drawing = drawing_field()
    theme = forms.ChoiceField(
        label=_("Colours"),
        choices={
            "auto": _("As this device"),
            "light": _("Ink on paper"),
            "dark": _("Chalk on slate"),
        },
        initial=DEFAULT_PREFERENCES["theme"],
        widget=forms.RadioSelect,
    )
    keys = forms.ChoiceField(
        label=_("The keys on the board"),
        choices={
            "alphabet": _("In the alphabet’s order"),
            "layout": _("As on the language’s keyboards (QWERTY, AZERTY…)"),
        },
        initial=DEFAULT_PREFERENCES["keys"],
        widget=forms.RadioSelect,
    )
    # WCAG 2.1.4: speech input must be able to turn off keys that act by themselves.
    typing = forms.ChoiceField(
        label=_("A letter typed on a real keyboard"),
        choices={"anywhere": _("Is a guess at once"), "field": _("Counts only in the guess field")},
        initial=DEFAULT_PREFERENCES["typing"],
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, wins: int, in_use: dict[str, str], for_pupil: bool) -> None:
        super().__init__(*args)
        choices = open_choices("drawing", wins, in_use["drawing"], for_pupil)
        self.fields["drawing"].choices = choices  # type: ignore[attr-defined]


class PrizesForm(Form):
    """Each of the page's buttons sends one kind of prize."""

    def __init__(self, *args: Any, wins: int, in_use: dict[str, str], for_pupil: bool) -> None:
        super().__init__(*args)
        for kind in KINDS:
            self.fields[kind] = forms.ChoiceField(
                choices=open_choices(kind, wins, in_use[kind], for_pupil),
                # There is no plain drawing, as there is a plain paper.
                required=kind == "drawing" and kind in self.data,
                error_messages={"invalid_choice": _("You have not won that prize yet.")},
            )

    @property
    def picked(self) -> dict[str, str]:
        return {kind: self.cleaned_data[kind] for kind in KINDS if kind in self.data}
