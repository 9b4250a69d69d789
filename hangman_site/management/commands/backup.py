import zipfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from hangman_site import backups
from hangman_site.environment import SetupError
from sentences.management.base import SelfStartingCommand


class Command(SelfStartingCommand):
    help = "Write the whole site, its secret key included, to one file. People can play meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        live = [Path(settings.DATABASES["default"]["NAME"]), Path(settings.SECRET_KEY_FILE)]
        if file.resolve() in [path.resolve() for path in live]:
            raise SetupError(f"{file} is part of the running site: pick another name.")
        if self.found_no_site and zipfile.is_zipfile(file):
            raise SetupError(
                f"There was no site to back up, so {file} is left as it is: "
                "check HANGMAN_DATA_DIR and DATABASE_URL."
            )
        if warning := backups.key_warning():
            self.stderr.write(warning)
        try:
            rows = backups.write(file)
        except OSError as error:
            raise SetupError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(
            f"Wrote {rows} rows of {settings.DATABASES['default']['NAME']} to {file}."
        )
        self.stdout.write("Keep it private: it holds the secret key.")
