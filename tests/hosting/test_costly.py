import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from dicearena.errors import RecordError
from dicearena.hosting.database_host import DatabaseHost
from dicearena.hosting.fair_queue import Rank
from dicearena.hosting.runner import Lane
from dicearena.reviews.building import read_for_review
from dicearena.server import limits
from dicearena.server.app import create_app
from dicearena.server.settings import Settings
from tests.support.hosting import in_own_loop

RECORD = b"game: knucklebones\n1a 2b"


class Call:
    """One request to the application, from a client that may hang up."""

    def __init__(self, app, method, address, body=b"", token="", client="10.0.0.1"):
        path, _, query = address.partition("?")
        headers = {"content-length": str(len(body)), "authorization": f"Bearer {token}"}
        if body.startswith(b"{"):
            headers["content-type"] = "application/json"
        scope = {
            "type": "http",
            "method": method,
            "path": path,
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
            "client": (client, 1),
        }
        self._incoming, self._sent = asyncio.Queue(), asyncio.Queue()
        self._incoming.put_nowait({"type": "http.request", "body": body})
        self.task = asyncio.create_task(app(scope, self._incoming.get, self._sent.put))

    def hang_up(self):
        self._incoming.put_nowait({"type": "http.disconnect"})

    async def answer(self):
        await self.task
        start, body = self._sent.get_nowait(), self._sent.get_nowait()
        return start["status"], json.loads(body["body"])


@asynccontextmanager
async def stuck_server(tmp_path):
    """An application in which every costly job has to wait."""
    host = DatabaseHost(f"sqlite:///{tmp_path / 'games'}")
    app = create_app(Settings(), host)
    async with app.router.lifespan_context(app):
        pools = host.runner.pools
        queues = [pools[Lane.THINKING].queue, pools[Lane.SEARCH].queue] * 2
        queues += [host.runner.engine.queue, app.state.workshop._queue, app.state.limits.long_reads]
        for queue in queues:
            await queue.enter(Rank.NOBODY)
        yield app, lambda: sum(queue._requests for queue in set(queues))


async def create(app, game, **options):
    body = json.dumps({"game": game, "seats": ["human", "human"], **options}).encode()
    _, made = await Call(app, "POST", "/api/tables", body).answer()
    return f"/api/tables/{made['id']}", made["tokens"][0]


async def until(check):
    while not check():  # noqa: ASYNC110
        await asyncio.sleep(0.005)


@in_own_loop
async def test_costly_routes_are_limited_by_address_and_dropped_on_hang_up(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "COSTLY_AT_ONCE", 1)
    async with stuck_server(tmp_path) as (app, queued):
        table, token = await create(app, "knucklebones")
        for request in [
            ("POST", "/api/reviews", RECORD),
            ("GET", f"{table}/review"),
            ("POST", f"{table}/coach", b"", token),
            ("GET", "/api/analysis/knucklebones?position=1/./.:2/./."),
            ("POST", "/api/qr", b'{"text": "a"}'),
            ("GET", "/api/kit/knucklebones/preview"),
            ("GET", "/api/kit/highdice/zip"),
        ]:
            calls = [Call(app, *request, client=client) for client in ("10.0.0.1", "10.0.0.2")]
            await until(lambda: queued() == 2)
            status, problem = await Call(app, *request).answer()
            assert status == 429, request
            assert "one address may wait for 1" in problem["detail"]
            for free in table, f"{table}/events":
                assert (await Call(app, "GET", free).answer())[0] == 200
            for call in calls:
                call.hang_up()
                await call.task
            assert queued() == 0, request


@in_own_loop
async def test_a_client_that_left_before_its_request_was_read_starts_nothing(tmp_path):
    async with stuck_server(tmp_path) as (app, queued):
        call = Call(app, "GET", "/api/kit/highdice/zip")
        call._incoming.get_nowait()
        call.hang_up()
        assert (await call.answer())[0] == 422
        assert queued() == 0


@in_own_loop
async def test_an_address_that_keeps_asking_is_told_to_wait(tmp_path, monkeypatch):
    monkeypatch.setattr(limits.Work.REVIEW, "a_minute", 1)
    async with stuck_server(tmp_path) as (app, _):
        first = Call(app, "POST", "/api/reviews", RECORD)
        first.hang_up()
        await first.task
        status, problem = await Call(app, "POST", "/api/reviews", RECORD).answer()
        assert status == 429
        assert "1 reviews a minute" in problem["detail"]


@pytest.mark.parametrize("gap", ["\n", " "])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_record_that_is_too_long_is_refused_with_its_end_unread(gap, encoding):
    text = "game: highdice\n" + f"miss{gap}" * 90_000 + "nonsense"
    with pytest.raises(RecordError, match="too long to review") as refusal:
        read_for_review(text.encode(encoding))
    assert refusal.value.line == (2002 if gap == "\n" else 2)


def test_a_large_record_of_few_moves_is_read_whole():
    text = "# a note\n" * 3000 + "game: highdice\n" + "miss  # and a long remark on it\n" * 2000
    assert len(read_for_review(text.encode()).moves) == 2000
