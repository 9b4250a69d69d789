"""The parts of a board that take more than a loop in a template."""

import html
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from math import ceil

from django import template
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from games.common.drawings import DRAWINGS, Mark
from games.common.fragments import include_cached
from games.common.visitor import is_htmx
from games.play.services import descriptions, narration, review
from games.play.services.boards import Board, Key, Tile
from games.play.services.steps import ShownStep
from games.play.views.feedback import Feedback
from hangman_site.rules import LAYOUTS, split_cells

register = template.Library()
register.filter("misses_left", narration.misses_left)
register.filter("summary", descriptions.summary)
register.filter("marks_line", review.summary)

#: The row lengths, in cells, that the style sheet has a class for.
FITS = (6, 8, 10, 12, 14, 17, 21, 26)
#: Only a long word makes cells smaller than this. A long text takes more rows instead.
SMALLEST_FIT = 17
#: A puzzle's most rows, for each cell in a row.
HEIGHT_TO_WIDTH = 0.4
#: In cells, as in the style sheet.
WORD_GAP = 0.6


@register.simple_tag
@lru_cache(maxsize=1024)
def drawing(name: str, misses: int, limit: int, won: bool = False) -> SafeString:
    """The drawing as inline SVG. The misses are always written beside it, so it is decoration."""
    picture = DRAWINGS[name]
    return _svg(name, picture.won() if won else picture.after(misses, limit))


@register.simple_tag
@lru_cache
def sample_drawing(name: str) -> SafeString:
    """The drawing as it is shown where no game is on."""
    return _svg(name, DRAWINGS[name].sample())


def _svg(name: str, marks: list[Mark]) -> SafeString:
    return format_html(
        '<svg class="drawing" viewBox="0 0 200 200" aria-hidden="true" data-drawing="{}">{}</svg>',
        name,
        format_html_join("", "{}", ([_path(mark)] for mark in marks if mark.path)),
    )


def _path(mark: Mark) -> SafeString:
    line = ""
    if mark.percent:
        line = format_html(' pathLength="100" stroke-dasharray="{} 200"', mark.percent)
    path = format_html('<path class="{}" d="{}"{}/>', mark.classes, mark.path, line)
    # On a group, so that an animation of the path does not replace it.
    return format_html('<g transform="{}">{}</g>', mark.transform, path) if mark.transform else path


@register.filter
def ms_until(moment: datetime) -> int:
    """The milliseconds left. A page counts down from them, for its own clock may be wrong."""
    return max(0, ceil((moment - timezone.now()).total_seconds() * 1000))


@register.simple_tag
def attributes(board: Board, url: str) -> SafeString:
    """What scripts and programs read from `#board`. A projector's has no `url`."""
    return SafeString(
        f'data-masked="{html.escape(board.masked)}" data-remaining="{board.remaining}"'
        f' data-status="{board.status}" data-seen="{board.seen}"'
        f' data-guess-url="{html.escape(url)}guess/" data-language="{board.alphabet.code}"'
    )


@register.filter
def fit(board: Board | ShownStep) -> str:
    """The class for the largest cells that keep each word whole, and all of them on a phone."""
    return _fit(tuple(map(len, board.words)))


@lru_cache(maxsize=1024)
def _fit(lengths: tuple[int, ...]) -> str:
    for cells in FITS:
        is_low_enough = cells >= SMALLEST_FIT or _rows(lengths, cells) <= cells * HEIGHT_TO_WIDTH
        if cells >= max(lengths) and is_low_enough:
            break
    return f"fit-{cells}"


def _rows(lengths: tuple[int, ...], cells: int) -> int:
    """How many rows of so many cells the words take."""
    rows, used = 1, -WORD_GAP
    for length in lengths:
        used += WORD_GAP + length
        if used > cells:
            rows, used = rows + 1, length
    return rows


@register.filter
def tiles(row: Iterable[Tile]) -> SafeString:
    return SafeString("".join(map(_tile, row)))


@register.filter
def words(board: Board | ShownStep) -> SafeString:
    return SafeString(" ".join([_word(tuple(word)) for word in board.words]))


@lru_cache(maxsize=4096)
def _word(word: tuple[Tile, ...]) -> str:
    return f'<span class="word">{tiles(word)}</span>'


@lru_cache(maxsize=2048)
def _tile(tile: Tile) -> str:
    return format_html('<b class="{}">{}</b>', tile.state, tile.text)


@register.filter
def lengths(board: Board) -> str:
    """How long the words are, which a screen reader's user would else count blank by blank."""
    counts = (sum(tile.state != "sign" for tile in word) for word in board.words)
    return _("Letters in each word: %s.") % ", ".join(str(count) for count in counts if count)


@register.filter
def spoken(board: Board | ShownStep) -> SafeString:
    """The board as one line for a screen reader: letter by letter, with the word breaks."""
    language, interface_language = board.alphabet.code, get_language()
    said = [_spoken(tuple(word), language, interface_language) for word in board.words]
    return SafeString(html.escape(_("; next word: ")).join(said))


