"""`python -m benchmarks REVISION [NAME ...]`: a git revision and the working tree, in turns.

A machine's speed varies by the second, so only the ratio of two runs made side by side means much.
Each run has a new site. With HANGMAN_TEST_DATABASE_URL, its database is on that PostgreSQL.
"""

import argparse
import asyncio
from collections import defaultdict
from contextlib import ExitStack
from statistics import median

import psutil

from tests.servers import ROOT

from . import classes, crowding, races, reports, solo, teams
from .harness import checkout_of, in_turns, running_site

BENCHMARKS = {
    "solo": solo.measure,
    "teams": teams.measure,
    "races": races.most_moves,
    "full-room": races.full_room,
    "players": races.most_players,
    "reports": reports.measure,
    "classes": classes.measure,
    "crowding": crowding.slowest_pages,
    "overload": crowding.overload,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("revision", help="what to compare with; - for nothing")
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(BENCHMARKS))
    parser.add_argument("--passes", type=int, default=3, help="the median counts; default: 3")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark called {', '.join(unknown)}")
    if hasattr(psutil, "RLIMIT_NOFILE"):
        most = psutil.Process().rlimit(psutil.RLIMIT_NOFILE)[1]
        psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (most, most))
    codes = [ROOT] if options.revision == "-" else [checkout_of(options.revision), ROOT]

    print(f"{'':56}{options.revision:>10}{'this tree':>10}{'ratio':>8}")
    for name in options.names or BENCHMARKS:
        found = defaultdict(lambda: defaultdict(list))
        for _ in range(options.passes):
            with ExitStack() as stack:
                sites = [stack.enter_context(running_site(code, options.workers)) for code in codes]
                results = asyncio.run(in_turns(BENCHMARKS[name], sites))
            for code, figures in zip(codes, results, strict=True):
                for label, figure in figures.items():
                    found[label][code].append(figure)
        for label, by_code in found.items():
            before = median(by_code.get(codes[0], [0])) if len(codes) == 2 else 0
            now = median(by_code[ROOT])
            ratio = f"{now / before:.2f}" if before else ""
            print(f"{label:56}{before:10.5g}{now:10.5g}{ratio:>8}", flush=True)


if __name__ == "__main__":
    main()
