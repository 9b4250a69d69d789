import io
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from sentences.management.base import SelfStartingCommand
from sentences.models import Collection, Sentence


class Command(SelfStartingCommand):
    help = "Write the published sentences to standard output, in UTF-8, one a line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--collection", metavar="NAME", help="only this one (name or slug)")
        parser.add_argument("--format", choices=["txt"], default="txt")

    def handle(self, *args: Any, collection: str | None, **options: Any) -> None:
        sentences = Sentence.objects.published().order_by("pk")
        if collection is not None:
            found = Collection.objects.named(collection)
            if found is None:
                raise CommandError(f"There is no collection called “{collection}”.")
            sentences = sentences.filter(collections=found)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        for text in sentences.values_list("text", flat=True).iterator():
            self.stdout.write(text)
