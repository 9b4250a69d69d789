"""As much of the .xlsx format as a list needs: the names of the sheets, and the text of cells.

Not openpyxl, which makes objects for every cell and string, and alone would use up the time that
the import of a large list may take.
"""

import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import lru_cache
from xml.parsers import expat
from zipfile import ZipFile

from sentences.lists.values import MAX_COLUMNS, Row

CHUNK = 2**16
_BUILT_IN_FORMATS = {"9": "%", "10": "%", **{str(number): "d" for number in range(14, 23)}}
_ESCAPE = re.compile("_x(00[0-9A-Fa-f]{2})_")
Attributes = dict[str, str]


@lru_cache(maxsize=256)
def _local(name: str) -> str:
    """A name without its prefix, which differs between the programs that write workbooks."""
    return name.rpartition(":")[2]


@lru_cache(maxsize=256)
def _column(letters: str) -> int:
    return sum((ord(char) - 64) * 26**place for place, char in enumerate(letters[:4][::-1]))


def _refuse_doctype(*declaration: object) -> None:
    raise ValueError("No spreadsheet program writes a DOCTYPE, and its entities could be huge.")


class Workbook:
    """An open .xlsx file. A damaged one raises whatever zip or XML parsing does."""

    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        links = [link for _name, link in self._tags("xl/_rels/workbook.xml.rels") if "Id" in link]
        paths = {
            link["Id"]: link["Target"][1:] if link["Target"][0] == "/" else "xl/" + link["Target"]
            for link in links
        }
        parts = {link["Type"].rpartition("/")[2]: paths[link["Id"]] for link in links}
        tags = self._tags("xl/workbook.xml")
        #: The title and the path of each visible sheet.
        self.sheets = [
            (tag["name"], paths[tag["id"]])
            for name, tag in tags
            if name == "sheet" and tag.get("state", "visible") == "visible"
        ]
        is_1904 = any(tag.get("date1904") in ("1", "true") for _name, tag in tags)
        self.epoch = date(1904, 1, 1) if is_1904 else date(1899, 12, 30)
        self.formats = self._formats(parts["styles"]) if "styles" in parts else {}
        self.strings = self._strings(parts["sharedStrings"]) if "sharedStrings" in parts else []

    def rows(self, path: str) -> Iterator[Row]:
        """A sheet's rows that hold anything, as they are parsed. A formula gives its result."""
        done: list[Row] = []
        cells: list[str] = []
        cell: Attributes = {}
        line = column = 0

        def start(name: str, attributes: Attributes) -> None:
            nonlocal cells, cell, line, column
            if name == "c":
                cell = attributes
                column = _column(cell["r"].rstrip("0123456789")) if "r" in cell else column + 1
            elif name == "row":
                cells, line, column = [], int(attributes.get("r", line + 1)), 0

        def take(text: str) -> None:
            if (
                text
                and len(cells) < column <= MAX_COLUMNS
                and (text := self._shown(text, cell)).strip()
            ):
                if not cells:
                    done.append(Row(line, cells))
                cells.extend([""] * (column - 1 - len(cells)) + [text])

        for _chunk in self._parse(path, start, "c", take):
            yield from done[:-1]  # The last one may go on in the next chunk.
            del done[:-1]
        yield from done

    def _shown(self, value: str, cell: Attributes) -> str:
        kind = cell.get("t", "n")
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":  # A spreadsheet turns the typed words "true" and "false" into values.
            return "true" if value == "1" else "false"
        if kind != "n":
            return value
        number, form = float(value), self.formats.get(cell.get("s", ""), "")
        if "%" in form:
            return f"{number * 100:.12g}%"
        if re.search("[dy]", form) and 1 <= number < 10**6:
            return str(self.epoch + timedelta(days=int(number)))
        if "h" in form and 0 <= number < 1:
            return "{}:{:02}".format(*divmod(round(number * 1440), 60))
        return f"{number:.15g}"

    def _strings(self, path: str) -> list[str]:
        strings: list[str] = []
        list(self._parse(path, lambda name, attributes: None, "si", strings.append))
        return strings

    def _formats(self, path: str) -> dict[str, str]:
        """The number format of each cell style, without its literal parts."""
        codes = {**_BUILT_IN_FORMATS, **dict.fromkeys(["18", "19", "20", "21"], "h")}
        styles: list[str] = []
        for name, tag in self._tags(path):
            if name == "numFmt":
                code = tag["formatCode"][:255].lower()
                codes[tag["numFmtId"]] = re.sub(r'"[^"]*"|\[[^\]]*\]|\\.', "", code)
            elif name == "cellXfs":  # The styles before it are only their templates.
                styles.clear()
            elif name == "xf":
                styles.append(codes.get(tag.get("numFmtId", ""), ""))
        return {str(index): code for index, code in enumerate(styles)}

    def _tags(self, path: str) -> list[tuple[str, Attributes]]:
        tags = []

        def start(name: str, attributes: Attributes) -> None:
            tags.append((name, {_local(key): value for key, value in attributes.items()}))

        list(self._parse(path, start, "", lambda text: None))
        return tags

    def _parse(
        self,
        path: str,
        on_start: Callable[[str, Attributes], None],
        holder: str,
        on_text: Callable[[str], None],
    ) -> Iterator[None]:
        """Parse a part, pausing after each chunk. `on_text` gets the text of each `holder` tag."""
        parser = expat.ParserCreate()
        pieces: list[str] = []
        is_phonetic = False

        def start(name: str, attributes: Attributes) -> None:
            nonlocal is_phonetic
            if (name := _local(name)) in ("t", "v"):
                parser.CharacterDataHandler = None if is_phonetic else pieces.append
            else:
                is_phonetic = name == "rPh"
                on_start(name, attributes)

        def end(name: str) -> None:
            parser.CharacterDataHandler = None
            if _local(name) == holder:
                text = "".join(pieces)
                pieces.clear()
                on_text(_ESCAPE.sub(lambda m: chr(int(m[1], 16)), text) if "_x" in text else text)

        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.StartDoctypeDeclHandler = _refuse_doctype
        with self.archive.open(path) as file:
            while chunk := file.read(CHUNK):
                parser.Parse(chunk, False)
                yield
        parser.Parse(b"", True)
