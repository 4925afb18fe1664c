"""Each way to be refused gets its status and a plain reason, and changes nothing."""

import pytest

PLACE = {"type": "place", "column": 0}


def assert_refused(table, send, status, reason):
    before = table.view()
    answer = send(before)
    assert answer.status_code == status, answer.text
    assert reason in answer.json()["detail"]
    assert table.view() == before


def post_text(table, view, action):
    return table.server.http.post(
        f"{table.path}/actions",
        content=f'{{"version": {view["version"]}, "action": {action}}}',
        headers={
            "Authorization": f"Bearer {table.tokens[view['turn']]}",
            "Content-Type": "application/json",
        },
    )


def test_no_token(server):
    table = server.table()

    def send(view):
        return table.post("/actions", {"version": view["version"], "action": PLACE})

    assert_refused(table, send, 401, "Bearer")


def test_the_token_of_another_table(server):
    table = server.table()
    table.tokens = server.table().tokens
    assert_refused(table, lambda _: table.send(PLACE), 401, "no seat at this table")


def test_out_of_turn(server):
    table = server.table()
    assert_refused(table, lambda view: table.send(PLACE, 1 - view["turn"]), 403, "the turn of")


def test_a_request_sent_twice_acts_once(server):
    table = server.table()
    view = table.view()
    table.act(PLACE)
    assert_refused(table, lambda _: table.send(PLACE, view["turn"], view["version"]), 409, "stale")


def test_a_version_from_the_future(server):
    table = server.table()
    assert_refused(table, lambda view: table.send(PLACE, None, view["version"] + 1), 409, "version")


def test_after_the_end(server):
    table = server.table()
    table.act({"type": "resign"})
    assert_refused(table, lambda _: table.send(PLACE), 422, "already over")


def test_before_the_guest_has_come(server):
    table = server.table(seats=("human", "invite"))
    assert_refused(table, lambda _: table.send(PLACE, 0), 422, "has not begun")


@pytest.mark.parametrize(
    ("game", "action", "reason"),
    [
        ("knucklebones", '{"type": "place", "column": 3}', "the columns are"),
        ("knucklebones", '{"type": "place", "column": true}', "column"),
        ("knucklebones", '{"type": "place", "column": 0, "die": 6}', "no such field"),
        ("knucklebones", '{"type": "enter_place", "column": 0, "value": 6}', "rolls its own dice"),
        ("knucklebones", '{"type": "flick", "angle": 0, "power": 1}', "the choice is place"),
        ("knucklebones", '{"type": "undo"}', "no move that can be taken back"),
        ("knucklebones", '{"type": "cheat"}', "cheat"),
        ("knucklebones", '{"type": ', "must be JSON"),
        ("highdice", '{"type": "flick", "angle": NaN, "power": 1}', "angle"),
        ("highdice", '{"type": "flick", "angle": 1e999, "power": 1}', "angle"),
        ("highdice", '{"type": "flick", "angle": 0, "power": 1.01}', "power"),
        ("highdice", '{"type": "flick", "angle": 0, "power": 1, "edge": -2}', "edge"),
        ("highdice", '{"type": "keep", "die": 3}', "not waiting"),
        ("highdice", '{"type": "gamble", "die": 3, "rolled": "diamond"}', "no such field"),
        ("highdice", '{"type": "enter_flick", "faces": ["diamond"]}', "rolls its own dice"),
        ("highdice", '{"type": "place", "column": 0}', "the choice is flick"),
    ],
)
def test_an_illegal_action(server, game, action, reason):
    table = server.table(game)
    assert_refused(table, lambda view: post_text(table, view, action), 422, reason)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"game": "chess"}, "knucklebones"),
        ({"seats": ["human"]}, "seats"),
        ({"seats": ["human", "bot:grandmaster"]}, "bot:easy"),
        ({"names": ["Ada\ngame: highdice", "Ben"]}, "one line"),
        ({"names": ["x" * 41, "Ben"]}, "at most 40"),
        ({"house_rules": ["edge puck"]}, "no house rules"),
        ({"mode": "entered", "seats": ["human", "invite"]}, "two human seats"),
        ({"best_of": 2}, "best_of"),
    ],
)
def test_a_table_that_cannot_be(server, options, reason):
    body = {"game": "knucklebones", "seats": ["human", "human"], **options}
    answer = server.http.post("/api/tables", json=body)
    assert answer.status_code == 422
    assert reason in answer.json()["detail"]


@pytest.mark.parametrize("table_id", ["a" * 20, "1", "%00"])
def test_an_unknown_table(server, table_id):
    assert server.http.get(f"/api/tables/{table_id}").status_code == 404
