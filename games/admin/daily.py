"""Scheduling the daily puzzles."""

from datetime import date
from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.dates import WEEKDAYS
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from games.daily import services as daily
from games.models import DailyPuzzle, earliest_today
from games.play.services.offers import first_playable
from hangman_site.rules import WEEK
from sentences.models import Sentence, State, language_choices


def rules_choices() -> list[tuple[Any, Any]]:
    weekdays = [
        (number, f"{WEEKDAYS[number]}: {daily.rules_in_words(weekday.level)}")
        for number, weekday in enumerate(WEEK)
    ]
    return [("", _("Those of its own weekday")), *weekdays]


def daily_choices() -> list[tuple[str, Any]]:
    named = [(code, name) for code, name in language_choices() if daily.has_daily(code)]
    return [("", _("That of its sentence")), *named]


class ScheduleForm(forms.ModelForm):
    day_language = forms.ChoiceField(
        label=_("Language"),
        choices=daily_choices,
        required=False,
        help_text=_("Each language has a daily puzzle of its own."),
    )
    rules_of = forms.TypedChoiceField(
        label=_("Rules"),
        choices=rules_choices,
        coerce=lambda number: WEEK[int(number)].level,
        empty_value=None,
        required=False,
        help_text=_("The opening, the misses and the clue, for a word and a sentence alike."),
    )

    class Meta:
        model = DailyPuzzle
        fields = ["day", "sentence", "day_language"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            kept = self.instance.level
            alike = [
                number
                for number, weekday in enumerate(WEEK)
                if (weekday.level.setup, weekday.level.points) == (kept.setup, kept.points)
            ]
            if alike and self.instance.day.weekday() not in alike:
                self.initial["rules_of"] = alike[0]

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"]
        if day < timezone.localdate():
            raise forms.ValidationError(_("That day has passed."))
        return day

    def clean(self) -> dict[str, Any]:
        super().clean()
        data = self.cleaned_data
        language = data["day_language"] = data.get("day_language") or self._usual_language()
        if "day" in data and (refusal := self._why_not_on(data["day"], language)):
            self.add_error("day", refusal)
        return data

    def _usual_language(self) -> str:
        """The sentence's, if that has a daily. A program that leaves the field out changes none."""
        sentence = self.cleaned_data.get("sentence")
        if "day_language" in self.data and sentence and daily.has_daily(sentence.language):
            return str(sentence.language)
        return str(self.instance.day_language)

    def _why_not_on(self, day: date, language: str) -> str:
        if daily.has_begun(day, language):
            return gettext("Someone has begun that day’s puzzle, here or in a time zone ahead.")
        if DailyPuzzle.objects.of_day(day, language).exclude(pk=self.instance.pk).exists():
            return gettext("That day already has a puzzle in this language.")
        return ""

    def clean_sentence(self) -> Sentence:
        sentence: Sentence = self.cleaned_data["sentence"]
        if sentence.state != State.PUBLISHED:
            raise forms.ValidationError(_("That sentence is not published. Review it first."))
        reserved = DailyPuzzle.objects.reserved(earliest_today(timezone.now()))
        if other := reserved.exclude(pk=self.instance.pk).filter(sentence=sentence).first():
            raise forms.ValidationError(_("That sentence is the puzzle of %s.") % other)
        return sentence


@admin.register(DailyPuzzle)
class DailyPuzzleAdmin(admin.ModelAdmin):
    """Days ahead can be scheduled and changed.

    A puzzle is fixed when its day comes to the site, or someone in a zone ahead begins it.
    """

    form = ScheduleForm
    list_display = ["day", "day_language", "text", "clue", "topic", "played_as", "par", "note"]
    list_filter = ["day_language"]
    list_select_related = ["sentence"]
    autocomplete_fields = ["sentence"]
    ordering = ["-day", "day_language"]
    actions = None

    @admin.display(description=_("rules"))
    def played_as(self, puzzle: DailyPuzzle) -> str:
        return daily.rules_in_words(puzzle.level)

    @admin.display(description=_("note"))
    def note(self, puzzle: DailyPuzzle) -> str:
        if puzzle.is_withdrawn and not daily.has_begun(puzzle.day, puzzle.day_language):
            return gettext("Its sentence is withdrawn, so another will be drawn.")
        return ""

    def get_fields(self, request: HttpRequest, obj: DailyPuzzle | None = None) -> list[Any]:
        can_choose = obj is None or self.has_change_permission(request, obj)
        return ["day", "sentence", "day_language", "rules_of" if can_choose else "played_as"]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        day = timezone.localdate() + daily.ONE_DAY
        ahead = DailyPuzzle.objects.reserved(day).filter(
            day_language=first_playable([get_language()], daily.has_daily)
        )
        taken = set(ahead.values_list("day", flat=True))
        while day in taken:
            day += daily.ONE_DAY
        return {"day": day}

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        daily.schedule(obj, obj.sentence, form.cleaned_data["rules_of"])

    # Both lock, or a first player could begin a day between its check and its change.
    @transaction.atomic
    def changeform_view(self, *args: Any, **kwargs: Any) -> Any:
        daily.lock_days()
        return super().changeform_view(*args, **kwargs)

    @transaction.atomic
    def delete_view(self, *args: Any, **kwargs: Any) -> Any:
        daily.lock_days()
        return super().delete_view(*args, **kwargs)

    def is_ahead(self, puzzle: DailyPuzzle | None) -> bool:
        if puzzle is None:
            return True
        return puzzle.day > timezone.localdate() and not daily.has_begun(
            puzzle.day, puzzle.day_language
        )

    def has_change_permission(self, request: HttpRequest, obj: DailyPuzzle | None = None) -> bool:
        return self.is_ahead(obj) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: DailyPuzzle | None = None) -> bool:
        return self.is_ahead(obj) and super().has_delete_permission(request, obj)
