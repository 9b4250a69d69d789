"""The form of the settings page."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.common.forms import Form, drawing_field
from games.common.visitor import DEFAULT_PREFERENCES


class PreferencesForm(Form):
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
    # WCAG 2.1.4: speech input must be able to turn off keys that act by themselves.
    typing = forms.ChoiceField(
        label=_("A letter typed on a real keyboard"),
        choices={"anywhere": _("Is a guess at once"), "field": _("Counts only in the guess field")},
        initial=DEFAULT_PREFERENCES["typing"],
        widget=forms.RadioSelect,
    )
