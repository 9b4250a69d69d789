"""The reader's steps, in order."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from pathlib import PurePath

from django.utils.translation import gettext as _

from hangman_site.rules import ALPHABETS
from sentences.excerpts import excerpt

from . import values
from .entries import checks
from .entries.columns import choose_roles, columns_of, pairs_of
from .entries.judging import Judge
from .entries.rows import take_rows
from .files.opening import open_source
from .layout.headings import looks_like_title
from .layout.layouts import fits, key_of, layout_for
from .layout.lines import Line, marker_of, read_lines
from .layout.odds import LIKELY
from .layout.splitting import BEFORE_CLUE, columns
from .values import CLUE, TEXT, Choices, Limits, Option, Progress, Reading, Row, Source, Unreadable

PROGRESS_STEP = 5000
#: Layouts are tried on this many lines from the top, and as many from the rest.
SAMPLE = 100
#: What a failed check takes off a layout's fit, and how near a second layout must be to be a doubt.
FAILED_CHECK, CLOSE = 0.02, 0.15


def read_list(
    source: Source,
    limits: Limits,
    choices: Choices | None = None,
    *,
    one_language: bool = False,
    progress: Progress | None = None,
) -> Reading:
    """Read a list. Raises `Unreadable` if it is empty, past a limit, or no list at all.

    The rows of the site's own export each name their language. With `one_language`, the list has
    the language that they share, and rows in any other are refused.
    """
    choices = choices or Choices(language_is_assumed=True)
    reading, suffix = Reading(choices.language), PurePath(source.name).suffix.lower()
    rows = open_source(source, choices, limits, reading)
    if isinstance(rows, str) or all(len(row.cells) < 2 for row in rows):
        lines, rows = read_lines(rows, choices, limits, reading), []
        if lines:
            _choose_layout(lines, suffix, choices, reading)
            rows = limits.collect(_cut(lines, suffix, choices, reading))
        del lines
    if not rows and not reading.skipped:
        raise Unreadable(_("The list is empty. Write one entry a line."))
    _find_entries(rows, choices, limits, reading, one_language, progress)
    return reading


def _choose_layout(lines: list[Line], suffix: str, choices: Choices, reading: Reading) -> None:
    """Read a sample in each layout that fits, take the best, and offer the next ones."""
    given = key_of(choices.separator or reading.declared.get("separator", ""))
    sample = lines[:SAMPLE] + lines[SAMPLE :: len(lines) // SAMPLE + 1]
    sample = [line._replace(text=line.text[:10_000]) for line in sample]
    fit, scores, grids = fits(sample, suffix, choices.language), {}, []
    lenient = Choices(choices.language, allow_short_words=True)
    for key in filter(None, [given, *sorted(fit, key=lambda key: -fit[key])[:4], "none"]):
        trial = Reading(choices.language, separator=key)
        first_rows = islice(_cut(sample, suffix, lenient, trial), 2 * SAMPLE)
        rows = [row for row in first_rows if row.filled]
        if (grid := [row.filled for row in rows]) not in grids:
            grids.append(grid)
            if not given and fit[key] > max(fit.values()) - CLOSE:
                _find_entries(rows, lenient, values.CURATOR_LIMITS, trial)
            scores[key] = fit.get(key, 0) - FAILED_CHECK * len(trial.doubts)
    best, *others = sorted(scores, key=lambda key: (key != given, -scores[key]))
    reading.separator, reading.layout_name = best, str(layout_for(best).label)
    reading.layouts = [Option(str(layout_for(key).label), {"separator": key}) for key in others]
    is_close = others and fit.get(others[0], 0) > fit.get(best, 0) - CLOSE
    is_sure = fit.get(best, 0) >= LIKELY and layout_for(best).delimiter
    if others and not given and (best == "wrapped" or (is_close and not is_sure)):
        why = _("The list is read as “%(layout)s”, but it could be “%(other)s”.")
        said = {"layout": reading.layout_name, "other": reading.layouts[0].label}
        reading.doubt(why % said, reading.layouts[0])


def _cut(lines: list[Line], suffix: str, choices: Choices, reading: Reading) -> Iterable[Row]:
    """The rows of the lines in the reading's layout."""
    layout = layout_for(reading.separator)
    if reading.separator == "none" and not choices.as_written:
        top = [line.text for line in lines[:50] if not looks_like_title(line.text)]
        # Quotation marks around whole lines are a spreadsheet's, unless only some have them.
        if suffix in (".csv", ".tsv") or all(text[0] in '"“„' for text in top):
            layout = layout._replace(cut=partial(columns, "\0"))
        # A comma at the end of each line only parts the entries.
        if {text.rstrip()[-1:] for text in top[:-1]} in ({","}, {";"}):
            lines = [line._replace(text=line.text.rstrip(",; ")) for line in lines]
    widths = [len(row.cells) for row in islice(layout.cut(lines[:SAMPLE]), SAMPLE)]
    has_pairs = widths.count(1) <= len(widths) / 2 and layout.delimiter in ("", "\t")
    for row in layout.cut(lines):
        # Where most lines have one sign before their clue, the others may have another.
        whole = row.cells[0] if has_pairs and len(row.cells) == 1 else ""
        if whole and (sign := BEFORE_CLUE.search(whole)) and not looks_like_title(whole):
            row.cells[:] = whole[: sign.start()], whole[sign.end() :]
            if ":" in sign[0] or whole.endswith((".", "!", "?")):  # "Mission: Impossible"
                why = _("Line %(line)d, “%(row)s”, is cut in two, but it could be one text.")
                reading.doubt_row(why, row.line, whole)
        yield row


