"""Where curators keep the library."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db import models
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from hangman_site.rules import MAX_LENGTH, SENTENCE_GAME, Refusal, Setup, fingerprint

from .forms import SentenceAdminForm
from .models import Collection, PendingSentence, Sentence, State


@admin.register(Collection)
class CollectionAdmin(admin.ModelAdmin):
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

    @admin.display(description=_("sentences"), ordering="size")
    def size(self, collection: Any) -> str:
        url = reverse(
            "admin:sentences_sentence_changelist", query={"collections__id__exact": collection.pk}
        )
        return format_html('<a href="{}">{}</a>', url, collection.size)


@admin.register(Sentence)
class SentenceAdmin(admin.ModelAdmin):
    form = SentenceAdminForm
    list_display = ["text", "opening_board", "clue", "in_collections", "language", "state"]
    list_filter = ["state", "collections", "language", "familiarity"]
    search_fields = ["text", "clue"]
    readonly_fields = ["opening_board"]
    formfield_overrides = {models.ManyToManyField: {"widget": forms.CheckboxSelectMultiple}}
    actions = ["publish", "unpublish"]

    class Media:
        css = {"all": ["css/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Sentence]:
        return super().get_queryset(request).prefetch_related("collections")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Sentence], search_term: str
    ) -> tuple[QuerySet[Sentence], bool]:
        found, repeats = super().get_search_results(request, queryset, search_term)
        # SQLite ignores the case of A to Z alone; the fingerprint is in upper case throughout.
        letters = fingerprint(search_term[:MAX_LENGTH])
        return (
            found | queryset.filter(fingerprint__contains=letters) if letters else found
        ), repeats

    @admin.display(description=_("opening board"))
    def opening_board(self, sentence: Sentence) -> str:
        try:
            setup = Setup() if sentence.familiarity else SENTENCE_GAME
            masked = setup.start(sentence.text, sentence.language).masked
        except Refusal:
            return str(_("“Save and continue editing” shows it here."))
        return format_html('<bdi class="opening" lang="{}">{}</bdi>', sentence.language, masked)

    @admin.display(description=_("collections"))
    def in_collections(self, sentence: Sentence) -> str:
        return ", ".join(collection.name for collection in sentence.collections.all())

    @admin.action(description=_("Publish the selected sentences"), permissions=["change"])
    def publish(self, request: HttpRequest, selected: QuerySet[Sentence]) -> None:
        count = selected.update(state=State.PUBLISHED)
        message = ngettext("%d sentence is published.", "%d sentences are published.", count)
        self.message_user(request, message % count)

    @admin.action(description=_("Unpublish the selected sentences"), permissions=["change"])
    def unpublish(self, request: HttpRequest, selected: QuerySet[Sentence]) -> None:
        count = selected.update(state=State.UNPUBLISHED)
        message = ngettext("%d sentence is unpublished.", "%d sentences are unpublished.", count)
        self.message_user(request, message % count)


@admin.register(PendingSentence)
class PendingSentenceAdmin(SentenceAdmin):
    """The queue, oldest first. Publishing or unpublishing takes a sentence out of it."""

    list_display = ["text", "opening_board", "clue", "language"]
    list_filter = ["language"]
    ordering = ["pk"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Sentence]:
        sentences = super().get_queryset(request)
        # One that has just been published can still be opened, for "Save and continue editing".
        is_list = request.resolver_match and "object_id" not in request.resolver_match.kwargs
        return sentences.filter(state=State.PENDING) if is_list else sentences

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
