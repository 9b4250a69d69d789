from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from .models import Sentence
from .validation import validate_sentence


class SentenceAdminForm(forms.ModelForm):
    # The rules word the length limit, as they do on the site.
    text = Sentence._meta.get_field("text").formfield(
        max_length=None, widget=forms.TextInput({"class": "vLargeTextField", "dir": "auto"})
    )

    class Meta:
        model = Sentence
        fields = ["text", "clue", "language", "collections", "familiarity", "state"]
        widgets = {"clue": forms.TextInput({"class": "vLargeTextField", "dir": "auto"})}

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if "text" in data and "language" in data:
            try:
                validate_sentence(
                    data["text"],
                    data["language"],
                    allow_short_words=any(c.allow_short_words for c in data.get("collections", [])),
                    own_pk=self.instance.pk,
                )
            except ValidationError as error:
                self.add_error("text", error)
        if any(c.is_word_list for c in data.get("collections", [])) and not data.get("familiarity"):
            self.add_error("familiarity", _("An entry of a word list needs a familiarity."))
        return data
