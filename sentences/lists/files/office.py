"""The zip file around a workbook or a Word document, and the work that it may cause."""

import io
import re
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.utils.translation import gettext as _

from sentences.lists.values import Limits, Unreadable

MAX_PARTS = 5000
#: The names of Strict Open XML, which the libraries know only in their usual spelling.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/(?=main|relationships)")


class Package(ZipFile):
    """Each part is paid for as it is opened, before the slow parsing. Pictures are never opened."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        if data.count(b"PK\1\2") > MAX_PARTS:
            raise ValueError("Even the list of its parts would be slow to read.")
        super().__init__(io.BytesIO(data))
        parts = (part for part in self.filelist if part.filename.endswith(".xml"))
        packed = min(len(data), sum(part.compress_size for part in parts))
        # What real files need grows with their packed size; what a zip bomb needs does not.
        self.bytes_left = 2 * 2**20 + min(5 * limits.max_bytes, 100 * packed)
        self.tags_left = min(self.bytes_left // 12, 15_000 + 3 * packed)
        self.most_text, self.text_size, self.limits = 200_000 + 40 * packed, 0, limits

    def open(self, name: Any, *args: Any, **kwargs: Any) -> IO[bytes]:
        part = self.getinfo(name)
        self.bytes_left -= part.file_size
        self._check()
        if part.compress_type > ZIP_DEFLATED:
            raise ValueError("zipfile would unpack more than the size that the part declares.")
        with super().open(part) as file:
            xml = file.read(part.file_size)
        self.tags_left -= xml.count(b"<") + xml.count(b"=") // 3
        self._check()
        if b"<!DOCTYPE" in xml.replace(b"\0", b""):
            raise ValueError("No office program writes a DOCTYPE, and its entities could be huge.")
        return io.BytesIO(_STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", xml))

    def count_text(self, text: str) -> None:
        """Pay for a cell's text. Blanks count too: many cells can share a long one."""
        self.text_size += len(text.encode())
        self.limits.check_size(self.text_size)
        self._check()

    def _check(self) -> None:
        if self.bytes_left < 0 or self.tags_left < 0 or self.text_size > self.most_text:
            raise Unreadable(_("Unpacked, that file is too large. Split it, or paste the words."))
