"""Games, for curators to look at and never to change."""

from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _

from .models import Game
from .services import narration

SUMMARY = ["board", "mode", "topic", "status", "misses", "started_at"]


@admin.register(Game)
class GameAdmin(admin.ModelAdmin):
    """It shows the board and not the answer: a curator may be playing too."""

    list_display = ["__str__", *SUMMARY]
    list_filter = ["status", "mode"]
    fields = [*SUMMARY, "finished_at", "player", "max_misses", "language", "story"]
    show_full_result_count = False

    class Media:
        css = {"all": ["css/admin.css"]}

    @admin.display(description=_("board"))
    def board(self, game: Game) -> str:
        return format_html('<bdi class="opening">{}</bdi>', game.replay().masked)

    @admin.display(description=_("moves"))
    def story(self, game: Game) -> str:
        told = ((narration.describe(turn),) for turn in game.replay().turns)
        return format_html_join("", "<div>{}</div>", told)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False
