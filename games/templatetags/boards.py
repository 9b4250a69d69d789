"""The parts of a board that take more than a loop in a template."""

import html
from collections.abc import Hashable
from datetime import datetime
from functools import lru_cache
from math import ceil

from django import template
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.common.drawings import CHEER, DRAWINGS
from games.play.services import narration
from games.play.services.boards import Board, Tile
from games.play.views.feedback import Feedback

register = template.Library()
register.filter("misses_left", narration.misses_left)
register.filter("summary", narration.summary)

#: The row lengths, in cells, that the style sheet has a class for.
FITS = (6, 8, 10, 12, 14, 17, 21, 26)
CONTROL_OPTIONS = (
    "alphabet",
    "direction",
    "repeats_cost",
    "has_hints",
    "hints_left",
    "has_clue",
    "clue_price",
)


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
def tiles(row: list[Tile]) -> SafeString:
    return mark_safe("".join(map(_tile, row)))


@lru_cache(maxsize=2048)
def _tile(tile: Tile) -> str:
    return format_html('<b class="{}">{}</b>', tile.state, tile.text)


@register.filter
def lengths(board: Board) -> str:
    """How long the words are, which a screen reader's user would else count blank by blank."""
    counts = (sum(tile.state != "sign" for tile in word) for word in board.words)
    return _("Letters in each word: %s.") % ", ".join(str(count) for count in counts if count)


@register.filter
def spoken(board: Board) -> SafeString:
    """The board as one line for a screen reader: letter by letter, with the word breaks."""
    language = board.alphabet.code
    letter = "{}" if language == get_language() else f'<span lang="{language}">{{}}</span>'
    texts = {tile.text for word in board.words for tile in word}
    said = {text: letter.format(html.escape(text)) for text in texts} | {
        "": html.escape(_("blank"))
    }
    words = (", ".join([said[tile.text] for tile in word]) for word in board.words)
    return mark_safe(html.escape(_("; next word: ")).join(words))


@lru_cache(maxsize=2048)
def _fragment(name: str, interface_language: str, **options: Hashable) -> str:
    """The language is an argument only so that each has its own place in the cache."""
    return render_to_string(name, options).strip()


@register.simple_tag(takes_context=True)
def controls(
    context: template.Context,
    board: Board,
    shared: bool = False,
    vote: str = "",
    votes_only: bool = False,
) -> SafeString:
    """The keyboard and the other ways to move.

    They are most of a page and differ little, so each variant is rendered once, with gaps.
    """
    feedback, interface, language = context["feedback"], get_language(), board.alphabet.code
    plain, focused = not getattr(context["request"], "htmx", False), feedback.key
    hidden = f'<input type="hidden" name="seen" value="{board.seen}">'
    if plain:  # The script takes the token from its cookie.
        hidden += (
            f'<input type="hidden" name="csrfmiddlewaretoken" value="{context["csrf_token"]}">'
        )
    keys = "".join(
        _fragment(
            "play/key.html",
            interface,
            letter=letter,
            state=state,
            language=language,
            chosen=letter == vote,
            focused=letter == focused,
        )
        for letter, state in board.keys
    )
    gaps = {"keys": keys, "hidden": hidden, "url": html.escape(context["url"])}
    shell = _fragment(
        "play/controls.html",
        interface,
        **{name: getattr(board, name) for name in CONTROL_OPTIONS},
        **{name: f"\0{name}" for name in gaps},  # No input can hold a NUL.
        clue_shown=bool(board.clue),
        giving_up=not shared,
        votes_only=votes_only,
        plain=plain,
        feedback=Feedback() if focused else feedback,
    )
    for name, filling in gaps.items():
        shell = shell.replace(f"\0{name}", filling)
    return mark_safe(shell)
