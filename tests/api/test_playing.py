"""Whole games over HTTP and WebSocket, against a real server."""

import json

import pytest
from websockets.sync.client import connect

from dicearena.records import read_record
from tests.support.games import flick_at_a_die
from tests.support.server import eventually, ok


def assert_record_agrees(table):
    view, record = table.view(), read_record(table.record())
    order = (view["first"], 1 - view["first"])
    assert record.over
    assert record.players == tuple(view["seats"][seat]["name"] for seat in order)
    assert record.scores == tuple(view["scores"][seat] for seat in order)
    assert view["winner"] == (None if record.winner is None else order[record.winner])


@pytest.mark.parametrize(
    "seats", [("human", "human"), ("human", "bot:easy"), ("bot:random", "human"), ("bot:easy",) * 2]
)
def test_a_whole_game_of_knucklebones(server, seats):
    table = server.table(seats=seats)
    assert [token is not None for token in table.tokens] == [seat == "human" for seat in seats]
    assert table.play()["legal"] == []
    assert_record_agrees(table)


def test_a_whole_game_of_high_dice_with_house_rules(server):
    rules = ["edge puck", "strict puck"]
    table = server.table("highdice", ("human", "bot:easy"), house_rules=rules)
    assert table.play(flick_at_a_die)["highdice"]["on_area"] == 0
    assert_record_agrees(table)
    assert read_record(table.record()).house_rules == set(rules)


def test_in_high_dice_nobody_is_first_until_the_tower_is_down(server):
    table = server.table("highdice")
    view = table.view()
    assert (view["first"], view["legal"]) == (None, [{"type": "flick"}])
    while view["first"] is None:
        breaker, view = view["turn"], table.act(flick_at_a_die(view))
    assert (view["first"], view["turn"], view["scores"]) == (breaker, breaker, [0, 0])


def test_a_preview_is_what_the_move_then_does(server):
    table = server.table()
    view = table.view()
    while not view["over"]:
        seat, before, preview = view["turn"], view["scores"], view["knucklebones"]["previews"][-1]
        view = table.act({"type": "place", "column": preview["column"]}, seat, view["version"])
        assert view["scores"][seat] - before[seat] == preview["gained"]
        assert before[1 - seat] - view["scores"][1 - seat] == preview["taken"]
        assert view["over"] == preview["ends"]


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
@pytest.mark.parametrize("seat", [0, 1])
def test_either_seat_may_resign_at_any_time(server, game, seat):
    table = server.table(game)
    assert table.act({"type": "resign"}, seat)["winner"] == 1 - seat
    assert_record_agrees(table)


def test_a_socket_gets_every_event_after_its_version_and_then_live_ones(server):
    table = server.table()
    seen = table.play(moves=2)["version"]
    table.play(moves=2)
    with connect(table.socket_url(after=seen), proxy=None) as socket:
        last = table.play(moves=2)
        updates = [json.loads(socket.recv(30)) for _ in range(last["version"] - seen)]
    assert [update["version"] for update in updates] == list(range(seen + 1, last["version"] + 1))
    assert updates[-1]["view"] == last
    assert updates == ok(table.get("/events", after=seen))


def test_presence_never_changes_the_version(server):
    table = server.table()
    before = table.view()
    with connect(table.socket_url(after=before["version"]), proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": table.tokens[1]}))
        assert json.loads(socket.recv(30))["seats"] == [False, True]
    eventually(lambda: ok(table.get("/presence"))["seats"] == [False, False])
    assert table.view() == before


def test_a_move_taken_back_meets_the_same_die_and_marks_the_game(server):
    table = server.table(seats=("human", "bot:easy"))
    before = table.play(moves=2)
    once = table.play(moves=1)
    view = table.act({"type": "undo"}, 0)
    assert (view["knucklebones"], view["helped"]) == (before["knucklebones"], True)
    assert table.play(moves=1)["knucklebones"]["die"] == once["knucklebones"]["die"]
    assert not table.play()["can_undo"]
    assert read_record(table.record()).headers["helped"] == "yes"


def test_at_a_practice_table_a_shot_is_shown_and_tried_again(server):
    table = server.table("highdice", mode="practice")
    before = table.view()["highdice"]
    assert table.act(ok(table.post("/advice", seat=0)))["highdice"] != before
    assert table.act({"type": "undo"}, 0)["highdice"] == before
    assert server.table("highdice").post("/advice", seat=0).status_code == 403
