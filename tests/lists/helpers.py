import io

from openpyxl import Workbook

from sentences.lists import Choices, Limits, Source, read_list

LIMITS = Limits(max_bytes=100_000, max_rows=200)
PAIRS = [
    ("Käse", "cheese"),
    ("Bäckerei", "bakery"),
    ("Fußball", "football, soccer"),
    ("guten Morgen", "good morning"),
]


def read(content, name="", limits=LIMITS, **choices):
    choices = {"language": "de", "allow_short_words": True, **choices}
    return read_list(Source(content, name), limits, Choices(**choices))


def english(content, name="", **choices):
    return read(content, name, language="en", **choices)


def pairs(reading):
    return [(entry.text, entry.clue) for entry in reading.entries]


def texts(reading):
    return [entry.text for entry in reading.entries]


def options(reading):
    found = [option for doubt in reading.doubts for option in doubt.options] + reading.offers
    return [option.query for option in found]


def written(form, end="\n"):
    return "".join(form.format(*pair, n=n) + end for n, pair in enumerate(PAIRS, 1))


def workbook(*sheets):
    book, file = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
