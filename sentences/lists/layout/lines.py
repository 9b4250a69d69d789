"""From a text to its lines, less the settings, comments and numbering among them."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _

from sentences.export_format import is_export_header
from sentences.lists.values import MAX_HEADING_ROWS, Choices, Limits, Reading, Row, as_written

from .headings import names_columns

# A cell is quoted only if it is so from end to end, so an unclosed mark swallows no other line.
_LINE = re.compile(
    r'(?m)^(?!(?:[^\S\n]|[,;])*+$)(?:[^\n"]++|(?:(?<![^,;\t|\n])|(?<=[,;] ))'
    r'"(?:[^"]++|"")*+"(?= *+(?:[,;\t|]|$))|")++'
)
_SETTING = re.compile(
    r"(?i)#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)"
    r'|"?sep=(.)"?[,;]*$'
)
_COMMENT = re.compile(r"\s*+(?:#+ |##|```|// |[-=_*~|:+ ]{3,}+$)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_|`)(?=\w)([^*_`\t]{1,200}+)(?<!\s)\1(?![\w*])")
MARKER = re.compile(
    r"\s*+(?:(?:\d{1,6}(?:\.-|\.?\))|\(\d{1,6}\)|\[\d{1,6}\])(?:\s++|(?=[^\W\d_]))"
    r"|(?:\(?[^\W\d_]\)|[-*+–—>]\s++\[[ xX]\]|[-*+–—>→⇒★☆✅❖♦◆])\s++"
    r"|[•◦▪▫■□●○‣⁃·∙➢➤►✓✔☐\uf0b7\uf0a7\uf0d8]\s*+)(?=\S)"
)
# The rest are markers only where they count up: "3. Oktober", "7 dwarfs" and "-ing" are entries.
ORDINAL = re.compile(r"\s*+(\d{1,6})\.(?:\s++(?=\S)|(?=[^\W\d_]))")
# Word writes the bullet of an inner list as an "o".
_BARE = re.compile(
    r"\s*+(?:#?(?:\d{1,3}\.)?(\d{1,6})(?:\s*+[-–:.)]\s*+(?!\d)|\s++)"
    r"|([^\W\d_]|(?i:[ivxl]{2,7}))[.)]\s++|[-*](?=\w)|o(?:\t|\s{2,}+))(?=\S)"
)
_INNER_NUMBER = re.compile(r"(?<!\S)(\d{1,3})[.)]\s*+(?=[^\W\d_])")
_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_ROMAN = [tens + unit for tens in ["", "x", "xx", "xxx", "xl", "l"] for unit in _UNITS][1:]


class Line(NamedTuple):
    """A line that is not empty. It holds line breaks only in quoted cells."""

    number: int
    text: str
    #: The bullet or number that stood before the text.
    marker: str = ""


def read_lines(
    opened: str | list[Row], choices: Choices, limits: Limits, reading: Reading
) -> list[Line]:
    """The lines of a text or of one column, with the settings on top in `reading.declared`."""
    most = (limits.max_rows + MAX_HEADING_ROWS) * 3  # A clue may take several lines.
    lines, is_literal = list[Line](), choices.as_written
    for count, (number, text) in enumerate(_lines_of(opened)):
        if count > most:
            limits.check_rows(count)
        if count < 20 and (found := _SETTING.match(text)):
            name, value = (found[1] or "separator").lower(), (found[2] or found[3] or "")[:20]
            reading.declared[name] = (value.strip() or value).lower()
            reading.skip(number, text, _("A setting of the program that saved the list."))
            lines += [Line(number, found[2])] if name == "columns" and value else []
        elif is_literal or not _COMMENT.match(text) or _is_header(text):
            is_literal = is_literal or (not lines and is_export_header(text))
            lines.append(Line(number, text))
        else:
            reading.skip(number, text, _("A title or a comment."))
            if "\t" in text.strip():
                reading.doubt_heading(text, as_written())
    return lines if is_literal else _without_markers(lines)


def _lines_of(opened: str | list[Row]) -> Iterator[tuple[int, str]]:
    if isinstance(opened, list):
        yield from ((row.line, " ".join(row.cells[0].splitlines())) for row in opened)
        return
    number, position = 1, 0
    for found in _LINE.finditer(opened):
        number += opened.count("\n", position, position := found.start())
        yield number, found[0]


def _is_header(text: str) -> bool:
    return names_columns(re.split("[\t,;|]", text[:300]))


def _without_markers(lines: list[Line]) -> list[Line]:
    lines = _side_by_side(lines) or lines
    # Before a tab, a number is a column, which may have a header of its own.
    has_columns = any("\t" in line.text and _is_header(line.text) for line in lines[:12])
    marker = marker_of([without_emphasis(line.text) for line in lines[:1000]])
    for index, (number, written, _marker) in enumerate(lines):
        found = marker.match(text := without_emphasis(written))
        mark = found[0] if found and not (has_columns and "\t" in found[0]) else ""
        if mark or text is not written:
            lines[index] = Line(number, text[len(mark) :], mark)
    return lines


def without_emphasis(text: str) -> str:
    """A line or a cell without Markdown's **bold**, *italics* and `code`."""
    return _EMPHASIS.sub(r"\2", text) if "*" in text or "_" in text or "`" in text else text


