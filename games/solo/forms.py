"""The forms of solo play."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.common.forms import (
    MAX_MISSES,
    Form,
    RulesForm,
    collection_field,
    language_field,
    number_field,
    text_field,
)
from games.models.games import mode_choices
from games.play.services.offers import Offer
from games.solo.services.starting import Wish
from hangman_site.rules import CUSTOM, MAX_LENGTH, MODES, SENTENCE, Words
from sentences.models import MAX_CLUE_LENGTH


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


class NextCustomGameForm(Form):
    #: The custom game whose rules to play by again.
    like = forms.IntegerField()


class CustomGameForm(RulesForm):
    collection = collection_field(label=_("Category"), empty_label=_("All the words"))
    language = language_field()
    shortest = number_field(_("Fewest letters"), 1, MAX_LENGTH, 4)
    longest = number_field(_("Most letters"), 1, MAX_LENGTH, 12)

    field_order = ["collection", "language", "shortest", "longest"]
    folded = ("shortest", "longest", *RulesForm.base_fields)
    fold_label = _("Length, misses and clock")

    def offer(self, offer: Offer, wins: int) -> None:
        """List only what is unlocked in the offer's language. The service has the last word."""
        collections = sorted(offer.collections, key=lambda c: not c.is_word_list)
        self.fields["collection"].widget.choices = [
            *([("", _("All the words"))] if offer.words else []),
            *((c.slug, c.shown_name) for c in collections if c.wins_needed <= wins),
        ]
        self.fields["language"].widget = forms.HiddenInput()
        # Any length, until the player narrows it: no one range suits every category.
        self.initial = {"shortest": 1, "longest": MAX_LENGTH, **self.initial}
        self.initial["language"] = offer.language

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


class StumpForm(Form):
    secret = text_field(
        _("Your secret"), _("A word or a sentence, of at most 200 characters. It is not kept.")
    )
    language = language_field()
    max_misses = number_field(_("Its misses"), 1, MAX_MISSES, 6)

    folded = ("language", "max_misses")
    fold_label = _("Another language, or more misses")
