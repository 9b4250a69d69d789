"""The forms of a class."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.classes.services import roster
from games.classes.services.roster_reader import LIMITS, read_roster
from games.common import names
from games.common.forms import Form, interface_language_field, text_field
from games.models import (
    MAX_PUPIL_NAME_LENGTH,
    MAX_TITLE_LENGTH,
    Assignment,
    Challenge,
    SchoolClass,
    defaults,
)
from hangman_site.rules import clean
from sentences.excerpts import excerpt
from sentences.lists import Source, Unreadable


class PupilsForm(Form):
    """Names, pasted or in a file. A valid form has their `names`.

    If a file's names cannot be taken as they are, they come back in the box, to be mended there.
    """

    pupils = forms.CharField(
        label=_("Pupils"),
        help_text=_("A name on each line, up to 200. First names are enough."),
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"rows": 8, "dir": "auto", "spellcheck": "false", "autocomplete": "off"}
        ),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("Text, csv, Excel or Word, up to 500 KB. Only the names are stored."),
        required=False,
        widget=forms.FileInput({"accept": ".txt,.csv,.tsv,.xlsx,.docx,text/plain,text/csv"}),
    )

    def __init__(self, *args: Any, school_class: SchoolClass | None = None) -> None:
        super().__init__(*args)
        self.school_class = school_class
        self.names: list[str] = []

    def clean(self) -> dict[str, Any]:
        upload, pasted = self.cleaned_data.get("file"), self.cleaned_data.get("pupils", "")
        if self.has_error("pupils") or self.has_error("file"):
            return self.cleaned_data
        try:
            if upload and pasted.strip():
                raise ValidationError(_("There are names here and a file. Give one or the other."))
            if upload:
                LIMITS.check_size(upload.size)
            self.names, doubt = read_roster(Source(upload.read() if upload else pasted))
            if upload:
                self.data["pupils"] = "\n".join(self.names)  # type: ignore[index]
            if doubt:
                raise ValidationError([doubt, _("Look the names over, and send them again.")])
            self._check_names()
        except Unreadable as error:
            self.add_error("file" if upload else "pupils", str(error))
        except ValidationError as error:
            self.add_error("pupils", error)
        return self.cleaned_data

    def _check_names(self) -> None:
        for name in self.names:
            try:
                names.check_name(name, MAX_PUPIL_NAME_LENGTH)
            except ValidationError as error:
                quoted = _("“%(name)s”:") % {"name": excerpt(name, 30)}
                raise ValidationError([quoted, error]) from None
        # One may be a namesake. More are the same roster again.
        known = roster.already_on(self.school_class, self.names) if self.school_class else []
        if len(known) > 1:
            message = ngettext(
                "%(count)d of these is in the class already: %(name)s. Take them out, "
                "or add an initial if they are another pupil.",
                "%(count)d of these are in the class already, such as %(name)s. Take them out, "
                "or add an initial if they are other pupils.",
                len(known),
            )
            raise ValidationError(message % {"count": len(known), "name": known[0]})


class TitleForm(Form):
    title = text_field(
        _("Name of the class"), _("At most 80 characters."), MAX_TITLE_LENGTH, required=False
    )

    def clean_title(self) -> str:
        return clean(self.cleaned_data["title"]) or defaults.CLASS


class NewClassForm(TitleForm, PupilsForm):
    field_order = ["title", "pupils", "file"]
    folded = ("file",)
    fold_label = _("Take the names from a file")


class LanguageForm(Form):
    language = interface_language_field(
        _("The language of the pupils’ pages and cards"),
        _("As each device"),
        help_text=_("Each list keeps the language of its words."),
    )


class PupilNameForm(Form):
    name = text_field(_("Name"), _("At most 60 characters."), MAX_PUPIL_NAME_LENGTH)


def day_field(label: Any) -> forms.DateField:
    return forms.DateField(
        label=label,
        required=False,
        input_formats=["%Y-%m-%d"],
        error_messages={"invalid": _("Give a day as year-month-day, as in 2030-09-24.")},
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )


class DueForm(Form):
    due_on = day_field(_("Due on (optional)"))


class TermsForm(Form):
    """For whom and when a list is. Tricky words are mixed in unless the page's box is cleared."""

    starts_on = day_field(_("Starts on (optional)"))
    due_on = day_field(_("Due on (optional)"))
    with_tricky_words = forms.BooleanField(
        label=_("Mix in a few of each pupil’s tricky words"), required=False
    )
    pupils = forms.TypedMultipleChoiceField(
        label=_("Only for these pupils"),
        help_text=_("With none ticked, it is for the whole class, and for those who join later."),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("One of those has left the class. Tick them again.")},
    )
    classes = forms.TypedMultipleChoiceField(
        label=_("Also for the whole of"),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("One of those classes is gone. Tick them again.")},
    )

    def __init__(
        self,
        data: Any,
        school_class: SchoolClass,
        others: Sequence[SchoolClass] = (),
        assignment: Assignment | None = None,
    ) -> None:
        earlier: dict[str, Any] = {"with_tricky_words": True}
        if assignment:
            earlier = {
                "starts_on": assignment.starts_on,
                "due_on": assignment.due_on,
                "with_tricky_words": assignment.with_tricky_words,
                "pupils": list(assignment.pupils.values_list("pk", flat=True)),
            }
        super().__init__(data, earlier=earlier)
        self.others = others
        self.roster = list(school_class.pupils.values_list("pk", "name"))
        self.fields["pupils"].choices = self.roster  # type: ignore[attr-defined]
        self.fields["classes"].choices = [(other.pk, other.shown_title) for other in others]  # type: ignore[attr-defined]

    def clean(self) -> dict[str, Any]:
        starts_on, due_on = self.cleaned_data.get("starts_on"), self.cleaned_data.get("due_on")
        if starts_on and due_on and due_on < starts_on:
            self.add_error("due_on", _("That is before it starts."))
        return self.cleaned_data

    def pupil_boxes(self) -> list[tuple[str, str, bool]]:
        """Each pupil's id and name, and whether they are ticked."""
        ticked = set(map(str, self["pupils"].value() or []))
        return [(str(pk), name, str(pk) in ticked) for pk, name in self.roster]

    def other_classes(self) -> list[SchoolClass]:
        return [other for other in self.others if other.pk in self.cleaned_data["classes"]]

    def terms(self) -> dict[str, Any]:
        """As `assignments.assign` takes them."""
        data = self.cleaned_data
        shared = {name: data[name] for name in ("starts_on", "due_on", "with_tricky_words")}
        return shared | {"pupil_ids": data["pupils"] or None}


class ChooseListForm(Form):
    challenge = forms.TypedChoiceField(
        label=_("List"),
        coerce=int,
        error_messages=dict.fromkeys(["required", "invalid_choice"], _("Pick one of your lists.")),
    )

    def __init__(self, *args: Any, lists: Sequence[Challenge], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.lists = {challenge.pk: challenge for challenge in lists}
        titles = names.numbered(challenge.shown_title for challenge in lists)
        self.fields["challenge"].choices = list(zip(self.lists, titles, strict=True))  # type: ignore[attr-defined]

    def chosen(self) -> Challenge:
        return self.lists[self.cleaned_data["challenge"]]