@lru_cache(maxsize=4096)
def _spoken(word: tuple[Tile, ...], language: str, interface_language: str) -> str:
    """One word. A guess leaves most of a board's words as they were."""
    letter = "{1}" if language == interface_language else '<span lang="{0}">{1}</span>'
    said = []
    for is_open, group in groupby((tile.text for tile in word), key=bool):
        run = list(group)
        if is_open:
            said += [letter.format(language, html.escape(text)) for text in run]
        elif len(run) > 2:
            # Translators: Read aloud for three or more hidden letters in a row.
            said.append(html.escape(ngettext("%d blank", "%d blanks", len(run)) % len(run)))
        else:
            # Translators: Read aloud for a letter that is still hidden.
            said += [html.escape(_("blank"))] * len(run)
    return ", ".join(said)


@register.filter
def spelt_out(board: Board, side: str) -> SafeString:
    """The `typed` or the `wanted` side of a misspelling, letter by letter for a screen reader."""
    pairs = board.exercise.pairs if board.exercise else []
    cells = split_cells("".join(getattr(pair, side) for pair in pairs), board.alphabet.code)

    def say(letter: str) -> str:
        if letter == " ":
            return _("space")
        return format_html('<span lang="{}">{}</span>', board.alphabet.code, letter)

    return format_html_join(", ", "{}", ([say(cell.written)] for cell in cells))


@register.simple_tag(takes_context=True)
def spelling_described_by(context: template.Context) -> str:
    """The ids of all that a screen reader should say as the spelling field takes the focus."""
    board, feedback = context["board"], context.get("feedback") or Feedback()
    is_on_board = not context.get("covered")
    parts = {
        "spelling-error": feedback.field == "typed",
        "praise": feedback.is_praise,
        "verdict": is_on_board,
        "look": is_on_board,
        "spelling-clue": board.exercise.clue,
        "spelling-help": True,
    }
    return " ".join(name for name, is_there in parts.items() if is_there)


@register.simple_tag(takes_context=True)
def key_rows(context: template.Context, board: Board) -> list[list[Key]]:
    """The keys in their language's layout, or no rows where they go in the alphabet's order."""
    if context["preferences"].get("keys") != "layout" or board.young_readers:
        return []
    by_letter = {key.letter: key for key in board.keys}
    layout = LAYOUTS[board.alphabet.code]
    return [[by_letter[letter] for letter in row if letter in by_letter] for row in layout]


@register.filter
def keyboard_shape(board: Board, rows: list[list[Key]]) -> str:
    """The keyboard's classes, which say how wide a key may be."""
    if rows:
        return f"rows across-{max(map(len, rows))}" + (" few" if board.has_few_keys else "")
    shapes = {"few": board.has_few_keys, "many": len(board.keys) > 28}
    return " ".join(name for name, applies in shapes.items() if applies)


@register.simple_tag(takes_context=True)
def keys(context: template.Context, board: Board, row: list[Key]) -> SafeString:
    """The buttons of some keys, with the one that the player voted for, and the one in focus."""
    vote, focused = context.get("vote"), context["feedback"].key
    language, interface_language = board.alphabet.code, get_language()
    return SafeString(
        "".join(
            _key(key, language, key.letter == vote, key.letter == focused, interface_language)
            for key in row
        )
    )


@register.simple_tag
def key(board: Board, letter: str) -> SafeString:
    """One of the keyboard's buttons."""
    (found,) = [key for key in board.keys if key.letter == letter]
    return SafeString(_key(found, board.alphabet.code, False, False, get_language()))


@lru_cache(maxsize=2048)
def _key(key: Key, language: str, chosen: bool, focused: bool, interface_language: str) -> str:
    """One button. The interface's language is an argument only to be in the cache's key."""
    context = {"key": key, "language": language, "chosen": chosen, "focused": focused}
    return render_to_string("play/key.html", context).strip()


@register.simple_tag(takes_context=True)
def move_fields(context: template.Context, board: Board, *forms: str) -> str:
    """The hidden fields of the forms with these ids. A script has the board and a cookie."""
    if "request" not in context or is_htmx(context["request"]):
        return ""
    token = str(context["csrf_token"])
    return format_html_join(
        "",
        '<input type="hidden" name="seen" value="{0}" form="{2}">'
        '<input type="hidden" name="csrfmiddlewaretoken" value="{1}" form="{2}">',
        ((board.seen, token, form) for form in forms),
    )


@register.simple_tag(takes_context=True)
def tools(context: template.Context, board: Board) -> SafeString:
    """Hints, the clue, giving up and the text fields. From key to key, they stay as they were."""
    is_there = {
        "answer-form": not board.young_readers,
        "letter-form": not board.young_readers,
        "hint-form": board.has_hints,
        "clue-form": board.has_clue,
        "give-up-form": not context.get("shared"),
    }
    # Their token is new each time, so they stand outside the cached part.
    hidden = move_fields(context, board, *filter(is_there.get, is_there))
    feedback = context["feedback"]
    options = {
        "url": context["url"],
        "is_whole_page": bool(hidden),
        "feedback": Feedback() if feedback.key else feedback,
        "shared": context.get("shared"),
        "votes_only": context.get("votes_only"),
        "language": board.alphabet.code,
        "direction": board.direction,
        "repeats_cost": board.repeats_cost,
        "unfolded": feedback.control in ("letter", "answer")
        or context["preferences"].get("typing") == "field",
        "has_hints": board.has_hints,
        "hints_left": board.hints_left,
        "has_clue": board.has_clue,
        "clue_shown": bool(board.clue),
        "clue_price": board.clue_price,
        "can_type": not board.young_readers,
    }
    return SafeString(include_cached("play/tools.html", **options) + hidden)
