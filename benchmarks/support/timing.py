"""Time the answers that one player gets."""

import random
import time
from collections.abc import AsyncIterator
from contextlib import closing

from tests.support.client import Client, Json, choose, new_table


async def play(
    client: Client, game: str, rng: random.Random
) -> AsyncIterator[tuple[Json, Json, float]]:
    """Play both seats of a new game: each view, the action taken, and the seconds to its answer."""
    made = await client.ok("POST", "/api/tables", new_table(game, "human", "human"))
    path = f"/api/tables/{made['id']}"
    view = await client.ok("GET", path)
    while not view["over"]:
        action, token = choose(view, rng), made["tokens"][view["turn"]]
        body, start = {"version": view["version"], "action": action}, time.perf_counter()
        after = await client.ok("POST", f"{path}/actions", body, token)
        yield view, action, time.perf_counter() - start
        view = after


async def time_moves(port: int, moves: int) -> list[float]:
    """Whole games of Knucklebones, one move after another, until there are that many."""
    rng = random.Random(0)
    times: list[float] = []
    with closing(Client(port)) as client:
        while len(times) < moves:
            times += [seconds async for *_, seconds in play(client, "knucklebones", rng)]
    return times
