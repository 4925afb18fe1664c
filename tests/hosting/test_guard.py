"""Whom the server answers, and how much it takes."""

import asyncio
import json
import socket
from contextlib import ExitStack, suppress

import pytest
import uvicorn
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from dicearena.hosting.sql.database import open_database
from dicearena.server import connections, guard
from dicearena.server.limits import Limits, TooManyError
from dicearena.server.settings import Settings
from tests.support.hosting import in_own_loop
from tests.support.server import Server, eventually, ok

PUBLIC = "https://dice.example"
NEW = {"game": "knucklebones", "seats": ["human", "human"]}
MACHINE = socket.gethostname().partition(".")[0]


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    options = ["--public-url", PUBLIC, "--allow-host", "*.tunnel.test"]
    options += ["--tables-a-minute", 6, "--max-sockets", 4]
    with Server(tmp_path_factory.mktemp("strict"), *options) as running:
        yield running
    assert running.errors == ""


def proxied(address):
    return {"X-Forwarded-For": address}


def closing_code(opened):
    with pytest.raises(ConnectionClosed) as closed:
        opened.recv(60)
    return closed.value.rcvd.code


@pytest.mark.parametrize(
    "host",
    [
        *("localhost:8000", "LOCALHOST.", "192.168.1.20:8000", "[fd00::20]:8000", "dice.example"),
        *("a.tunnel.test", MACHINE, f"{MACHINE}.local:8000"),
    ],
)
def test_ordinary_names_just_work(strict, host):
    ok(strict.http.get("/healthz", headers={"Host": host, "Origin": f"http://{host}"}))


@pytest.mark.parametrize(
    "host",
    ["other.test", "localhost.other.test", "127.0.0.1.other.test", "a/b.tunnel.test", "[::1"],
)
def test_another_name_is_told_how_to_be_allowed(strict, host):
    answer = strict.http.get("/", headers={"Host": host})
    assert answer.status_code == 400
    assert "--allow-host" in answer.json()["detail"]


@pytest.mark.parametrize("origin", ["https://other.test", "null", "http://127.0.0.1:1"])
def test_a_page_of_another_site_can_neither_post_nor_listen(server, origin):
    table = server.table(seats=("human", "invite"))
    assert server.http.post(f"{table.path}/join", headers={"Origin": origin}).status_code == 403
    assert table.view()["waiting"]
    with pytest.raises(InvalidStatus, match="403"):
        connect(table.socket_url(), origin=origin, proxy=None)


def test_the_public_address_works_whatever_host_the_proxy_sends(strict):
    address = ok(strict.http.get("/api/address", headers={"Origin": PUBLIC}))
    assert address == {"origin": PUBLIC, "public": True, "loopback": True}


@pytest.mark.parametrize("path", ["/", "/api/games", "/api/missing"])
def test_every_answer_has_a_strict_policy(server, path):
    headers = server.http.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'self';" in policy
    assert "frame-ancestors 'none'" in policy
    others = policy.replace("script-src 'self' 'wasm-unsafe-eval';", "")
    assert not any(loose in others for loose in ("script-src", "unsafe", "*", "http"))
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Cache-Control"] in ("no-cache", "no-store")


def test_a_record_of_a_megabyte_is_taken_and_a_larger_body_is_not(server):
    record = b"game: knucklebones\n\n4a 3b\n#".ljust(1_000_000, b"x")
    ok(server.http.post("/api/reviews", content=record))
    for body in (record * 2, iter([record, record])):
        answer = server.http.post("/api/reviews", content=body)
        assert (answer.status_code, answer.json()["detail"][-4:]) == (413, "1 MB")
    assert server.http.post("/api/tables", json={"names": "x" * 70_000}).status_code == 413


def test_a_large_body_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), 60) as client:
        client.sendall(b"POST /api/reviews HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n")
        assert client.recv(12) == b"HTTP/1.1 413"


def test_headers_without_end_are_cut_off(server):
    client = socket.create_connection(("127.0.0.1", server.port), 20)
    with client, pytest.raises(ConnectionError):
        client.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(20_000_000, b"x"))


def test_a_large_message_closes_the_socket(server):
    table = server.table()
    with connect(table.socket_url(after=99), proxy=None) as opened:
        opened.send("x" * 5000)
        assert closing_code(opened) == 1009


