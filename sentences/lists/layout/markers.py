"""The numbers and bullets before a list's entries."""

import re
from itertools import islice, pairwise

from .splitting import Line

SAMPLE = 50
_MARKER = re.compile(
    r"\s*+(?:"
    r"(?:\d{1,6}(?:\.[-)]|[.)])|\(\d{1,6}\)|\[\d{1,6}\])(?:\s++|(?=[^\W\d_]))"
    r"|(?:\(?[^\W\d_]\)|[-*+–—>]\s++\[[ xX]\]|[-*+–—>→⇒★☆✅❖♦◆])\s++"
    r"|[•◦▪▫■□●○‣⁃·∙➢➤►✓✔☐\uf0b7\uf0a7\uf0d8]\s*+"
    r")(?=\S)"
)
# These are markers only where line after line has them: "7 dwarfs" and "-ing" are entries.
# Word writes the bullet of an inner list as an "o".
_BARE_MARKER = re.compile(
    r"\s*+(?:#?(?:\d{1,3}\.)?(\d{1,6})(?:\s*[-–:.)]\s*|\s+)|([^\W\d_]|(?i:[ivxl]{2,7}))[.)]\s+"
    r"|[-*](?=\w)|o(?:\t|\s{2,}))(?=\S)"
)
_INNER_NUMBER = re.compile(r"(?<!\S)(\d{1,3})[.)]\s*+(?=[^\W\d_])")
_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_ROMAN = [tens + unit for tens in ["", "x", "xx", "xxx", "xl", "l"] for unit in _UNITS][1:]


def without_marker(text: str) -> str:
    """A line or a cell without its bullet or number."""
    found = _MARKER.match(text)
    return text[found.end() :] if found else text


def without_markers(lines: list[Line]) -> list[Line]:
    """The lines without their markers, and one for each entry where several share a line."""
    lines = _side_by_side(lines) or lines
    has_bare_markers = _has_bare_markers(lines[:SAMPLE])

    def strip(text: str) -> str:
        found = _MARKER.match(text) or (has_bare_markers and _BARE_MARKER.match(text))
        return without_marker(text[found.end() :]) if found else text

    return [Line(number, strip(text)) for number, text in lines]


def _has_bare_markers(lines: list[Line]) -> bool:
    marked = [found for line in lines if (found := _BARE_MARKER.match(line.text))]
    if len(marked) < max(2, len(lines) - 2, len(lines) * 0.6):
        return False
    labels = [(found[1] or found[2] or "").lower() for found in marked]
    if all(map(str.isdecimal, labels)):
        numbers = list(map(int, labels))
        if numbers[:2] == [1, 2]:  # Each part of the list may count anew.
            return all(after in (one + 1, 1) for one, after in pairwise(numbers))
        has_decimals = any(re.search(r"\d\.\d", found[0]) for found in marked)
        return not has_decimals and all(after == one + 1 for one, after in pairwise(numbers))
    if all(len(label) == 1 for label in labels):  # Counting passes over some letters, such as й.
        return all(ord(after) - ord(one) in (1, 2) for one, after in pairwise(labels))
    return not any(labels) or labels == _ROMAN[: len(labels)]


def _side_by_side(lines: list[Line]) -> list[Line]:
    """A worksheet's "1. cat  4. dog" as an entry a line, in order. Empty for any other list."""
    numbered: dict[int, Line] = {}
    others = []
    for line in lines:
        starts = list(islice(_INNER_NUMBER.finditer(line.text), 1000))
        if not starts or line.text[: starts[0].start()].strip():
            others.append(line)
            if len(others) > SAMPLE:
                return []
            continue
        for found, end in zip(starts, [*(s.start() for s in starts[1:]), None], strict=True):
            if int(found[1]) in numbered:
                return []
            text = line.text[found.start() : end].rstrip(" \t\xa0,;")
            numbered[int(found[1])] = Line(line.number, text)
    # One number more, as in "2. am 3. Mai", is no second column.
    is_shared = len(numbered) > max(2, 1.5 * (len(lines) - len(others)))
    if not is_shared or max(numbered) - min(numbered) >= len(numbered):
        return []
    first = numbered[min(numbered)].number
    above = [line for line in others if line.number < first]
    return [*above, *(numbered[number] for number in sorted(numbered)), *others[len(above) :]]


_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_|`)(?=\w)([^*_`\t]{1,200}+)(?<!\s)\1(?![\w*])")


def without_emphasis(text: str) -> str:
    """A line or a cell without Markdown's **bold**, *italics* and `code`."""
    return _EMPHASIS.sub(r"\2", text) if "*" in text or "_" in text or "`" in text else text
