"""Time the answers that one player gets."""

import random
import time
from contextlib import closing

from benchmarks.support.client import Client, choose, new_table


async def play(client, game, rng):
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


async def time_moves(port, moves):
    """Whole games of Knucklebones, one move after another, until there are that many."""
    rng, times = random.Random(0), []
    with closing(Client(port)) as client:
        while len(times) < moves:
            times += [seconds async for *_, seconds in play(client, "knucklebones", rng)]
    return times
