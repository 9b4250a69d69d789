import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from hangman_site import backups
from hangman_site.environment import SetupError
from sentences.management import postgres
from sentences.management.locks import database_lock


class Command(BaseCommand):
    help = "Bring back a site from a backup, into either database. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", "--force", action="store_true", help="even if the database has data"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            manifest = backups.check(file)
        except OSError as error:
            raise SetupError(f"Cannot read {file}: {error.strerror}.") from None
        postgres.require_needs()
        with database_lock():
            if replace:
                backups.set_aside_if_damaged()
            elif backups.has_data():
                raise SetupError(
                    "The database has data, which would be lost: add --replace if you mean that."
                )
            backups.restore(file, manifest)
        self.stdout.write(f"Restored {file}.")
        if os.environ.get("HANGMAN_SECRET_KEY", "") not in ("", manifest["secret_key"]):
            self.stderr.write(
                "HANGMAN_SECRET_KEY is not the backup's key, so players would lose their sessions: "
                "set it to the contents of secret_key in the data directory."
            )
