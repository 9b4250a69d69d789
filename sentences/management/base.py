"""The base of the commands that set up a missing database by themselves."""

import sys
from pathlib import Path
from typing import Any, TextIO

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from sentences import shipped

from . import postgres
from .locks import database_lock


def has_site() -> bool:
    """Whether a site was ever set up in the database."""
    return bool(MigrationRecorder(connection).applied_migrations())


def is_behind() -> bool:
    """Whether the database lacks a migration."""
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def spare_the_site(output: Path) -> None:
    """Raise `CommandError` if writing to this file would destroy the database or the key."""
    database = settings.DATABASES["default"]["NAME"]
    live = [database, f"{database}-wal", f"{database}-shm", settings.SECRET_KEY_FILE]
    if output.resolve() in [Path(name).resolve() for name in live]:
        raise CommandError(f"{output} is part of the running site: pick another name.")


class SelfStartingCommand(BaseCommand):
    #: Whether every run looks for new shipped sentences, and not only one that migrates.
    adds_new_sentences = False

    def execute(self, *args: Any, **options: Any) -> Any:
        # Standard output is the command's own: it may be an export.
        self.set_up(options.get("stderr") or sys.stderr, options)
        return super().execute(*args, **options)

    def set_up(self, report: TextIO, options: dict[str, Any]) -> None:
        """Make or migrate the database, and add and correct the shipped sentences."""
        with database_lock():
            if not has_site():
                postgres.require_needs()
            elif need := postgres.unmet_need():  # A site that has got by so far carries on.
                print(need, file=report, flush=True)
            if behind := is_behind():
                print("Setting up the database...", file=report, flush=True)
                call_command("migrate", interactive=False, verbosity=0)
            if behind or self.adds_new_sentences:
                added, corrected = shipped.catch_up()
                if added:
                    print(f"Added {added} sentences to the library.", file=report, flush=True)
                if corrected:
                    print(f"Corrected {corrected} shipped sentences.", file=report, flush=True)
