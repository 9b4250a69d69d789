import io
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from sentences import exporting
from sentences.management.base import SelfStartingCommand
from sentences.models import Collection, Sentence, State


class Command(SelfStartingCommand):
    help = "Write the library to standard output, in UTF-8."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--collection", metavar="NAME", help="only this one (name or slug)")
        parser.add_argument(
            "--format",
            choices=["txt", "csv"],
            default="txt",
            help="txt: the published texts, one a line; "
            "csv: every sentence with its clue, collection, language and state",
        )

    def handle(self, *args: Any, collection: str | None, **options: Any) -> None:
        found = None if collection is None else Collection.objects.named(collection)
        if collection is not None and found is None:
            raise CommandError(f"There is no collection called “{collection}”.")
        is_csv = options["format"] == "csv"
        if isinstance(sys.stdout, io.TextIOWrapper):
            # The csv has its own line ends, which Windows would double.
            sys.stdout.reconfigure(encoding="utf-8", newline="" if is_csv else None)
        sentences = found.sentences.all() if found else Sentence.objects.all()
        if is_csv:
            lines = exporting.as_csv(sentences, only=found)
        else:
            lines = exporting.as_txt(sentences.filter(state=State.PUBLISHED))
        for line in lines:
            self.stdout.write(line, ending="")
