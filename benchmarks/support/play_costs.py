"""Work that runs unchanged natively and in a browser's worker, for `benchmarks.static_app`."""

import asyncio
import json
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from dicearena.browser.device import Device
from dicearena.highdice import selfplay as highdice
from dicearena.highdice import simulation
from dicearena.knucklebones import bots
from dicearena.knucklebones.rules import State
from dicearena.knucklebones.selfplay import play_game


def _tasks() -> dict[str, list[Callable[[], object]]]:
    """Decisions from seeded games. The flicks are breaks, which are the same on either physics."""
    moves: list[Callable[[], object]] = []

    def note(state: State, die: int, rng: random.Random) -> int:
        moves.append(partial(bots.choose, "master", state, die, random.Random(0)))
        return bots.choose("medium", state, die, rng)

    for seed in range(6):
        play_game([note, note], seed)
    games = [highdice.Game.start(highdice.lay_tower(seed=seed), 0, ()) for seed in range(30)]
    aims = [highdice.choose("medium", game, seed) for seed, game in enumerate(games)]
    return {
        "A Knucklebones master move": moves,
        "A flick, with frames and sounds": [
            partial(simulation.flick, game, aim, 0)
            for game, aim in zip(games, aims, strict=True)
            if isinstance(aim, highdice.Aim)
        ],
        "A High Dice master shot": [
            partial(highdice.choose, "master", game, 0) for game in games[:2]
        ],
    }


def costs(rounds: int = 4) -> str:
    """Mean milliseconds by name, as JSON. Each task counts with its best round, so it is warm."""

    def best(task: Callable[[], object]) -> float:
        laps = []
        for _ in range(rounds):
            start = time.perf_counter()
            task()
            laps.append(time.perf_counter() - start)
        return 1000 * min(laps)

    return json.dumps({name: statistics.fmean(map(best, each)) for name, each in _tasks().items()})


async def ten_games() -> None:
    """Five of each game at one host, followed and reviewed. `master` plays in six of them."""
    replies: asyncio.Queue[str] = asyncio.Queue()

    async def loaded(packs: str) -> bool:
        return True

    async def until(wanted: Callable[[dict[str, Any]], object]) -> Any:
        while not (found := wanted(reply := json.loads(await replies.get()))):
            if "problem" in reply:
                raise RuntimeError(reply)
        return found

    device = Device("en", lambda _, reply: replies.put_nowait(reply), loaded, None)
    for number, game in enumerate(["knucklebones", "highdice"] * 5):
        slow = game == "highdice" and number > 1
        seats = ["bot:medium" if slow else "bot:master", "bot:medium"]
        body = json.dumps({"game": game, "seats": seats}).encode()
        create, follow, review = range(3 * number, 3 * number + 3)
        device.ask(create, "create", "", "", body)
        table = (await until(lambda reply: reply.get("answer")))["id"]
        device.ask(follow, "follow", table, "", b"0")
        await until(lambda reply: "update" in reply and reply["update"]["view"]["over"])
        device.cancel(follow)
        device.ask(review, "reviewTable", table, "", b"")
        await until(lambda reply: reply.get("answer"))
