"""What curators see of play: games, to look at and never to change, and how each sentence fares."""

from typing import Any

from django.contrib import admin
from django.db.models import Avg, Case, Count, FloatField, OuterRef, QuerySet, Subquery, When
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _

from hangman_site.rules import Status
from sentences.admin import SentenceAdmin
from sentences.models import Sentence

from .models import Game, Venue
from .services import narration

SUMMARY = ["board", "venue", "mode", "topic", "status", "misses", "points", "started_at"]


def is_public(game: Game) -> bool:
    """Only solo games show their letters: any other may be a puzzle still being played."""
    return game.venue == Venue.SOLO


@admin.register(Game)
class GameAdmin(admin.ModelAdmin):
    """It shows the board and not the answer: a curator may be playing too."""

    list_display = ["__str__", *SUMMARY]
    list_filter = ["status", "venue", "mode"]
    fields = [*SUMMARY, "finished_at", "player", "max_misses", "language", "story"]
    show_full_result_count = False

    class Media:
        css = {"all": ["css/admin.css"]}

    @admin.display(description=_("board"))
    def board(self, game: Game) -> str:
        return format_html(
            '<bdi class="opening">{}</bdi>', game.replay().masked if is_public(game) else ""
        )

    @admin.display(description=_("moves"))
    def story(self, game: Game) -> str:
        told = ((narration.describe(turn),) for turn in game.replay().turns if is_public(game))
        return format_html_join("", "<div>{}</div>", told)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False


admin.site.unregister(Sentence)


@admin.register(Sentence)
class PlayedSentenceAdmin(SentenceAdmin):
    """The library's list with two more columns, added here because it knows nothing of games."""

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return [*super().get_list_display(request), "plays", "win_rate"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Sentence]:
        games = Game.objects.finished().filter(sentence=OuterRef("pk")).values("sentence")
        won = Case(When(status=Status.WON, then=100.0), default=0.0, output_field=FloatField())
        return (
            super()
            .get_queryset(request)
            .annotate(
                plays=Coalesce(Subquery(games.annotate(n=Count("pk")).values("n")), 0),
                win_rate=Subquery(games.annotate(rate=Avg(won)).values("rate")),
            )
        )

    @admin.display(description=_("plays"), ordering="plays")
    def plays(self, sentence: Any) -> int:
        return int(sentence.plays)

    # Unplayed sentences sort as if always won, so that the hardest come first.
    @admin.display(description=_("win rate"), ordering=Coalesce("win_rate", 101.0))
    def win_rate(self, sentence: Any) -> str | None:
        return None if sentence.win_rate is None else f"{sentence.win_rate:.0f}%"
