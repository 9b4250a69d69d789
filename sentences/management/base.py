"""The base of the commands that set up a missing database by themselves."""

import sys
from typing import Any

from django.core.management import BaseCommand, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from sentences import shipped

from .locks import database_lock


class SelfStartingCommand(BaseCommand):
    #: Whether every run looks for new shipped sentences, and not only one that migrates.
    adds_new_sentences = False

    def execute(self, *args: Any, **options: Any) -> Any:
        # Standard output is the command's own: it may be an export.
        report = options.get("stderr") or sys.stderr
        with database_lock():
            executor = MigrationExecutor(connection)
            behind = executor.migration_plan(executor.loader.graph.leaf_nodes())
            self.found_no_site = not executor.loader.applied_migrations
            if behind:
                print("Setting up the database...", file=report, flush=True)
                call_command("migrate", interactive=False, verbosity=0)
            if (behind or self.adds_new_sentences) and (added := shipped.add_new()):
                print(f"Added {added} sentences to the library.", file=report, flush=True)
        return super().execute(*args, **options)
