"""The games, read-only."""

from django.contrib import admin
from django.db.models import (
    QuerySet,
)
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _

from games.models import Game, Player, Venue
from games.play.services import narration

SUMMARY = ["board", "venue", "mode", "collection", "status", "misses", "points", "started_at"]


def is_public(game: Game) -> bool:
    """Only solo games show their letters: any other may be a puzzle still being played."""
    return game.venue == Venue.SOLO


@admin.register(Game)
class GameAdmin(admin.ModelAdmin):
    """It shows the board and not the answer: a curator may be playing too."""

    list_display = ["__str__", *SUMMARY]
    list_filter = ["status", "venue", "mode"]
    fields = [*SUMMARY, "finished_at", "played_by", "max_misses", "language", "story"]
    show_full_result_count = False

    class Media:
        css = {"all": ["css/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.without_computers()

    @admin.display(description=_("board"))
    def board(self, game: Game) -> str:
        return format_html(
            '<bdi class="opening">{}</bdi>', game.replay().masked if is_public(game) else ""
        )

    @admin.display(description=_("collection"), ordering="topic")
    def collection(self, game: Game) -> str:
        return game.shown_topic

    @admin.display(description=_("Player"))
    def played_by(self, game: Game) -> Player | None:
        return game.player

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
