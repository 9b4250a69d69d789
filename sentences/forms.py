"""The admin’s forms: a collection, a sentence, and a list to import."""

import hashlib
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from hangman_site.rules import Familiarity, clean
from sentences.lists.web.forms import ListForm

from .importing import Outcome, import_entries
from .models import FAMILIARITY_NAMES, MAX_CLUE_LENGTH, Collection, Sentence
from .validation import (
    MAX_COLLECTION_NAME_LENGTH,
    fits_when_stored,
    has_short_word,
    validate_sentence,
)


class CollectionAdminForm(forms.ModelForm):
    def clean_name(self) -> str:
        """As an import would store it, so that `Collection.objects.named` finds it."""
        typed = self.cleaned_data["name"]
        fits_when_stored(MAX_COLLECTION_NAME_LENGTH)(typed)
        self.fields["name"].validate(clean(typed))
        return clean(typed)


class SentenceAdminForm(forms.ModelForm):
    # The rules word the length limit, as they do on the site.
    text = Sentence._meta.get_field("text").formfield(
        max_length=None, widget=forms.TextInput({"class": "vLargeTextField", "dir": "auto"})
    )

    class Meta:
        model = Sentence
        fields = ["text", "clue", "language", "collections", "familiarity", "state"]
        widgets = {"clue": forms.TextInput({"class": "vLargeTextField", "dir": "auto"})}

    def clean_clue(self) -> str:
        clue: str = self.cleaned_data["clue"]
        fits_when_stored(MAX_CLUE_LENGTH)(clue)
        return clue

    def allows_short_words(self) -> bool:
        """As one of its collections does, or as they were allowed when it came in."""
        homes = self.cleaned_data.get("collections", [])
        return any(home.allow_short_words for home in homes) or has_short_word(
            self.instance.text, self.instance.language
        )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if "text" in data and "language" in data:
            try:
                validate_sentence(
                    data["text"],
                    data["language"],
                    allow_short_words=self.allows_short_words(),
                    own_pk=self.instance.pk,
                )
            except ValidationError as error:
                self.add_error("text", error)
        if any(c.is_word_list for c in data.get("collections", [])) and not data.get("familiarity"):
            self.add_error("familiarity", _("An entry of a word list needs a familiarity."))
        return data


class ImportForm(ListForm):
    """A list, and where in the library it goes."""

    collection = forms.CharField(
        label=gettext_lazy("Collection"),
        help_text=gettext_lazy("Pick one, or name a new one in up to 60 characters. Optional."),
        max_length=MAX_COLLECTION_NAME_LENGTH,
        validators=[fits_when_stored(MAX_COLLECTION_NAME_LENGTH)],
        required=False,
        widget=forms.TextInput({"list": "collections", "dir": "auto", "autocomplete": "off"}),
    )
    word_list = forms.BooleanField(
        label=gettext_lazy("Make it a word list"),
        help_text=gettext_lazy(
            "For a new collection, or those of an export that hold words. The levels draw from it."
        ),
        required=False,
    )
    familiarity = forms.TypedChoiceField(
        label=gettext_lazy("Familiarity"),
        help_text=gettext_lazy("Given to new entries, if the collection is a word list."),
        choices=list(FAMILIARITY_NAMES.items()),
        coerce=int,
        initial=Familiarity.BROADER.value,
        required=False,
    )

    def allows_short_words(self) -> bool:
        """As asked, or as the chosen collection does."""
        home = Collection.objects.named(self.cleaned_data.get("collection", ""))
        return super().allows_short_words() or bool(home and home.allow_short_words)

    def confirmed_with(self) -> str:
        """A digest of the chosen collection, for another one needs a new preview."""
        home = (self.cleaned_data["collection"], self.cleaned_data["word_list"])
        return hashlib.sha256(repr(home).encode()).hexdigest()[:8]

    def let_go(self) -> None:
        """Free the list now. A form refers to itself, so it would last until a full collection."""
        vars(self).clear()

    def save(self, *, dry_run: bool = False) -> Outcome:
        """Import a valid form's entries, as `import_entries` does."""
        return import_entries(
            self.reading.entries if self.reading else [],
            self.cleaned_data["collection"],
            allow_short_words=self.allows_short_words(),
            word_list=self.cleaned_data["word_list"],
            familiarity=self.cleaned_data["familiarity"] or Familiarity.BROADER,
            dry_run=dry_run,
        )
