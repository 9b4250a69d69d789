"""The parts of a board that take more than a loop in a template."""

from datetime import datetime
from functools import lru_cache
from math import ceil

from django import template
from django.utils import timezone
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.drawings import CHEER, DRAWINGS
from games.services import narration
from games.services.boards import Board, Tile

register = template.Library()
register.filter("misses_left", narration.misses_left)
register.filter("summary", narration.summary)

#: The row lengths, in cells, that the style sheet has a class for.
FITS = (6, 8, 10, 12, 14, 17, 21, 26)


@register.simple_tag
@lru_cache(maxsize=1024)
def drawing(name: str, misses: int, limit: int, won: bool = False) -> SafeString:
    """The drawing as inline SVG. The misses are always written beside it, so it is decoration."""
    picture = CHEER if won else DRAWINGS[name]
    strokes = picture.after(1, 1) if won else picture.after(misses, limit)
    return format_html(
        '<svg class="drawing" viewBox="0 0 200 200" aria-hidden="true" data-drawing="{}">'
        '<path class="scenery" d="{}"/><path class="guide" d="{}"/>{}</svg>',
        name,
        picture.scenery,
        "".join(stroke.path for stroke in strokes if stroke.percent < 100),
        format_html_join(
            "",
            '<path class="stroke{}" d="{}" pathLength="100" stroke-dasharray="{} 200"/>',
            ((" latest" * s.latest, s.path, s.percent) for s in strokes if s.percent),
        ),
    )


@register.filter
def ms_until(moment: datetime) -> int:
    """A page counts down from this, because the device's own clock may be wrong."""
    return max(0, ceil((moment - timezone.now()).total_seconds() * 1000))


@register.filter
def fit(board: Board) -> int:
    """How many cells a phone's row must hold: the longest word, and all in about three rows."""
    longest = max(len(word) for word in board.words)
    needed = max(longest, min(ceil(len(board.masked) / 2.6), 17))
    return next((cells for cells in FITS if cells >= needed), FITS[-1])


@register.filter
def spoken(board: Board) -> SafeString:
    """The board as one line for a screen reader: letter by letter, with the word breaks."""
    blank, language = escape(_("blank")), board.alphabet.code
    foreign = language != get_language()

    def say(tile: Tile) -> str:
        if not tile.text:
            return blank
        return (
            format_html('<span lang="{}">{}</span>', language, tile.text)
            if foreign
            else escape(tile.text)
        )

    word_break = escape(_("; next word: "))
    return mark_safe(word_break.join(", ".join(map(say, word)) for word in board.words))
