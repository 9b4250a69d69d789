"""Picking a sentence that a player has not just had."""

from random import Random

from django.db.models import Exists, OuterRef

from games.models import Player
from sentences.models import Sentence, SentenceQuerySet


def draw_for(player: Player, pool: SentenceQuerySet, random: Random) -> tuple[Sentence, int] | None:
    """A random sentence of `pool` and its lap, or None if the pool is empty.

    None comes up again until the player has seen them all, nor twice running between two laps.
    """
    laps = player.games.laps(pool)
    lap = max(laps.values(), default=1)
    unseen = pool.filter(~Exists(player.games.filter(sentence=OuterRef("pk"))))
    if sentence := unseen.draw(random):
        return sentence, lap
    if not laps:
        return None
    earliest = min(laps.values())
    due = sorted(pk for pk, last_lap in laps.items() if last_lap == earliest)
    previous = player.games.order_by("-pk").values_list("sentence", flat=True).first()
    chosen = random.choice([pk for pk in due if pk != previous] or due)
    sentence = pool.filter(pk=chosen).first()
    return (sentence, max(lap, earliest + 1)) if sentence else None
