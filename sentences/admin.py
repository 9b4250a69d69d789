"""Where curators keep the library."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import models
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from hangman_site.rules import SENTENCE_GAME, Familiarity, Refusal, Setup

from . import exporting, searching
from .forms import CollectionAdminForm, ImportForm, SentenceAdminForm
from .importing import BATCH, Outcome
from .lists import CURATOR_LIMITS
from .models import Collection, PendingSentence, Sentence, State
from .pars import Opening, pars_of
from .staging import batches

#: How long a page may work on pars that it shows for the first time: about 100 rows' worth.
PAR_SECONDS = 1.0


def setup_of(sentence: Sentence) -> Setup:
    """A word opens blank, and a sentence as in the sentence game."""
    return Setup() if sentence.familiarity else SENTENCE_GAME


def add_pars(sentences: Iterable[Any]) -> None:
    """Give each sentence a `par`, if it can be played: None where it is not worked out yet."""
    playable = []
    for sentence in sentences:
        with suppress(Refusal):
            setup = setup_of(sentence)
            setup.start(sentence.text, sentence.language)
            playable.append((sentence, Opening(sentence.text, sentence.language, setup)))
    pars = pars_of((opening for __, opening in playable), PAR_SECONDS)
    for sentence, opening in playable:
        sentence.par = pars.get(opening)


class SearchingAdmin(admin.ModelAdmin):
    """Its search finds what Django's does, and what `also_matching` does."""

    def also_matching(self, term: str) -> Q:
        return searching.in_any_case(term, self.search_fields)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        found, repeats = super().get_search_results(request, queryset, search_term)
        if also := self.also_matching(search_term):
            found |= queryset.filter(also)
        return found, repeats


