"""What is typed in a duel."""

from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from games.common import names
from games.common.forms import Form, language_field, text_field
from games.models import Puzzle
from sentences.models import MAX_CLUE_LENGTH
from sentences.validation import validate_text


class AcceptForm(Form):
    name = text_field(_("Your name"), _("At most 24 characters."), required=False)

    def clean_name(self) -> str:
        return names.check_name(self.cleaned_data["name"])


class SecretForm(Form):
    secret = text_field(
        _("Your secret"), _("A word or a sentence, at most 200 characters."), required=False
    )
    clue = text_field(
        _("A clue (optional)"), _("At most 200 characters."), MAX_CLUE_LENGTH, required=False
    )
    language = language_field()

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if "secret" in data and "language" in data:
            try:
                validate_text(data["secret"], data["language"], allow_short_words=True)
            except ValidationError as error:
                self.add_error("secret", error)
        return data

    @property
    def puzzle(self) -> Puzzle:
        data = self.cleaned_data
        return Puzzle(data["secret"], data["clue"], data["language"])


class StartForm(AcceptForm, SecretForm):
    field_order = ["secret", "name"]
    folded = ("clue", "language")
    fold_label = _("A clue, or another language")
