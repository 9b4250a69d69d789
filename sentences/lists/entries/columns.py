"""Which columns of a table hold the text and the clue."""

from collections import Counter

from django.utils.translation import gettext as _

from sentences.lists.layout.headings import Role, language_named, role_of
from sentences.lists.values import NO_COLUMN, Choices, Option, Reading, Row, Unreadable, excerpt

from .languages import opens
from .tidying import is_grammar

SAMPLE = 300


def rejoin_cells(rows: list[Row], header: list[str], delimiter: str) -> None:
    """Mend rows that have too many cells because a comma in a sentence was not quoted."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    width = len(header) or min(widths, key=lambda width: (-widths[width], width), default=0)
    for row in rows:
        cells = row.cells
        for index in range(len(cells) - 1, 0, -1):
            if len(cells) > width and cells[index].startswith(" ") and cells[index - 1].strip():
                cells[index - 1 : index + 1] = [cells[index - 1] + delimiter + cells[index]]


def choose_columns(header: list[str], rows: list[Row], choices: Choices, reading: Reading) -> None:
    """Fill in `reading.columns`, `.text_column` and `.clue_column`."""
    width = max([len(header), *(len(row.cells) for row in rows)])
    for chosen in (choices.text_column, choices.clue_column):
        if chosen and chosen > width:
            message = _("There is no column %(number)d: the list has %(count)d.")
            raise Unreadable(message % {"number": chosen, "count": width})
    samples: dict[int, list[str]] = {number: [] for number in range(1, width + 1)}
    for row in rows:
        for number, cell in enumerate(row.cells, 1):
            if len(samples[number]) < SAMPLE and cell.strip():
                samples[number].append(cell.strip()[:200])
    names = dict(enumerate(header, 1))
    reading.columns = [
        excerpt(names.get(number, "").strip() or "".join(cells[:1]), 30)
        for number, cells in samples.items()
    ]
    roles = {number: role_of(names.get(number, "")) for number in samples}
    wordy = [n for n, cells in samples.items() if _holds_words(cells) and roles[n] != Role.OTHER]

    free = {n: role for n, role in roles.items() if n != choices.clue_column}
    text = choices.text_column or _text_column(names, free, samples, wordy, choices.language)
    rest = [number for number in wordy if number != text]
    clue = choices.clue_column
    if clue is None or clue == text:
        clue = _clue_column(roles, rest, has_header=bool(header))
        if len(rest) > 1 and roles.get(clue) != Role.CLUE and not header:
            why = _(
                "The list has %(count)d columns and no header. Column %(text)d is read as the "
                "text and column %(clue)d as the clue, and the others are left out."
            )
            options = [Option(_("Use no clues"), {"clue_column": str(NO_COLUMN)})]
            if reading.separator in ("comma", "semicolon", "tab"):
                options.append(Option(_("Every cell is an entry"), {"separator": "list"}))
            reading.doubt(why % {"count": width, "text": text, "clue": clue}, *options)
        elif width == 2 and not (rest or header):
            _doubt_grammar(3 - text, samples[3 - text], reading)
    reading.text_column, reading.clue_column = text, clue


def _doubt_grammar(number: int, cells: list[str], reading: Reading) -> None:
    """In a lesson on grammar, "noun" and "der" are no notes but half of the list."""
    if any(map(is_grammar, cells)):
        why = _("Column %(number)d (“%(cell)s”) is left out as grammar notes.")
        keep = Option(_("Keep both columns"), {"text_column": "1", "clue_column": "2"})
        reading.doubt(why % {"number": number, "cell": excerpt(cells[0], 24)}, keep)


def _holds_words(cells: list[str]) -> bool:
    """Not so a column of numbers, codes, articles or parts of speech."""
    worded = [c for c in cells if sum(map(str.isalpha, c)) > sum(map(str.isdigit, c))]
    return len(worded) > len(cells) / 2 and sum(map(is_grammar, worded)) < 0.9 * len(worded)


def _text_column(
    names: dict[int, str],
    roles: dict[int, Role | None],
    samples: dict[int, list[str]],
    wordy: list[int],
    language: str,
) -> int:
    for number, role in roles.items():
        if role == Role.TEXT:
            return number
    for number in roles:
        if language_named(names.get(number, "")) == language:
            return number
    open_to = [n for n in wordy if n in roles and roles[n] not in (Role.CLUE, Role.ASIDE)]
    # A Russian list of "cat, кошка" has its texts second. In English, the default, it may rather
    # be that nobody has picked the language yet, so the first column stays.
    fitting = [n for n in open_to[:2] if any(opens(cell, language) for cell in samples[n])]
    if fitting and not opens("a", language):
        return fitting[0]
    return next(iter(open_to or [n for n in roles if samples[n]]), 1)


def _clue_column(roles: dict[int, Role | None], rest: list[int], *, has_header: bool) -> int:
    for wanted in (Role.CLUE, Role.LANGUAGE):
        for number in rest:
            if roles[number] == wanted:
                return number
    # Under a header that names no clue, only a lone other column is taken for one.
    if rest and (not has_header or len(roles) == 2 or (len(rest) == 1 and len(roles) == 3)):
        return rest[0]
    return NO_COLUMN
