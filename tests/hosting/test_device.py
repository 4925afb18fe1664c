"""The host that runs in a browser's worker, here in plain Python and with no storage."""

import asyncio
import json
from collections import defaultdict
from itertools import count
from pathlib import Path

from dicearena.browser.device import Device
from dicearena.language import PSEUDO
from tests.support.hosting import in_own_loop
from tests.support.server import ok

GAMES_FILE = Path(__file__).parents[2] / "web" / "src" / "device" / "games.json"
TWO_PEOPLE = {"game": "knucklebones", "seats": ["human", "human"]}


class Tab:
    def __init__(self, language="en"):
        self.packs = set()
        self.connected = True
        self._replies = defaultdict(asyncio.Queue)
        self._numbers = count()
        self.device = Device(language, self._hear, self._load, None)

    async def ask(self, method, table="", token="", body=None):
        number = next(self._numbers)
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.device.ask(number, method, table, token, data)
        reply = await self._replies[number].get()
        return reply.get("answer", reply.get("problem"))

    async def play(self, level):
        """A whole game of Knucklebones against that bot."""
        made = await self.ask("create", body={**TWO_PEOPLE, "seats": ["human", f"bot:{level}"]})
        while not (view := await self.ask("view", made["id"]))["over"]:
            if view["turn"] == 0:
                turn = {"version": view["version"], "action": view["legal"][0]}
                await self.ask("act", made["id"], made["tokens"][0], turn)
        return made["id"]

    def _hear(self, number, text):
        self._replies[number].put_nowait(json.loads(text))

    async def _load(self, names):
        if self.connected:
            self.packs.update(names.split())
        return self.connected


def test_the_file_of_bots_and_scoring_tables_is_current(server):
    stored = json.loads(GAMES_FILE.read_text("utf-8"))
    assert stored == ok(server.http.get("/api/games")), "run scripts/store_games.py"


@in_own_loop
async def test_packs_are_fetched_only_for_work_that_needs_them():
    tab = Tab()
    await tab.play("easy")
    table_id = await tab.play("medium")
    assert tab.packs == set()
    tab.connected = False
    refusal = await tab.ask("reviewTable", table_id)
    assert (refusal["status"], refusal["code"]) == (503, "download_failed")
    timed = await tab.ask("create", body={**TWO_PEOPLE, "game": "highdice", "clock": 15})
    assert timed["code"] == "download_failed"
    tab.connected = True
    assert "review" in await tab.ask("reviewTable", table_id)
    assert tab.packs == {"numpy", "weights"}


@in_own_loop
async def test_refusals_are_the_servers_in_the_pages_language(server):
    tab, table = Tab(PSEUDO), server.table()
    made = await tab.ask("create", body=TWO_PEOPLE)
    here, version, path = made["id"], table.view()["version"], table.path

    async def assert_same(asked, verb, path, token="", **request):
        headers = {"Accept-Language": PSEUDO, "Authorization": f"Bearer {token or 'none'}"}
        answer = server.http.request(verb, path, headers=headers, **request)
        assert answer.status_code >= 400
        assert await asked == {"status": answer.status_code, **answer.json()}

    for change in ({"clock": 1}, {"seats": ["human", "bot:none"]}, {"x": 1}, {"game": "go"}):
        body = {**TWO_PEOPLE, **change}
        await assert_same(tab.ask("create", body=body), "POST", "/api/tables", json=body)
    for turn in (
        {"version": version - 1, "action": {"type": "place", "column": 0}},
        {"version": version, "action": {"type": "undo"}},
        {"version": version, "action": {"type": "jump"}},
    ):
        asked = tab.ask("act", here, made["tokens"][0], turn)
        await assert_same(asked, "POST", f"{path}/actions", table.tokens[0], json=turn)
    for method, part in (("offerRematch", "rematch"), ("advice", "advice")):
        asked = tab.ask(method, here, made["tokens"][0])
        await assert_same(asked, "POST", f"{path}/{part}", table.tokens[0])
    await assert_same(tab.ask("coach", here, "wrong"), "POST", f"{path}/coach")
    await assert_same(tab.ask("join", here, body={}), "POST", f"{path}/join")
    record = b"game: knucklebones\n\n9z"
    await assert_same(tab.ask("reviewRecord", body=record), "POST", "/api/reviews", content=record)
    query = {"position": "1111/./.:././."}
    asked = tab.ask("analyse", body=query["position"])
    await assert_same(asked, "GET", "/api/analysis/knucklebones", params=query)


@in_own_loop
async def test_what_only_a_device_refuses():
    tab = Tab()
    online = await tab.ask("create", body={**TWO_PEOPLE, "seats": ["human", "invite"]})
    assert online["code"] == "needs_server"
    unseen = await tab.ask("view", "0" + "a" * 20)
    assert (unseen["status"], unseen["code"]) == (410, "not_stored")


@in_own_loop
async def test_a_rematch_stays_on_the_device():
    tab = Tab()
    made = await tab.ask("create", body=TWO_PEOPLE)
    table_id, token = made["id"], made["tokens"][0]
    version = (await tab.ask("view", table_id))["version"]
    await tab.ask("act", table_id, token, {"version": version, "action": {"type": "resign"}})
    rematch = (await tab.ask("offerRematch", table_id, token))["rematch"]
    assert table_id[0] == rematch[0] == "0"
    assert await tab.ask("seat", rematch, token) == 0


@in_own_loop
async def test_a_flick_is_judged_and_tried_again():
    tab = Tab()
    made = await tab.ask(
        "create",
        body={**TWO_PEOPLE, "game": "highdice", "mode": "tutorial", "seats": ["human", "bot:easy"]},
    )
    before = await tab.ask("view", made["id"])
    turn = {"version": before["version"], "action": before["lesson"]["suggestion"]}
    await tab.ask("act", made["id"], made["tokens"][0], turn)
    version = before["version"] + 1
    odds = await tab.ask("judgeFlick", made["id"], body=version)
    assert odds["played"]["hits"] == odds["trials"]
    again = await tab.ask("retryFlick", made["id"], body=[version, {"utc_offset": 60}])
    assert (await tab.ask("view", again["id"]))["highdice"] == before["highdice"]
