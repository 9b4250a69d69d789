"""Pages and guesses a second, a worker's memory and a warm start.

Eight connections that each send the next request when the last is answered.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable

from tests.servers import Site, Visitor

from .harness import Client, Figures, board_of, give_way, memory

CONNECTIONS, PLAYERS, WARM_UP, PLAYERS_A_TURN = 8, 120, 40, 24


async def rate(work: Callable[[Client], Awaitable[int]], clients: list[Client]) -> float:
    """Requests a second, where `work` makes one player's and counts them."""
    waiting: list[Client] = []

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

    requests, seconds = 0, 0.0
    for first in range(0, len(clients), PLAYERS_A_TURN):
        waiting += clients[first : first + PLAYERS_A_TURN]
        await give_way()
        start = time.perf_counter()
        requests += sum(await asyncio.gather(*(connection() for _ in range(CONNECTIONS))))
        seconds += time.perf_counter() - start
    return requests / seconds


async def measure(site: Site) -> Figures:
    clients, games = [Client(site.port) for _ in range(PLAYERS)], {}

    async def new_game(client: Client) -> int:
        await client.request("/games/new/", {})
        games[client] = client.location
        return 1

    async def home(client: Client) -> int:
        return len([await client.request("/") for _ in range(3)])

    async def pages(client: Client) -> int:
        return len([await client.request(games[client]) for _ in range(6)])

    async def guesses(client: Client) -> int:
        for seen, letter in enumerate("etaoinshrdlcumwfgypbvkjxqz"):
            page = await client.request(
                games[client] + "guess/", {"letter": letter, "seen": seen}, htmx=True
            )
            if board_of(page)["status"] != "in_progress":
                break
        return seen + 1

    # The first games of a process compile its templates and its SQL, which is no part of a rate.
    for work in (new_game, guesses):
        await rate(work, clients[:WARM_UP])
    await rate(new_game, clients)
    return {
        "Game pages a second": await rate(pages, clients),
        "Home pages a second, each with a game waiting": await rate(home, clients),
        "Solo guesses a second": await rate(guesses, clients),
        "The worker's memory after that, MB": memory(site) / 1e6,
        "A warm start, to the first page, s": warm_start(site),
    }


def warm_start(site: Site) -> float:
    site.stop()
    start = time.perf_counter()
    Visitor(site.start().url).get("/")
    return time.perf_counter() - start
