"""The forms of a challenge."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.challenges.services.challenges import Pair, in_doubt
from games.common.drawings import CLASSROOM_DRAWING, GALLOWS
from games.common.forms import Form, NameForm, RulesForm, drawing_field, text_field
from games.models import MAX_ENTRIES, MAX_TITLE_LENGTH, Challenge, Entry, defaults
from games.rooms.forms import MAX_ROUNDS, RoomForm
from hangman_site.rules import ALPHABETS, DEFAULT_LANGUAGE, clean, fingerprint
from sentences.lists.web.forms import CHOICES, ListForm
from sentences.models import MAX_CLUE_LENGTH
from sentences.validation import validate_text

NEW_ROWS = 3
CORRECTION, NEW_WORD = "correction", "new"
HANGMAN, FROM_MEMORY, DICTATION = "hangman", "memory", "dictation"
#: The fields of `ChallengeForm` that a challenge has under the same names.
AS_STORED = ("drawing", "lower_case", "capitals_count", "read_aloud", "young_readers")


class ChallengeListForm(ListForm):
    """A challenge's list. It is also `ready` without a confirmation if it `is_at_once`."""

    one_language = True

    def allows_short_words(self) -> bool:
        return True

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        self.ready |= self.is_at_once
        return data

    @property
    def is_at_once(self) -> bool:
        """Whether it is a pasted list that passes every check and was never previewed."""
        if not self.reading or self.upload_token or self.data.get("previewed"):
            return False
        return self.reading.is_plain and not (self.reading.is_bilingual and self.has_language_field)

    @property
    def is_fold_open(self) -> bool:
        """Whether a page that folds the file and the language away should show them."""
        language = self["language"].value() or DEFAULT_LANGUAGE
        return bool(self.errors or self.upload_token or language != DEFAULT_LANGUAGE)

    def fields_to_reopen(self) -> dict[str, str]:
        """The data that brings this preview of a pasted list back. Of a file, nothing."""
        if self.upload_token:
            return {}
        given = [name for name in ["entries", *CHOICES] if self.data.get(name)]
        fields = {name: str(self.cleaned_data.get(name, "")) for name in given}
        return fields | {"previewed": "1", "corrections": self.corrections.packed}


class ChallengeForm(RulesForm):
    """All but the list itself, which `ChallengeListForm` reads."""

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
    play_as = forms.ChoiceField(
        label=_("How it is played"),
        choices=[
            (HANGMAN, _("Hangman")),
            (FROM_MEMORY, _("Hangman, and then from memory")),
            (DICTATION, _("Hear it, then spell it (always read aloud)")),
        ],
        initial=HANGMAN,
        help_text=_("A word that is read aloud is in the page, where a player could find it."),
        widget=forms.RadioSelect,
    )
    capitals_count = forms.BooleanField(label=_("Capitals count in a spelling"), required=False)
    read_aloud = forms.BooleanField(
        label=_("Read words and clues aloud"),
        help_text=_(
            "In the device’s own voice. This puts each word in the page, where a player could find"
            " it. Without a voice, the word is shown and then covered."
        ),
        required=False,
    )
    young_readers = forms.BooleanField(
        label=_("Young readers"),
        help_text=_(
            "Lower case, read aloud, fewer keys, icons on the buttons, no typing fields and no"
            " gallows."
        ),
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, defaults={"max_hints": 0}, **kwargs)
        # Programs ask for typing from memory by the flag `spell`.
        is_flagged = forms.CheckboxInput().value_from_datadict(self.data, self.files, "spell")
        if is_flagged and self.data["play_as"] == HANGMAN:
            self.data["play_as"] = FROM_MEMORY  # type: ignore[index]

    @staticmethod
    def initial_from(challenge: Challenge) -> dict[str, Any]:
        """The `initial` of a form that would make this challenge's choices again."""
        setup, typed = challenge.level.setup, FROM_MEMORY if challenge.spell else HANGMAN
        return {
            **{name: getattr(challenge, name) for name in AS_STORED},
            "max_misses": setup.max_misses,
            "max_hints": -1 if setup.max_hints is None else setup.max_hints,
            "reveal_edges": setup.reveal_edges,
            "repeats_cost": setup.repeats_cost,
            "seconds": challenge.seconds or 0,
            "keep_order": not challenge.shuffle,
            "hide_clues": challenge.clue_mode == Challenge.Clue.AT_THE_END,
            "play_as": DICTATION if challenge.spell_only else typed,
        }

    def choices(self, language: str) -> dict[str, Any]:
        """As `challenges.create` takes them."""
        data = self.cleaned_data
        untitled = defaults.CHALLENGE % {
            "language": ALPHABETS[language].name,
            "day": defaults.stored_day(timezone.localdate()),
        }
        chosen = {
            **{name: data[name] for name in AS_STORED},
            "spell": data["play_as"] != HANGMAN,
            "spell_only": data["play_as"] == DICTATION,
            "title": clean(data["title"]) or untitled,
            "rules": vars(self.setup()),
            "seconds": data["seconds"] or None,
            "shuffle": not data["keep_order"],
            "clue_mode": Challenge.Clue.AT_THE_END if data["hide_clues"] else Challenge.Clue.SHOWN,
        }
        if chosen["spell_only"] or chosen["young_readers"]:
            chosen["read_aloud"] = True
        if chosen["young_readers"]:
            chosen["lower_case"] = True
            if chosen["drawing"] == GALLOWS:
                chosen["drawing"] = CLASSROOM_DRAWING
        return chosen