@admin.register(Collection)
class CollectionAdmin(SearchingAdmin):
    form = CollectionAdminForm
    list_display = [
        "name",
        "description",
        "size",
        "is_word_list",
        "wins_needed",
        "allow_short_words",
    ]
    search_fields = ["name", "description"]
    prepopulated_fields = {"slug": ["name"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Collection]:
        collections: QuerySet[Collection] = super().get_queryset(request)
        return collections.annotate(size=Count("sentences"))

    def save_model(self, request: HttpRequest, obj: Collection, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if obj.is_word_list and (count := obj.make_words(Familiarity.BROADER)):
            message = ngettext(
                "%(count)d entry is a word now, of the familiarity “broader”.",
                "%(count)d entries are words now, of the familiarity “broader”.",
                count,
            )
            self.message_user(request, message % {"count": count})

    @admin.display(description=_("sentences"), ordering="size")
    def size(self, collection: Any) -> str:
        url = reverse(
            "admin:sentences_sentence_changelist", query={"collections__id__exact": collection.pk}
        )
        return format_html('<a href="{}">{}</a>', url, collection.size)


@admin.register(Sentence)
class SentenceAdmin(SearchingAdmin):
    form = SentenceAdminForm
    list_display = ["text", "opening_board", "par", "clue", "in_collections", "language", "state"]
    list_filter = ["state", "collections", "language", "familiarity"]
    search_fields = ["text", "clue"]
    ordering = ["-pk"]
    readonly_fields = ["opening_board", "par"]
    formfield_overrides = {models.ManyToManyField: {"widget": forms.CheckboxSelectMultiple}}
    actions = [
        "publish",
        "unpublish",
        "make_sentences",
        "export_txt",
        "export_csv",
        "export_csv_with_semicolons",
    ]

    class Media:
        css = {"all": ["css/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Sentence]:
        return super().get_queryset(request).prefetch_related("collections")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        response = super().changelist_view(request, extra_context)
        if isinstance(response, TemplateResponse) and "cl" in (page := response.context_data or {}):
            add_pars(page["cl"].result_list)
        return response

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kw: Any) -> Any:
        add_pars([context["adminform"].form.instance])
        return super().render_change_form(request, context, *args, **kw)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.import_view)
        name = f"{self.opts.app_label}_{self.opts.model_name}_import"
        return [path("import/", view, name=name), *super().get_urls()]

    def import_view(self, request: HttpRequest) -> HttpResponse:
        """Take a list, show what importing it would do, and do so once that is confirmed."""
        if not self.has_add_permission(request):
            raise PermissionDenied
        posted = (request.POST, request.FILES) if request.method == "POST" else ()
        form, outcome = ImportForm(*posted, limits=CURATOR_LIMITS), None
        if form.is_valid():
            try:
                outcome = form.save(dry_run=True) if not form.ready else self._import(request, form)
            except ValidationError as error:
                form.add_error(None, error)
            else:
                if form.ready:
                    self.message_user(request, _("Imported: %s") % outcome.summary())
                    return redirect("admin:sentences_sentence_changelist")
        context = {
            **self.admin_site.each_context(request),
            "title": _("Import a list"),
            "opts": self.opts,
            "list_form": form,
            "outcome": outcome.summary() if outcome else "",
            "dry_run": outcome,
            "collections": Collection.objects.values_list("name", flat=True),
        }
        page = render(request, "admin/sentences/sentence/import.html", context)
        form.let_go()
        return page

    def _import(self, request: HttpRequest, form: ImportForm) -> Outcome:
        may_add_collections = request.user.has_perm("sentences.add_collection")
        if not may_add_collections and form.save(dry_run=True).new_collections:
            raise ValidationError(_("You may not add collections. Pick one that exists."))
        return form.save()

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Of a selection, only the number: nothing protects a sentence, and a list is slow."""
        if isinstance(objs, QuerySet):
            return [], {self.opts.verbose_name_plural: objs.count()}, set(), []
        return super().get_deleted_objects(objs, request)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Sentence]) -> None:
        """Delete a batch at a time, because on SQLite every player waits for a write."""
        for batch in batches([sentence.pk for sentence in queryset], BATCH):
            Sentence.objects.filter(pk__in=batch).delete()

    def also_matching(self, term: str) -> Q:
        return super().also_matching(term) | searching.by_letters(term)

    @admin.display(description=_("opening board"))
    def opening_board(self, sentence: Sentence) -> str:
        try:
            masked = setup_of(sentence).start(sentence.text, sentence.language).masked
        except Refusal:
            return str(_("“Save and continue editing” shows it here."))
        return format_html('<bdi class="opening" lang="{}">{}</bdi>', sentence.language, masked)

    @admin.display(description=_("par"))
    def par(self, sentence: Any) -> str:
        par = getattr(sentence, "par", self.get_empty_value_display())
        return str(_("reload to see") if par is None else par)

    @admin.display(description=_("collections"))
    def in_collections(self, sentence: Sentence) -> str:
        return ", ".join(collection.name for collection in sentence.collections.all())

    @admin.action(description=_("Publish the selected sentences"), permissions=["change"])
    def publish(self, request: HttpRequest, selected: QuerySet[Sentence]) -> None:
        count = selected.update(state=State.PUBLISHED)
        message = ngettext(
            "%(count)d sentence is published.", "%(count)d sentences are published.", count
        )
        self.message_user(request, message % {"count": count})

    @admin.action(description=_("Unpublish the selected sentences"), permissions=["change"])
    def unpublish(self, request: HttpRequest, selected: QuerySet[Sentence]) -> None:
        count = selected.update(state=State.UNPUBLISHED)
        message = ngettext(
            "%(count)d sentence is unpublished.", "%(count)d sentences are unpublished.", count
        )
        self.message_user(request, message % {"count": count})

    @admin.action(description=_("Clear the familiarity of the selected"), permissions=["change"])
    def make_sentences(self, request: HttpRequest, selected: QuerySet[Sentence]) -> None:
        count = selected.exclude(collections__is_word_list=True).update(familiarity=None)
        message = ngettext(
            "%(count)d entry is a sentence now. Those in a word list stay words.",
            "%(count)d entries are sentences now. Those in a word list stay words.",
            count,
        )
        self.message_user(request, message % {"count": count})

    @admin.action(description=_("Export the selected sentences as txt"), permissions=["view"])
    def export_txt(self, request: HttpRequest, selected: QuerySet[Sentence]) -> HttpResponse:
        return exporting.download(exporting.as_txt(selected), "sentences.txt", "text/plain")

    @admin.action(description=_("Export the selected sentences as csv"), permissions=["view"])
    def export_csv(self, request: HttpRequest, selected: QuerySet[Sentence]) -> HttpResponse:
        return exporting.download(exporting.as_csv(selected), "sentences.csv")

    @admin.action(
        description=_("Export the selected sentences as csv with semicolons"), permissions=["view"]
    )
    def export_csv_with_semicolons(
        self, request: HttpRequest, selected: QuerySet[Sentence]
    ) -> HttpResponse:
        lines = exporting.as_csv(selected, separator=exporting.SEMICOLON)
        return exporting.download(lines, "sentences.csv")


@admin.register(PendingSentence)
class PendingSentenceAdmin(SentenceAdmin):
    """The queue, oldest first. Publishing or unpublishing takes a sentence out of it."""

    list_display = ["text", "opening_board", "par", "clue", "language"]
    list_filter = ["language"]
    ordering = ["pk"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Sentence]:
        sentences = super().get_queryset(request)
        # One that has just been published can still be opened, for "Save and continue editing".
        is_list = request.resolver_match and "object_id" not in request.resolver_match.kwargs
        return sentences.filter(state=State.PENDING) if is_list else sentences

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
