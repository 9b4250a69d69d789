"""Static files: hashed and compressed once collected, and served from their sources until then."""

import hashlib
from pathlib import Path
from typing import Any

from django.contrib.staticfiles.finders import get_finders
from whitenoise.storage import CompressedManifestStaticFilesStorage


def _sources_digest() -> str:
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            stat = Path(storage.path(name)).stat()
            digest.update(f"{name} {stat.st_size} {stat.st_mtime_ns}".encode())
    return digest.hexdigest()[:16]


class StaticStorage(CompressedManifestStaticFilesStorage):
    """The manifest is named after the sources, so one from before an edit is simply not found."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self.manifest_name = f"manifest.{_sources_digest()}.json"
        super().__init__(*args, **kwargs)  # type: ignore[no-untyped-call]

    @property
    def collected(self) -> bool:
        return bool(self.hashed_files)

    def stored_name(self, name: str) -> str:
        return super().stored_name(name) if self.collected else name
