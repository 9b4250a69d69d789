import io
import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from random import SystemRandom
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.common import languages, players
from games.management.console import Console
from games.play.services import offers
from games.play.services.selection import unreserved
from hangman_site.rules import ALPHABETS, DEFAULT_LANGUAGE
from sentences.management.base import SelfStartingCommand
from sentences.models import Sentence, language_name
from sentences.textfile import SentenceFile


class NotGiven(str):
    """A flag's released default, which can be told from the same value typed."""


class Command(SelfStartingCommand):
    help = "Play in the terminal."
    adds_new_sentences = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--file", type=Path, help="take sentences from this UTF-8 file, one a line"
        )
        parser.add_argument(
            "--language",
            choices=list(ALPHABETS),
            default=NotGiven(DEFAULT_LANGUAGE),
            help="the puzzles' language; default: the interface's, if there is something to play",
        )
        parser.add_argument(
            "--interface",
            choices=list(languages.NAMES),
            default=settings.LANGUAGE_CODE,
            help="the language of the menus and messages",
        )

    def handle(
        self, *args: Any, file: Path | None, language: str, interface: str, **options: Any
    ) -> None:
        if isinstance(language, NotGiven):
            language = offers.first_playable([interface], None if file else offers.has_anything)
        with translation.override(interface):
            self.play(file, language)

    def play(self, file: Path | None, language: str) -> None:
        # A terminal that cannot show or send some letter must not end the game.
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        console = Console(
            players.console_player(now=timezone.now()),
            ask=input,
            say=self.stdout.write,
            clock=timezone.now,
            random=SystemRandom(),
            language=language,
            file=self.open(Path(file), language) if file else None,
        )
        with suppress(EOFError, KeyboardInterrupt):
            console.run()
        self.stdout.write("\n" + _("Goodbye."))

    def open(self, path: Path, language: str) -> SentenceFile:
        file = SentenceFile(path, language)
        try:
            if not path.exists():
                self.create(file)
            for complaint in file.read()[1]:
                self.stdout.write(complaint)
        except OSError as error:
            said = {"path": path, "reason": error.strerror}
            raise CommandError(_("Cannot use %(path)s: %(reason)s.") % said) from None
        return file

    def create(self, file: SentenceFile) -> None:
        if file.create(unreserved(Sentence.objects.all(), timezone.now())):
            said = _("Created %(path)s with a few sentences in %(language)s.")
        else:
            said = _(
                "Created %(path)s empty, as the library has nothing for it in %(language)s. "
                "Add a sentence from the menu, or write one a line into the file."
            )
        self.stdout.write(said % {"path": file.path, "language": language_name(file.language)})