def test_too_many_tables_from_one_address_stop_only_that_address(strict):
    def lay(address):
        return strict.http.post("/api/tables", json=NEW, headers=proxied(address))

    answers = [lay("10.0.0.1") for _ in range(12)]
    assert [answer.status_code for answer in answers[:6]] == [201] * 6
    refused = next(answer for answer in answers if answer.status_code == 429)
    assert 1 <= int(refused.headers["Retry-After"]) <= 10
    assert "6 tables a minute" in refused.json()["detail"]
    assert lay("10.0.0.2").status_code == 201


def test_an_ipv6_household_is_one_address_and_ipv4_guests_are_not():
    def count(address):
        limits.count_table(HTTPConnection({"type": "http", "client": (address, 1)}))

    limits = Limits(Settings(tables_a_minute=1))
    for address in ("fd00::1", "fd00:1::1", "::ffff:10.0.0.1", "::ffff:10.0.0.2"):
        count(address)
    for address in ("fd00::2", "10.0.0.1"):
        with pytest.raises(TooManyError):
            count(address)


def test_sockets_are_limited_for_each_address_and_in_all(strict):
    table = strict.table()

    def code_for(address, stack):
        url, headers = table.socket_url(), proxied(address)
        opened = stack.enter_context(connect(url, additional_headers=headers, proxy=None))
        try:
            return json.loads(opened.recv(60))["version"]
        except ConnectionClosed as closed:
            return closed.rcvd.code

    with ExitStack() as stack:
        codes = [code_for(f"10.0.0.{last}", stack) for last in (1, 1, 1, 2, 2, 3)]
    assert codes == [1, 1, 4429, 1, 1, 4503]
    with ExitStack() as stack:
        eventually(lambda: code_for("10.0.0.1", stack) == 1)


def test_a_script_that_plays_fifty_games_flat_out_is_never_refused(server):
    for _ in range(50):
        assert server.table().play()["over"]


def test_tokens_are_stored_hashed(server):
    table = server.table()
    engine = open_database(f"sqlite:///{server.home / 'games.sqlite'}")
    with engine.connect() as connection:
        stored = "".join(connection.connection.driver_connection.iterdump())
    engine.dispose()
    assert table.id in stored
    assert not any(token in stored or token in server.errors for token in table.tokens)


async def talk_to(app, request):
    """Send a request through our connections and guard, then read nothing until `app` is done."""
    done = asyncio.Event()

    async def guarded(scope, receive, send):
        with suppress(OSError):
            await guard.Guard(app, Settings())(scope, receive, send)
        done.set()

    options = {"http": connections.Http, "ws": connections.Socket, "ws_ping_interval": None}
    server = uvicorn.Server(uvicorn.Config(guarded, lifespan="off", log_config=None, **options))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        client = socket.create_connection(listener.getsockname(), 60)
        serving = asyncio.create_task(server.serve([listener]))
        with client:
            client.sendall(request)
            if request.count(b"\r\n\r\n"):
                await done.wait()
            try:
                return await asyncio.to_thread(client.recv, 12)
            except ConnectionResetError:
                return b""
            finally:
                server.should_exit = True
                await serving


@in_own_loop
async def test_a_listener_that_stops_reading_is_cut_off(monkeypatch):
    monkeypatch.setattr(connections, "UNREAD_SECONDS", 0.2)
    sent = []

    async def flood(scope, receive, send):
        await send({"type": "websocket.accept"})
        while len(sent) < 1000:
            sent.append(await send({"type": "websocket.send", "text": "x" * 100_000}))

    upgrade = b"GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    key = b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    await talk_to(flood, upgrade + key)
    assert 0 < len(sent) < 1000


@pytest.mark.parametrize(
    ("start", "answer"),
    [
        (b"", b""),
        (b"GET / HTTP/1.1\r\nHost: loc", b""),
        (b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\nx", b"HTTP/1.1 408"),
    ],
)
@in_own_loop
async def test_a_request_that_never_ends_is_given_up(monkeypatch, start, answer):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.5)
    monkeypatch.setattr(guard, "REQUEST_SECONDS", 0.1)
    assert await talk_to(None, start) == answer
