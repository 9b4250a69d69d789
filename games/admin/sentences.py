"""The library’s list of sentences, with how each fares in play."""

from typing import Any

from django.contrib import admin
from django.db.models import (
    Avg,
    Case,
    Count,
    Exists,
    FloatField,
    OuterRef,
    QuerySet,
    Subquery,
    When,
)
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.models import Game, Seat
from hangman_site.rules import ADVERSARY, Status
from sentences.admin import SentenceAdmin
from sentences.models import Sentence

admin.site.unregister(Sentence)


@admin.register(Sentence)
class PlayedSentenceAdmin(SentenceAdmin):
    """The library's list with two more columns, added here because it knows nothing of games."""

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return [*super().get_list_display(request), "plays", "win_rate"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Sentence]:
        # The adversary's last word says nothing of how hard that word is, and a class of
        # young pupils would outweigh everyone else.
        fair = Game.objects.finished().exclude(mode=ADVERSARY.key).filter(player__pupil=None)
        # Nor does a board that a computer played, alone or in a team.
        in_team = Exists(Seat.objects.computers().filter(room__rounds=OuterRef("round")))
        fair = fair.without_computers().exclude(in_team, seat=None)
        games = fair.filter(sentence=OuterRef("pk")).values("sentence")
        won = Case(When(status=Status.WON, then=100.0), default=0.0, output_field=FloatField())
        return (
            super()
            .get_queryset(request)
            .annotate(
                plays=Coalesce(Subquery(games.annotate(n=Count("pk")).values("n")), 0),
                win_rate=Subquery(games.annotate(rate=Avg(won)).values("rate")),
            )
        )

    # Translators: How many times it was played.
    @admin.display(description=_("plays"), ordering="plays")
    def plays(self, sentence: Any) -> int:
        return int(sentence.plays)

    # Unplayed sentences sort as if always won, so that the hardest come first.
    @admin.display(description=_("win rate"), ordering=Coalesce("win_rate", 101.0))
    def win_rate(self, sentence: Any) -> str | None:
        return None if sentence.win_rate is None else f"{sentence.win_rate:.0f}%"