def _find_entries(
    table: list[Row],
    choices: Choices,
    limits: Limits,
    reading: Reading,
    one_language: bool = False,
    progress: Progress | None = None,
) -> None:
    """Find the entries among the rows, and check them. The table is used up."""
    header = take_rows(table, choices, reading)
    columns = columns_of(header, table, reading.declared)
    reading.columns = [excerpt(column.name or "".join(column.cells[:1]), 30) for column in columns]
    reading.roles = roles = choose_roles(columns, choices, reading)
    reading.text_column = roles.index(TEXT) + 1
    reading.clue_column = roles.index(CLUE) + 1 if CLUE in roles else 0
    if reading.is_export and one_language:
        codes = [code for row in table if (code := row.cell(4).strip()) in ALPHABETS]
        if codes and reading.language not in codes:
            reading.language = codes[0]
    pairs = list(islice(pairs_of(table, roles), limits.max_rows + 1))
    limits.check_rows(total := len(pairs))
    table.clear()
    if not reading.is_export:
        # A number at the start of a line has gone already.
        is_inside = roles[0] != TEXT or TEXT in roles[1:] or reading.separator in ("", "list")
        if is_inside and not choices.as_written:
            marker = marker_of([text for _row, text, _clue in pairs[:1000]])
            pairs = [(row, marker.sub("", text, count=1), clue) for row, text, clue in pairs]
        checks.nothing_is_dropped(columns, choices, reading)
        checks.rows_are_alike(pairs[:1000], choices, reading)
    if reading.encoding.startswith("cp") and not choices.encoding:
        checks.letters_are_intact(pairs, reading)
    judge = Judge(choices, reading, one_language)
    pairs.reverse()
    while pairs:  # Each row is let go as its entry is made, which halves the memory.
        judge.take(*pairs.pop())
        if progress and ((done := total - len(pairs)) % PROGRESS_STEP == 0 or not pairs):
            progress(done, total)
    if not reading.is_export:
        checks.texts_are_in_the_language(columns, reading)
        if not (reading.clue_column or reading.doubts or choices.separator):
            checks.no_clue_hides_in_the_texts(reading)
        checks.no_clue_gives_its_text_away(reading)
    reading.skipped.sort()
    if any(remark.code == "short_word" for remark in reading.refused):
        reading.offers.append(Option(_("Allow short words"), {"allow_short_words": "on"}))
