"""Figures out of pages and downloads, by their headings and whatever the styling."""

import csv
import io
import re
from collections import Counter

from tests.helpers import text_of


def numbers_in(markup):
    return re.findall(r"\d+(?:\.\d+)?", text_of(markup))


def among(figures, page):
    """Those of the figures that the page shows."""
    shown = numbers_in(page)
    return [figure for figure in figures if str(figure) in shown]


def _elements(tag, markup):
    return re.findall(rf"<{tag}\b[^>]*>(.*?)</{tag}>", markup, re.DOTALL)


def table_figures(page):
    """The numbers in the page's tables, by the heading of their row and then of their column."""
    figures = {}
    for table in _elements("table", page.text):
        headings, *rows = (_elements("t[hd]", row) for row in _elements("tr", table))
        for name, *cells in rows:
            for heading, cell in zip(headings[1:], cells, strict=False):
                if numbers := numbers_in(cell):
                    figures.setdefault(text_of(name), {})[text_of(heading)] = " ".join(numbers)
    return figures


def csv_rows(download):
    """A report's rows, each by its player, entry and try, and each cell by its heading."""
    rows, tries = {}, Counter()
    for row in csv.DictReader(io.StringIO(download.content.decode("utf-8-sig"))):
        name = ", ".join(row.pop(heading) for heading in ("Player", "Entry", "Try"))
        tries[name] += 1
        rows[f"{name} {tries[name]}"] = row
    return rows


def checked_choices(page):
    """The value of each chosen radio button, by its name."""
    chosen = [tag for tag in re.findall(r"<input\b[^>]*>", page.text) if " checked" in tag]
    attributes = [dict(re.findall(r'(\w+)="([^"]*)"', tag)) for tag in chosen]
    return {found["name"]: found.get("value") for found in attributes}
