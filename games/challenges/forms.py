"""The forms of a challenge."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from games.challenges.services.challenges import Pair
from games.common.drawings import CLASSROOM_DRAWING
from games.common.forms import Form, RulesForm, drawing_field, text_field
from games.models import MAX_ENTRIES, MAX_TITLE_LENGTH, Challenge
from games.rooms.forms import RoomForm
from hangman_site.rules import MAX_LENGTH, clean, fingerprint
from sentences.models import MAX_CLUE_LENGTH, language_choices
from sentences.validation import validate_text

NEW_ROWS = 3


class ChallengeForm(RulesForm):
    """All but the list itself, which `ListForm` reads."""

    title = text_field(
        _("Title (optional)"),
        _("Players see it. At most 80 characters."),
        MAX_TITLE_LENGTH,
        required=False,
    )
    drawing = drawing_field(CLASSROOM_DRAWING)
    lower_case = forms.BooleanField(label=_("Play in lower case"), required=False)
    hide_clues = forms.BooleanField(
        label=_("Hide the clue until the entry is over"), required=False
    )
    keep_order = forms.BooleanField(label=_("Keep the list’s order"), required=False)
    spell = forms.BooleanField(label=_("Then have each entry typed from memory"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, defaults={"max_hints": 0}, **kwargs)

    def choices(self, language: str) -> dict[str, Any]:
        """As `challenges.create` takes them."""
        data = self.cleaned_data
        untitled = _("%(language)s challenge, %(day)s") % {
            "language": dict(language_choices())[language],
            "day": date_format(timezone.localdate(), "MONTH_DAY_FORMAT"),
        }
        return {
            **{name: data[name] for name in ("drawing", "lower_case", "spell")},
            "title": clean(data["title"]) or untitled,
            "rules": vars(self.setup()),
            "seconds": data["seconds"] or None,
            "shuffle": not data["keep_order"],
            "clue_mode": Challenge.Clue.AT_THE_END if data["hide_clues"] else Challenge.Clue.SHOWN,
        }


class EntriesForm(Form):
    """A text and a clue for each entry, by its id, and a few empty rows."""

    def __init__(self, *args: Any, challenge: Challenge) -> None:
        super().__init__(*args)
        self.language = challenge.language
        rows = {str(entry.pk): (entry.text, entry.clue) for entry in challenge.entries.all()}
        rows |= {
            f"new{number}": ("", "") for number in range(min(NEW_ROWS, MAX_ENTRIES - len(rows)))
        }
        # An entry that was added in another tab is not in this POST, and must not be removed by it.
        self.keys = [key for key in rows if not self.is_bound or f"text-{key}" in self.data]
        for number, key in enumerate(self.keys, 1):
            text, clue = rows[key]
            self.fields[f"text-{key}"] = text_field(
                _("Entry %d") % number, "", required=False, initial=text
            )
            self.fields[f"clue-{key}"] = text_field(
                _("Clue %d") % number, "", MAX_CLUE_LENGTH, required=False, initial=clue
            )

    def clean(self) -> dict[str, Any]:
        seen = set()
        for key in self.keys:
            try:
                if text := self.cleaned_data.get(f"text-{key}"):
                    validate_text(text, self.language, allow_short_words=True)
                    if fingerprint(text, self.language) in seen:
                        raise ValidationError(_("That is a duplicate of an entry above."))
                    seen.add(fingerprint(text, self.language))
            except ValidationError as error:
                self.add_error(f"text-{key}", error)
        return self.cleaned_data

    def corrections(self) -> tuple[dict[int, Pair], list[Pair]]:
        """As `challenges.correct` takes them."""
        pairs = {
            k: (self.cleaned_data[f"text-{k}"], self.cleaned_data[f"clue-{k}"]) for k in self.keys
        }
        changed = {int(key): pair for key, pair in pairs.items() if key.isdecimal()}
        return changed, [pair for key, pair in pairs.items() if not key.isdecimal()]


class ListRoomForm(RoomForm):
    """A room for a challenge's list, which brings its own puzzles, language and rules."""

    mode = collection = language = None  # type: ignore[assignment]


class SpellingForm(Form):
    typed = text_field(
        _("Type it from memory"),
        _("Accents count. At most 200 characters."),
        MAX_LENGTH,
        widget=forms.TextInput(
            {
                "dir": "auto",
                "autocomplete": "off",
                "autocapitalize": "off",
                "autocorrect": "off",
                "spellcheck": "false",
                "autofocus": True,
            }
        ),
    )
