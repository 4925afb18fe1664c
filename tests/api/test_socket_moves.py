"""Moves over a table's socket, and the figures that a host sees of them."""

import json
from contextlib import ExitStack

import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.club import Player, matched
from tests.support.server import Server, eventually, ok

PLACE = {"type": "place", "column": 0}


class Line:
    def __init__(self, stack, table, seat=None, query=""):
        url = table.socket_url(after=table.view()["version"]) + query
        self.socket = stack.enter_context(connect(url, proxy=None, max_queue=None))
        if seat is not None:
            self.send(type="hello", token=table.tokens[seat])

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self):
        while (message := json.loads(self.socket.recv(60))).get("type") == "presence":
            pass
        return message

    def act(self, version, action=PLACE, **more):
        """The answer, after any updates."""
        self.send(type="act", id=7, version=version, action=action, **more)
        while "id" not in (message := self.next()):
            pass
        assert message["id"] == 7
        return message


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


def verdict(message):
    return message["type"], message["status"], message["code"]


def test_a_move_and_its_roll_are_one_message_in_a_batch_and_as_released_without(server, stack):
    table = server.table()
    view = table.view()
    mover = Line(stack, table, view["turn"], "&batch=1")
    batched, released = Line(stack, table, None, "&batch=1"), Line(stack, table)
    for line in batched, released:
        line.send(type="hello")
        line.socket.recv(60)
    answer = mover.act(view["version"])

    placed, rolled = ok(table.get("/events", after=view["version"]))
    assert [released.next(), released.next()] == [placed, rolled]
    before_roll = placed.pop("view")
    assert answer == {"id": 7, "updates": [placed, rolled]}
    assert batched.next() == {"updates": [placed, rolled]}
    # The web app makes up the missing view in this way.
    board = rolled["view"]["knucklebones"] | {"die": None, "previews": []}
    changes = {"version": placed["version"], "legal": [], "knucklebones": board}
    assert before_roll == rolled["view"] | changes


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
def test_a_move_sent_again_after_a_drop_acts_once(server, stack, game):
    table = server.table(game)
    view = table.view()
    action = PLACE if game == "knucklebones" else {"type": "flick", "angle": 0, "power": 0.1}
    dropped = Line(stack, table, view["turn"])
    dropped.send(type="act", id=1, version=view["version"], action=action)
    dropped.socket.close()
    after = eventually(lambda: (now := table.view())["version"] > view["version"] and now)
    again = Line(stack, table, view["turn"]).act(view["version"], action)
    assert verdict(again) == ("refused", 409, "stale_version")
    assert table.view() == after


def test_a_socket_refuses_what_a_request_would_and_stays_open(server, stack):
    table = server.table()
    turn, version = (table.view()[key] for key in ("turn", "version"))
    lines = [Line(stack, table, seat) for seat in (0, 1)]
    for seat, at, action in [
        (1 - turn, version, PLACE),
        (turn, version - 1, PLACE),
        (turn, version, {"type": "place", "column": 3}),
        (turn, version, {"type": "place", "column": "0"}),
        (turn, version, {"type": "enter_place", "column": 0, "value": 6}),
        (turn, version, {"type": "teleport"}),
        (turn, "3", PLACE),
    ]:
        answer, refusal = table.send(action, seat, at), lines[seat].act(at, action)
        assert verdict(refusal) == ("refused", answer.status_code, answer.json()["code"])
        assert refusal["detail"] == answer.json()["detail"]
    assert verdict(Line(stack, table).act(version)) == ("refused", 401, "missing_token")
    assert verdict(lines[turn].act(version, token="0" * 64)) == ("refused", 401, "wrong_token")
    for noise in ("", "[]", "{", '{"type": "wave"}', b"\xff"):
        lines[turn].socket.send(noise)
    answer = lines[1 - turn].act(version, token=table.tokens[turn])
    assert answer == {"type": "acted", "id": 7, "version": version + 2}


def test_moves_sent_without_waiting_are_taken_in_order(server, stack):
    table = server.table(mode="entered")
    line, version = Line(stack, table, 0, "&batch=1"), table.view()["version"]
    for number in range(9):
        action = {"type": "enter_place", "value": 1 + number % 2, "column": number % 3}
        token = table.tokens[number % 2]
        line.send(type="act", id=number, version=version + number, action=action, token=token)
    answers = [line.next() for _ in range(9)]
    assert [(each["id"], len(each["updates"])) for each in answers] == [(n, 1) for n in range(9)]


def test_a_key_acts_over_a_socket_only_until_it_is_replaced(server, stack):
    players = Player(server), Player(server)
    table = matched(*players)
    view = table.view()
    lines = [Line(stack, table, seat) for seat in (0, 1)]
    version = lines[view["turn"]].act(view["version"])["version"]
    for player in players:
        ok(player.post("/api/me/key"))
    assert lines[1 - view["turn"]].act(version)["status"] == 401


def test_metrics_are_off_by_default(server):
    assert server.http.get("/metrics").status_code == 404


def test_metrics_add_up_over_workers_and_forget_the_sockets_of_a_dead_one(tmp_path, stack):
    def figures():
        families = text_string_to_metric_families(server.http.get("/metrics").text)
        samples = (sample for family in families for sample in family.samples)
        return {(each.name, *each.labels.values()): each.value for each in samples}

    with Server(tmp_path, "--metrics", "--workers", 2) as server:
        tables = [server.table() for _ in range(6)]
        for table in tables:
            view = table.view()
            line = Line(stack, table, view["turn"])
            line.act(view["version"])
            line.act(view["version"])
        tables[0].play()
        seen = figures()
        assert seen["dicearena_games",] == 5
        assert seen["dicearena_sockets",] == 6
        assert seen["dicearena_move_seconds_count", "socket"] == 6
        assert seen["dicearena_move_seconds_count", "http"] >= 16
        assert seen["dicearena_refusals_total", "stale_version"] == 6
        assert seen["dicearena_queue_length", "physics"] == 0

        for worker in server.busy_workers():
            worker.kill()
        server.http.close()
        server.http = type(server.http)(base_url=server.url, timeout=60, trust_env=False)
        eventually(lambda: figures()["dicearena_sockets",] == 0)
        assert figures()["dicearena_move_seconds_count", "socket"] == 6


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [("tables/0/events", 404, "unknown_table"), ("agenda", 401, "no_profile")],
)
def test_a_refused_socket_is_told_the_code_only_if_it_asks(server, path, status, code):
    url = f"ws://127.0.0.1:{server.port}/api/{path}"
    with connect(url, proxy=None) as socket, pytest.raises(ConnectionClosed) as plain:
        socket.recv(60)
    with connect(f"{url}?codes=1", proxy=None) as socket:
        refusal = json.loads(socket.recv(60))
        with pytest.raises(ConnectionClosed) as told:
            socket.recv(60)
    closing = plain.value.rcvd
    assert told.value.rcvd == closing
    assert closing.code == 4000 + status
    expected = {"type": "refused", "id": None, "status": status, "code": code}
    assert refusal == {**expected, "detail": closing.reason}
