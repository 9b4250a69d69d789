"""The forms of a room."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.common.drawings import CLASSROOM_DRAWING
from games.common.forms import (
    Form,
    NameForm,
    collection_field,
    drawing_field,
    language_field,
    number_field,
    seconds_field,
    text_field,
)
from games.models import AVATARS, KINDS, Room
from games.rooms.formats import FORMATS, format_of
from hangman_site.rules import LEVELS, SENTENCE, HeadStart
from hangman_site.rules.computers import DEFAULT_STRENGTH, STRENGTHS
from sentences.models import MAX_CLUE_LENGTH, Collection

MAX_ROUNDS = 200
STRENGTH_CHOICES = [(key, _(strength.name)) for key, strength in STRENGTHS.items()]
CODE_INPUT = {
    "class": "code",
    "autocomplete": "off",
    "autocapitalize": "characters",
    "spellcheck": "false",
}


class RoomForm(Form):
    #: The fields of the page's first fold, and those of its second that stand in columns.
    MAIN = ("mode", "collection", "rounds")
    MORE = ("round_seconds", "turn_seconds", "teams")
    #: The kinds whose secrets people type, so that they need no library.
    TYPED = tuple(key for key, played_as in FORMATS.items() if not played_as.needs_library)

    kind = forms.ChoiceField(
        # Translators: The kind of room.
        label=_("Kind"),
        choices=lambda: [(key, kind.name) for key, kind in KINDS.items()],
        initial="race",
        widget=forms.RadioSelect,
    )
    mode = forms.ChoiceField(
        label=_("Level"),
        choices=[(key, _(level.name)) for key, level in LEVELS.items()],
        initial=SENTENCE.key,
    )
    # Translators: Any collection.
    collection = collection_field(label=_("Collection"), empty_label=_("Any"))
    language = language_field()
    rounds = number_field(_("Rounds"), 1, MAX_ROUNDS, 5)
    round_seconds = seconds_field(_("Time for a round"), [30, 60, 90, 120, 180, 300])
    turn_seconds = seconds_field(_("Time for a turn or vote"), [10, 20, 30, 60], 30)
    teams = number_field(_("Teams on one screen"), 1, 6, 2)
    drawing = drawing_field(CLASSROOM_DRAWING)
    friendly_names = forms.BooleanField(label=_("Hand out friendly names"), required=False)
    keep_close = forms.BooleanField(
        label=_("Keep it close"),
        help_text=_("In a race, those who trail get a head start in the next round."),
        required=False,
    )
    ignore_speed = forms.BooleanField(label=_("Do not let speed break ties"), required=False)
    approve_secrets = forms.BooleanField(
        label=_("Let me approve each setter’s secret"),
        help_text=_("You see each secret, so you cannot race on it or score for it."),
        required=False,
    )
    until_all_set = forms.BooleanField(
        label=_("Setter: play until everyone has set"),
        help_text=_("A round for each player, however many come, in place of a fixed number."),
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "collection" in self.fields:
            self.fields["collection"].queryset = Collection.objects.playable()  # type: ignore[attr-defined]

    def kinds(self) -> list[tuple[Any, Any]]:
        """Each kind's radio button, with the kind."""
        return list(zip(self["kind"].subwidgets, KINDS.values(), strict=True))

    def choices(self) -> dict[str, Any]:
        """As `open_room` takes them."""
        data = dict(self.cleaned_data)
        return {
            "round_count": data.pop("rounds"),
            "speed_counts": not data.pop("ignore_speed"),
            "counts_down": True,
            **data,
            "until_all_set": data["until_all_set"] and FORMATS[data["kind"]].has_setters,
        }


class ChoicesForm(Form):
    """What a room plays next. It has the fields that its format heeds."""

    mode = RoomForm.base_fields["mode"]
    collection = RoomForm.base_fields["collection"]
    language = language_field()

    def __init__(self, *args: Any, room: Room) -> None:
        self.room, played_as = room, format_of(room)
        slug = room.collection.slug if room.collection else ""
        earlier = {"mode": room.mode, "collection": slug, "language": room.language}
        super().__init__(*args, earlier=earlier, defaults={"language": room.language})
        self.fields = {name: self.fields[name] for name in played_as.choices}

    def choices(self) -> dict[str, Any]:
        """As `choices.change` takes them."""
        return {"mode": self.room.mode, "collection": self.room.collection, **self.cleaned_data}

    def refuse(self, reason: str) -> None:
        """Say why these choices do not go together, beside the narrowest of them."""
        self.add_error("collection" if self.cleaned_data.get("collection") else "language", reason)


class ComputerForm(Form):
    strength = forms.ChoiceField(
        choices=STRENGTH_CHOICES,
        initial=DEFAULT_STRENGTH,
        error_messages={"invalid_choice": _("Pick one of the strengths shown.")},
    )


class JoinForm(NameForm):
    avatar = forms.ChoiceField(
        label=_("Your animal (optional)"),
        choices=list(AVATARS.items()),
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("Pick one of the animals shown.")},
    )


class TvForm(Form):
    tv_code = text_field(
        _("The code on the TV"),
        _("It has five characters."),
        40,
        widget=forms.TextInput(CODE_INPUT | {"autofocus": True}),
    )


def _amount_field(label: Any, amounts: list[int], unit: str = "{}") -> forms.TypedChoiceField:
    choices = [(amount, unit.format(amount) if amount else "0") for amount in amounts]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, initial=0, widget=forms.RadioSelect
    )


class HeadStartForm(Form):
    misses = _amount_field(_("More misses"), [0, 1, 2, 3, 5], "+{}")
    letters = _amount_field(_("Letters open"), [0, 1, 2, 3, 4])
    keys = _amount_field(_("Wrong keys removed"), [0, 25, 50, 75], "{}%")
    clue = forms.BooleanField(label=_("The clue, free"), required=False)

    def __init__(self, data: Any, present: HeadStart) -> None:
        """It opens on the choices nearest to the present ones: "Keep it close" has finer steps."""
        nearest: dict[str, Any] = {"clue": present.clue}
        for name in ("misses", "letters", "keys"):
            offered = [amount for amount, __ in self.base_fields[name].choices]  # type: ignore[attr-defined]
            nearest[name] = min((abs(at - getattr(present, name)), at) for at in offered)[1]
        super().__init__(data, initial=nearest)

    def head_start(self) -> HeadStart:
        return HeadStart(**self.cleaned_data)


class ClaimForm(Form):
    seat_code = text_field(_("Seat code"), _("Six characters, from the host."))


class CardForm(Form):
    card = text_field(
        _("The code on your card"),
        _("It has eight characters."),
        widget=forms.TextInput(CODE_INPUT),
    )


class SecretForm(Form):
    secret = text_field(
        _("Your secret"), _("A word or a sentence, at most 200 characters."), required=False
    )
    clue = text_field(
        _("A clue (optional)"), _("At most 200 characters."), MAX_CLUE_LENGTH, required=False
    )


class HiddenSecretForm(SecretForm):
    """For typing in front of the class."""

    secret = text_field(
        _("Your own secret (hidden as you type)"),
        _("At most 200 characters. Leave it empty to let the site pick."),
        required=False,
        widget=forms.PasswordInput({"autocomplete": "off"}, render_value=True),
    )


class RetypeForm(SecretForm):
    """For a secret that was mistyped in front of the class."""

    secret = text_field(
        _("The secret again (hidden as you type)"),
        _("At most 200 characters. The round starts over with it."),
        widget=forms.PasswordInput({"autocomplete": "off"}, render_value=True),
    )
