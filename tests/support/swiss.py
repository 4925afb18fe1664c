"""Scripted players play a Swiss while processes are killed. Then all is counted again."""

import asyncio
import random
from collections import Counter
from contextlib import closing

from tests.support.client import Client, Json, choose
from tests.support.kills import strike
from tests.support.ratings import assert_ratings_follow_from, open_club
from tests.support.server import Server

CLOCK_SECONDS = 30


class Swiss:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.keys: dict[str, str] = {}
        self.absent: set[str] = set()
        self.counts: Counter[str] = Counter()

    async def open(self, players: int, rounds: int, absent: int) -> str:
        """The `absent` players join, and never move. Gives the tournament's path."""
        with closing(Client(self.server.port)) as client:
            for number in range(players):
                made = await client.ok("POST", "/api/players", {"name": f"Entrant {number}"})
                self.keys[made["id"]] = made["key"]
            self.absent = set(list(self.keys)[:absent])
            terms = {"game": "knucklebones", "format": "swiss", "clock": CLOCK_SECONDS}
            body = {"name": "Open", "rounds": rounds, **terms}
            path = "/api/tournaments/{id}".format(
                **await client.ok("POST", "/api/tournaments", body, made["key"])
            )
            for key in self.keys.values():
                await client.ok("POST", f"{path}/join", {}, key)
            await client.ok("POST", f"{path}/start", {}, made["key"])
            return path

    async def play(self, path: str, kills_a_round: int) -> Json:
        """Until the tournament says that it is over. Gives it as it then stands."""
        seen, rng, struck_in = set(), random.Random(0), 0
        with closing(Client(self.server.port)) as client:
            async with asyncio.TaskGroup() as games:
                while not (state := (await client.insist("GET", path))[1])["over"]:
                    for pairing in state["pairings"]:
                        if pairing["table"] and pairing["table"] not in seen:
                            seen.add(pairing["table"])
                            games.create_task(self._play_game(pairing))
                    if state["round"] > struck_in:
                        struck_in = state["round"]
                        await self._kill(kills_a_round, rng)
                    await asyncio.sleep(0.25)
        return state

    async def _kill(self, times: int, rng: random.Random) -> None:
        for _ in range(times):
            await asyncio.sleep(rng.uniform(0.05, 0.5))
            victim = "server" if self.counts["kills"] % 3 == 1 else "worker"
            with closing(Client(self.server.port)) as probe:  # So that some worker is busy.
                await probe.insist("GET", "/healthz")
                await asyncio.to_thread(strike, victim, self.server, None, rng)
            self.counts["kills"] += 1

    async def _play_game(self, pairing: Json) -> None:
        path, rng = f"/api/tables/{pairing['table']}", random.Random(pairing["table"])
        with closing(Client(self.server.port)) as client:
            view = (await client.insist("GET", path))[1]
            while not view["over"]:
                if (player := pairing["players"][view["turn"]]) in self.absent:
                    return
                turn = {"version": view["version"], "action": choose(view, rng)}
                status, view, _ = await client.insist(
                    "POST", f"{path}/actions", turn, self.keys[player]
                )
                assert status in (200, 409), view
                self.counts["moves"] += 1
                if status == 409:
                    view = (await client.insist("GET", path))[1]


async def recount(state: Json, database: str) -> int:
    """Points and ratings are those that the event logs give. Returns the number of games."""
    points: Counter[str] = Counter()
    tables = [table for pairing in state["pairings"] for table in pairing["tables"]]
    byes = [each["players"][0] for each in state["pairings"] if not each["players"][1]]
    met = [frozenset(each["players"]) for each in state["pairings"]]
    assert len(set(met)) == len(met), "a pair met twice, or a player had two byes"
    points.update(byes)
    async with open_club(database) as club:
        for table_id in tables:
            table = await club.host.table(table_id)
            assert table.over
            for seat, player in enumerate(table.setup.profiles):
                points[player] += 0.5 if table.winner is None else table.winner == seat
        await assert_ratings_follow_from(club, tables)
    assert {row["player"]: row["points"] for row in state["standings"]} == dict(points)
    return len(tables)


async def run_swiss(
    server: Server, database: str, players: int, rounds: int, kills_a_round: int, absent: int = 0
) -> Counter[str]:
    swiss = Swiss(server)
    state = await swiss.play(await swiss.open(players, rounds, absent), kills_a_round)
    assert state["round"] == rounds
    swiss.counts["games"] = await recount(state, database)
    swiss.counts["no-shows"] = sum(each["ending"] == "no_show" for each in state["pairings"])
    return swiss.counts
