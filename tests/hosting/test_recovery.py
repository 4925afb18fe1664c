"""Real processes die, and no game is the worse for it."""

import json

import pytest
from websockets.sync.client import connect

from tests.support.hosting import in_own_loop
from tests.support.kills import FAULTS, kill_and_audit
from tests.support.server import Server, Table, eventually, ok
from tests.support.serving import serving


@pytest.mark.parametrize(
    ("victim", "kind", "workers"),
    [
        ("server", "sqlite", 1),
        ("worker", "sqlite", 2),
        ("worker", "postgresql", 2),
        ("postgresql", "postgresql", 1),
    ],
)
def test_kills_under_load_lose_no_move_and_double_none(victim, kind, workers, full):
    with serving(kind, workers) as (server, postgres):
        counts = in_own_loop(kill_and_audit)(victim, 20 if full else 2, 4, server, postgres)
    assert [counts[fault] for fault in FAULTS] == [0, 0, 0]
    assert counts["acknowledged"] >= 40
    assert counts["by bots"]


def test_with_the_database_down_a_move_is_refused_and_later_works(postgres, tmp_path):
    with Server(tmp_path, "--db", postgres.new_database()) as server:
        table = server.table()
        view = table.view()
        turn = view["legal"][0], view["turn"], view["version"]
        with connect(table.socket_url(view["version"] - 1), proxy=None) as follower:
            follower.recv(60)
            postgres.stop()
            try:
                answers = [table.send(*turn), server.http.get("/healthz")]
            finally:
                postgres.start()
            for answer in answers:
                assert (answer.status_code, answer.headers["Retry-After"]) == (503, "1")
                assert "database does not answer" in answer.json()["detail"]
            assert table.view() == view
            table.act(*turn)
            assert json.loads(follower.recv(60))["version"] == view["version"] + 1
    [complaint] = server.errors.splitlines()
    assert "the database failed" in complaint
    assert postgres.password not in complaint


def test_presence_spans_servers_and_outlasts_none(postgres, tmp_path):
    def seen(socket, seats, watchers):
        while (message := json.loads(socket.recv(60))).get("seats") != seats or (
            message["watchers"] != watchers
        ):
            pass

    database = postgres.new_database()
    with Server(tmp_path, "--db", database) as one, Server(tmp_path, "--db", database) as two:
        here = one.table()
        there = Table(two, here.id, here.tokens)
        with connect(here.socket_url(), proxy=None) as ada:
            ada.send(json.dumps({"type": "hello", "token": here.tokens[0]}))
            eventually(lambda: ok(there.get("/presence"))["seats"] == [True, False])
            with connect(there.socket_url(), proxy=None) as watcher:
                watcher.send(json.dumps({"type": "hello"}))
                seen(ada, [True, False], 1)
            seen(ada, [True, False], 0)
            with connect(there.socket_url(), proxy=None) as ben:
                ben.send(json.dumps({"type": "hello", "token": here.tokens[1]}))
                seen(ada, [True, True], 0)
                two.kill()
                seen(ada, [True, False], 0)