class EntriesForm(Form):
    """A text and a clue for each entry, by its id, and a few empty rows.

    Where an entry with results gets other letters, it asks what is to become of them. Only a POST
    that carries `ask`, as the page's does, has to answer.
    """

    def __init__(self, *args: Any, challenge: Challenge) -> None:
        super().__init__(*args)
        self.challenge, self.language = challenge, challenge.language
        #: The entries that it asks about, by id.
        self.questions: dict[int, forms.BoundField] = {}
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
        for entry in in_doubt(self.challenge, self.corrections()[0]):
            self._ask_about(entry)
        return self.cleaned_data

    def _ask_about(self, entry: Entry) -> None:
        name = f"change-{entry.pk}"
        texts = {"old": entry.text, "new": self.cleaned_data[f"text-{entry.pk}"]}
        unanswered = _("Choose one, and save again.")
        field = self.fields[name] = forms.ChoiceField(
            label=_("“%(old)s” has been played. What is “%(new)s”?") % texts,
            choices=[
                (CORRECTION, _("A correction: keep the results")),
                (NEW_WORD, _("A new word: drop the results, and everyone plays it")),
            ],
            widget=forms.RadioSelect,
            required="ask" in self.data,
            error_messages={"required": unanswered, "invalid_choice": unanswered},
        )
        self.questions[entry.pk] = self[name]
        try:
            self.cleaned_data[name] = field.clean(self.data.get(name))
        except ValidationError as error:
            self.add_error(name, error)

    def entry_fields(self) -> list[forms.BoundField]:
        return [self[f"{part}-{key}"] for key in self.keys for part in ("text", "clue")]

    def has_bad_entry(self) -> bool:
        return any(field.errors for field in self.entry_fields())

    def keeps_results(self) -> dict[int, bool]:
        """As `challenges.correct` takes it."""
        answers = {pk: self.cleaned_data[field.name] for pk, field in self.questions.items()}
        return {pk: answer == CORRECTION for pk, answer in answers.items() if answer}

    def corrections(self) -> tuple[dict[int, Pair], list[Pair]]:
        """As `challenges.correct` takes them."""
        data = self.cleaned_data
        pairs = {k: (data.get(f"text-{k}", ""), data.get(f"clue-{k}", "")) for k in self.keys}
        changed = {int(key): pair for key, pair in pairs.items() if key.isdecimal()}
        return changed, [pair for key, pair in pairs.items() if not key.isdecimal()]


class ListRoomForm(RoomForm):
    """A room for a challenge's list, which brings its own puzzles, language and rules."""

    mode = collection = language = None  # type: ignore[assignment]

    def __init__(self, *args: Any, challenge: Challenge) -> None:
        rounds = min(challenge.entries.count(), MAX_ROUNDS)
        super().__init__(*args, defaults={"rounds": rounds, "drawing": challenge.drawing})


class StartForm(NameForm):
    """Who is about to play. The page's form carries `ask`; a program may send the name alone."""

    #: The answer to "Is that you?": the attempt to go on with, or that it is none of them.
    attempt = forms.IntegerField(required=False)
    namesake = forms.BooleanField(required=False)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields["name"].required = "someone_else" in self.data

    def may_ask(self) -> bool:
        """Whether a name that this device has had before should be asked about."""
        answered = self.cleaned_data["attempt"] or self.cleaned_data["namesake"]
        return not answered and ("ask" in self.data or "someone_else" in self.data)
