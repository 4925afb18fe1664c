"""Plays games while a process is killed again and again, then checks every stored move."""

import asyncio
import json
import random
import time
from collections import Counter
from collections.abc import Awaitable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import count, pairwise

from websockets.exceptions import WebSocketException

from tests.support.client import PATIENCE, Client, Json, choose, new_table
from tests.support.postgres import Postgres
from tests.support.server import Server

FAULTS = ("lost", "doubled", "misheard")


@dataclass
class Game:
    id: str
    tokens: list[str | None]
    made: dict[int, tuple[int, int]] = field(default_factory=dict)
    """The seat and column of each move by a person, by the version that it made."""
    heard: list[Json] = field(default_factory=list)


class Storm:
    def __init__(self, port: int) -> None:
        self.port = port
        self.games: list[Game] = []
        self.counts: Counter[str] = Counter()
        self.calm = False

    async def keep_playing(self, number: int) -> None:
        rng, seats = random.Random(number), ("human", "bot:easy" if number % 2 else "human")
        with closing(Client(self.port, f"10.0.0.{number}")) as client:
            while not self.calm:
                request = new_table("knucklebones", *seats)
                status, made, _ = await client.insist("POST", "/api/tables", request)
                assert status == 201, made
                self.games.append(game := Game(made["id"], made["tokens"]))
                await asyncio.gather(self._play(client, game, rng), self._watch(client, game))

    async def _play(self, client: Client, game: Game, rng: random.Random) -> None:
        path = f"/api/tables/{game.id}"
        while not (view := await _wait_for_person(client, game))["over"]:
            seat, action = view["turn"], choose(view, rng)
            body, token = {"version": view["version"], "action": action}, game.tokens[seat]
            by_socket = rng.random() < 0.5
            status, answer, tries = await (
                _insist_by_socket(client, game.id, body, token)
                if by_socket
                else client.insist("POST", f"{path}/actions", body, token)
            )
            self.counts["by socket"] += by_socket
            # Only this player moves here, so a stale repeat means that the first try was stored.
            assert status == 200 or (status == 409 and tries > 1), (status, answer)
            game.made[view["version"] + 1] = seat, action["column"]
            self.counts["acknowledged" if status == 200 else "stored, but its answer lost"] += 1
            self.counts["sent again"] += tries > 1

    async def _watch(self, client: Client, game: Game) -> None:
        while not (game.heard and game.heard[-1]["view"]["over"]):
            with suppress(OSError, EOFError, WebSocketException):
                async with client.socket(game.id, len(game.heard)) as socket:
                    while not (game.heard and game.heard[-1]["view"]["over"]):
                        game.heard.append(json.loads(await _within_patience(socket.recv())))
                    return
            await asyncio.sleep(0.1)

    async def under_load(self, rng: random.Random) -> None:
        """Wait until moves are flowing again, and a little more."""
        wanted, give_up = self.counts["acknowledged"] + 20, time.monotonic() + PATIENCE
        while self.counts["acknowledged"] < wanted:
            assert time.monotonic() < give_up, "play did not go on"
            await asyncio.sleep(0.01)
        await asyncio.sleep(rng.uniform(0, 0.3))

    async def audit(self) -> None:
        with closing(Client(self.port)) as client:
            for game in self.games:
                _, log, _ = await client.insist("GET", f"/api/tables/{game.id}/events")
                placed = {
                    update["version"]: (event["seat"], event["column"])
                    for update in log
                    if (event := update["event"])["type"] == "placed"
                }
                stored = {move for move in placed.items() if game.tokens[move[1][0]]}
                seats = [seat for seat, _ in placed.values()]
                self.counts["by bots"] += len(placed) - len(stored)
                self.counts["lost"] += len(game.made.items() - stored)
                self.counts["doubled"] += len(stored - game.made.items())
                self.counts["doubled"] += sum(a == b for a, b in pairwise(seats))
                self.counts["misheard"] += game.heard != log
        self.counts["games"] = len(self.games)


async def _insist_by_socket(
    client: Client, table_id: str, turn: Json, token: str | None
) -> tuple[int, Json, int]:
    """As `Client.insist`, with a new socket for each try."""
    async with asyncio.timeout(PATIENCE):
        for tries in count(1):
            with suppress(OSError, EOFError, WebSocketException):
                async with client.socket(table_id, turn["version"], batch=True) as socket:
                    await socket.send(json.dumps({"type": "hello", "token": token}))
                    await socket.send(json.dumps({"type": "act", "id": tries, **turn}))
                    while "id" not in (answer := json.loads(await socket.recv())):
                        pass
                    if (status := answer.get("status", 200)) != 503:
                        return status, answer, tries
            await asyncio.sleep(0.1)
    raise AssertionError


async def _within_patience(work: Awaitable[Json]) -> Json:
    try:
        return await asyncio.wait_for(work, PATIENCE)
    except TimeoutError:
        raise AssertionError("a game stalled") from None


async def _wait_for_person(client: Client, game: Game) -> Json:
    async def poll() -> Json:
        while True:
            status, view, _ = await client.insist("GET", f"/api/tables/{game.id}")
            assert status == 200, view
            if view["over"] or game.tokens[view["turn"]]:
                return view
            await asyncio.sleep(0.02)

    return await _within_patience(poll())


def strike(victim: str, server: Server, postgres: Postgres | None, rng: random.Random) -> None:
    if victim == "server":
        server.kill()
        server.start()
    elif victim == "worker":
        rng.choice(server.busy_workers()).kill()
    else:
        assert postgres
        postgres.stop()
        postgres.start()


async def kill_and_audit(
    victim: str, kills: int, tables: int, server: Server, postgres: Postgres | None
) -> Counter[str]:
    """What happened, counted. Any of `FAULTS` above zero is a failure."""
    storm, rng = Storm(server.port), random.Random(0)
    async with asyncio.TaskGroup() as players:
        for number in range(tables):
            players.create_task(storm.keep_playing(number))
        for _ in range(kills):
            await storm.under_load(rng)
            await asyncio.to_thread(strike, victim, server, postgres, rng)
        storm.calm = True
    await storm.audit()
    return storm.counts