def counts_up(numbers: list[int]) -> bool:
    """Whether these are numbering: most follow the one before, or all are 1."""
    steps = [abs(after - one) == 1 or one == after == 1 for one, after in pairwise(numbers)]
    has_gaps = bool(steps) and max(numbers) - min(numbers) < 2 * len(numbers)
    return numbers == [1] or sum(steps) > len(steps) * (0.49 if has_gaps else 0.69)


def marker_of(texts: list[str]) -> re.Pattern[str]:
    """The pattern of what marks the items among these lines or cells."""
    patterns = [MARKER.pattern]
    numbers = [int(found[1]) for text in texts if (found := ORDINAL.match(text))]
    if counts_up(numbers) and len(numbers) > (len(texts) > 2):
        patterns.append(ORDINAL.pattern)
    if _has_bare_markers(texts[:50]):
        patterns.append(_BARE.pattern)
    return re.compile(f"^(?:{'|'.join(patterns)})(?:{MARKER.pattern})?")


def _has_bare_markers(texts: list[str]) -> bool:
    marked = [found for text in texts if (found := _BARE.match(text))]
    if len(marked) < max(2, (len(texts) - 2) * 0.6):  # Two may be a title and a header.
        return False
    labels = [(found[1] or found[2] or "").lower() for found in marked]
    if all(map(str.isdecimal, labels)):
        steps = list(pairwise(map(int, labels)))
        if steps[0] == (1, 2):  # Each part of the list may count anew.
            return all(after in (one + 1, 1) for one, after in steps)
        is_measure = any(re.search(r"\d\.\d|\d{4}", found[0]) for found in marked)
        return not is_measure and all(after == one + 1 for one, after in steps)
    if all(len(label) == 1 for label in labels):  # Counting passes over some letters, such as й.
        return all(ord(after) - ord(one) in (1, 2) for one, after in pairwise(labels))
    return not any(labels) or labels == _ROMAN[: len(labels)]


def _side_by_side(lines: list[Line]) -> list[Line]:
    """A worksheet's "1. cat  4. dog" as an entry a line, in order. Empty for any other list."""
    numbered, others = [], []
    for line in lines[:1000]:
        starts = list(islice(_INNER_NUMBER.finditer(line.text[:20_000]), 1000))
        if not starts or line.text[: starts[0].start()].strip():
            others.append(line)
            continue
        for found, end in zip(starts, [*(s.start() for s in starts[1:]), None], strict=True):
            text = line.text[found.start() : end].rstrip(" \t\xa0,;")
            numbered.append((int(found[1]), Line(line.number, text)))
    numbered.sort()
    # One number more, as in "2. am 3. Mai", is no second column.
    is_shared = len(numbered) > max(2, 1.5 * (len(lines) - len(others)))
    if not is_shared or lines[1000:] or any(b[0] != a[0] + 1 for a, b in pairwise(numbered)):
        return []
    above = [line for line in others if line.number < numbered[0][1].number]
    return [*above, *(line for _number, line in numbered), *others[len(above) :]]
