import io
import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from sentences import exporting
from sentences.management.base import SelfStartingCommand, spare_the_site
from sentences.models import Collection, Sentence, State


class Command(SelfStartingCommand):
    help = "Write the library to standard output or to a file, in UTF-8."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--collection", metavar="NAME", help="only this one (name or slug)")
        parser.add_argument(
            "--format",
            choices=["txt", "csv"],
            default="txt",
            help="txt: the published texts, one a line; "
            "csv: every sentence with its clue, collection, language and state",
        )
        parser.add_argument(
            "--output", metavar="FILE", type=Path, help="safer than >, which PowerShell garbles"
        )

    def handle(
        self, *args: Any, collection: str | None, output: Path | None, **options: Any
    ) -> None:
        found = None if collection is None else Collection.objects.named(collection)
        if collection is not None and found is None:
            raise CommandError(f"There is no collection called “{collection}”.")
        is_csv = options["format"] == "csv"
        sentences = found.sentences.all() if found else Sentence.objects.all()
        if is_csv:
            lines = exporting.as_csv(sentences, only=found)
        else:
            lines = exporting.as_txt(sentences.filter(state=State.PUBLISHED))
        # The csv has its own line ends, which Windows would double.
        newline = "" if is_csv else None
        if output:
            self._save(lines, output, newline)
        else:
            self._print(lines, newline)

    def _save(self, lines: Iterable[str], output: Path, newline: str | None) -> None:
        spare_the_site(output)
        try:
            with output.open("w", encoding="utf-8", newline=newline) as file:
                file.writelines(lines)
        except OSError as error:
            raise CommandError(f"Cannot write {output}: {error.strerror}.") from None

    def _print(self, lines: Iterable[str], newline: str | None) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline=newline)
        for line in lines:
            self.stdout.write(line, ending="")
