"""Pages and guesses a second, a worker's memory and a warm start: `python -m benchmarks.speed`.

One worker, eight connections that each send the next request when the last is answered.
"""

import argparse
import asyncio
import time
from collections.abc import Awaitable, Callable
from statistics import median

from tests.servers import Site, Visitor

from .harness import Client, board_of, memory, scratch_site

CONNECTIONS, PLAYERS, PASSES = 8, 120, 3


async def rate(work: Callable[[Client], Awaitable[int]], clients: list[Client]) -> float:
    """Requests a second, where `work` makes one player's and counts them."""
    waiting = list(clients)

    async def connection() -> int:
        made, shared = 0, None
        while waiting:
            client = waiting.pop()
            client.connection = shared
            made += await work(client)
            shared, client.connection = client.connection, None
        if shared:
            shared[1].close()
        return made

    start = time.perf_counter()
    made = await asyncio.gather(*(connection() for _ in range(CONNECTIONS)))
    return sum(made) / (time.perf_counter() - start)


async def measure(site: Site) -> list[tuple[float, float, float]]:
    clients, games = [Client(site.port) for _ in range(PLAYERS)], {}

    async def new_game(client: Client) -> int:
        await client.request("/games/new/", {})
        games[client] = client.location
        return 1

    async def floor(client: Client) -> int:
        return len([await client.request("/robots.txt") for _ in range(30)])

    async def pages(client: Client) -> int:
        return len([await client.request(games[client]) for _ in range(10)])

    async def guesses(client: Client) -> int:
        for seen, letter in enumerate("etaoinshrdlcumwfgypbvkjxqz"):
            page = await client.request(
                games[client] + "guess/", {"letter": letter, "seen": seen}, htmx=True
            )
            if board_of(page)["status"] != "in_progress":
                break
        return seen + 1

    passes = []
    for _ in range(PASSES):
        await rate(new_game, clients)
        passes.append(
            (await rate(floor, clients), await rate(pages, clients), await rate(guesses, clients))
        )
    return passes


def warm_start(site: Site) -> float:
    site.stop()
    start = time.perf_counter()
    Visitor(site.start().url).get("/")
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database-url", default="", help="an empty database; default: SQLite")
    with scratch_site(parser.parse_args().database_url) as site:
        passes = asyncio.run(measure(site.start()))
        print(f"/robots.txt: {median(floor for floor, *_ in passes):.0f} a second")
        for place, name in [(1, "Game pages"), (2, "Guesses")]:
            ratio = median(rates[place] / rates[0] for rates in passes)
            per_second = median(rates[place] for rates in passes)
            print(f"{name}: {per_second:.0f} a second, ratio {ratio:.2f}")
        print(f"The worker's memory: {memory(site) / 1e6:.0f} MB")
        print(f"A warm start: {median(warm_start(site) for _ in range(5)):.2f} s")


if __name__ == "__main__":
    main()
