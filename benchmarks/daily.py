"""How often the solver wins each weekday's daily puzzle: `python -m benchmarks.daily`.

It plays every English entry that the weekday draws from, by that weekday's rules, on a new site in
a temporary folder. It sees the board alone: neither the topic nor the clue.
"""

import calendar
import os
import tempfile
from datetime import timedelta
from statistics import mean

import django
from django.core.management import call_command
from django.utils import timezone

from hangman_site.rules import Status, weekday_of


def report() -> None:
    from games.daily.services.puzzles import pool_for_day
    from sentences import shipped
    from sentences.lexicon import solver_for

    call_command("migrate", verbosity=0)
    shipped.add_new()
    now = timezone.now()
    monday = now.date() - timedelta(days=now.weekday())
    print("| Day | Entries | The solver wins | Its mean par |\n|---|---|---|---|")
    for number, name in enumerate(calendar.day_name):
        day = monday + timedelta(days=number)
        setup, won, pars = weekday_of(day).level.setup, [], []
        for text, language in pool_for_day(day, now).values_list("text", "language"):
            solver = solver_for(language)
            won.append(solver.play(setup.start(text, language)).status is Status.WON)
            pars.append(solver.par(text, setup))
        print(f"| {name} | {len(won)} | {mean(won):.1%} | {mean(pars):.1f} |", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(HANGMAN_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="hangman_site.settings")
        django.setup()
        report()


if __name__ == "__main__":
    main()
