import csv
import io
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from hangman_site.rules import ALPHABETS, DEFAULT_LANGUAGE, Hangman, Refusal
from sentences import lexicon
from sentences.management.base import SelfStartingCommand

MOST_MISSES = 99


class Command(SelfStartingCommand):
    help = "Let the solver play each line of a file from a blank board, and write CSV."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="UTF-8, a puzzle a line")
        parser.add_argument(
            "--language",
            metavar="CODE",
            choices=sorted(ALPHABETS),
            default=DEFAULT_LANGUAGE,
            help=f"default: {DEFAULT_LANGUAGE}",
        )
        parser.add_argument(
            "--misses", metavar="N", type=int, default=6, help="the miss that loses; default: 6"
        )

    def handle(self, *args: Any, file: Path, language: str, misses: int, **options: Any) -> None:
        if not 1 <= misses <= MOST_MISSES:
            raise CommandError(f"--misses takes a number from 1 to {MOST_MISSES}.")
        lines = read_lines(file)
        solver = lexicon.solver_for(language)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        rows = csv.writer(self.stdout, lineterminator="\n")
        rows.writerow(["text", "status", "misses"])
        for number, line in enumerate(lines, 1):
            if not (text := line.strip()):
                continue
            try:
                game = solver.play(Hangman(text, misses, language=language))
            except Refusal as refusal:
                self.stderr.write(f"Line {number}: {refusal}")
                rows.writerow([text, "invalid", ""])
            else:
                rows.writerow([text, game.status, game.misses])


def read_lines(file: Path) -> list[str]:
    try:
        return file.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeError:
        raise CommandError(f"{file} is not UTF-8: save it as that.") from None
