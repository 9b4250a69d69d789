import zipfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any, TextIO

from django.conf import settings

from hangman_site import backups, key_check
from hangman_site.environment import SetupError
from sentences.management.base import SelfStartingCommand, has_site, is_behind, spare_the_site

CHECK = "check HANGMAN_DATA_DIR and DATABASE_URL"


class Command(SelfStartingCommand):
    help = "Write the whole site, its secret key included, to one file. People can play meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def set_up(self, report: TextIO, options: dict[str, Any]) -> None:
        """Write to the data directory only if there is need and room: it may be full."""
        is_full = backups.open_despite_full_disk()
        if not has_site():
            self.stop_if_a_site_is_expected(Path(options["file"]))
        elif is_full or not is_behind():
            return
        super().set_up(report, options)

    def stop_if_a_site_is_expected(self, file: Path) -> None:
        was_served = any(Path(settings.STATIC_ROOT).iterdir())
        if was_served or zipfile.is_zipfile(file):
            name = settings.DATABASES["default"]["NAME"]
            raise SetupError(
                f"There is no site to back up in {name}, so {file} was not written: {CHECK}."
            )

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        spare_the_site(file)
        name = settings.DATABASES["default"]["NAME"]
        if warning := key_check.key_warning():
            self.stderr.write(warning)
        if backups.is_unused():
            self.stderr.write(
                f"Nobody has used the site in {name}. If that is a surprise, {CHECK}."
            )
        try:
            rows = backups.write(file)
        except OSError as error:
            raise SetupError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Wrote {rows} rows of {name} to {file}.")
        self.stdout.write("Keep it private: it holds the secret key.")
