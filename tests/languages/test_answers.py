"""The API answers in the language that is asked for, and no sentence bypasses the catalogue."""

import random
import re

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.games import flick_at_a_die
from tests.support.pseudo_language import accent, plain_words
from tests.support.server import ok

PSEUDO = {"Accept-Language": "en-XA"}
NAMES = ["Ада", "Боб"]
NEW = {"game": "knucklebones", "seats": ["human", "human"]}
# A record and its moves are the same in every language.
NOTATION = re.compile(r"game: |(out|keep|gamble) ")


def sentences(value):
    """Every string in the JSON that has a space or starts like a sentence, unlike keys and ids."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from sentences(inner)
    elif isinstance(value, str) and not NOTATION.match(value):
        yield from [value] if re.search(r" |^[A-Z][a-z]+$", value) else []


def assert_worded(answer):
    found = list(sentences(answer))
    assert [text for text in found if plain_words(text)] == []
    assert any(not text.isascii() and text not in NAMES for text in found)


def ask(table, method, path, seat=0, body=None):
    headers = {**PSEUDO, "Authorization": f"Bearer {table.tokens[seat]}"}
    return table.server.http.request(method, table.path + path, headers=headers, json=body)


@pytest.mark.parametrize(
    ("header", "query", "pseudo"),
    [
        ("", "", False),
        ("tlh, EN-xa;q=0.8, en;q=0.7", "", True),
        ("en-XA;q=0.2, en-GB", "", False),
        ("en-XA;q=0", "", False),
        ("*;q=x,,;q=nan,../../x", "", False),
        ("en", "?lang=en-XA", True),
        ("en-XA", "?lang=en", False),
        ("en-XA", "?lang=%ff%00", True),
    ],
)
def test_the_language_of_a_request(server, header, query, pseudo):
    answer = server.http.get(f"/api/nothing{query}", headers={"Accept-Language": header})
    assert answer.json()["detail"].startswith(accent("there") if pseudo else "there")
    assert answer.headers["Vary"] == "Accept-Language"


def test_a_socket_is_refused_in_its_language(server):
    url = f"ws://127.0.0.1:{server.port}/api/tables/0/events?lang=en-XA"
    with connect(url, proxy=None) as socket, pytest.raises(ConnectionClosed) as closed:
        socket.recv(60)
    assert_worded(closed.value.rcvd.reason)


@pytest.mark.parametrize(
    ("route", "request_", "code"),
    [
        ("GET /api/nothing", {}, "unknown_route"),
        ("GET /assets/nothing.js", {}, "not_found"),
        ("PUT /api/tables", {}, "wrong_method"),
        ("GET /api/games", {"headers": {"Origin": "http://other.test"}}, "foreign_origin"),
        ("GET /api/games", {"headers": {"Host": "other.test"}}, "unknown_host"),
        ("GET /api/tables/0", {}, "unknown_table"),
        ("GET /api/tables/0/seat", {}, "missing_token"),
        ("POST /api/tables", {"json": "0" * 70_000}, "too_large"),
        ("POST /api/tables", {"content": "{"}, "not_json"),
        ("POST /api/tables", {"json": []}, "not_an_object"),
        ("POST /api/tables", {"json": {}}, "missing_field"),
        ("POST /api/tables", {"json": {**NEW, "1": 1}}, "unknown_field"),
        ("POST /api/tables", {"json": {**NEW, "game": "go"}}, "not_a_choice"),
        ("POST /api/tables", {"json": {**NEW, "clock": 1}}, "out_of_range"),
        ("POST /api/tables", {"json": {**NEW, "clock": "1"}}, "not_an_integer"),
        ("POST /api/tables", {"json": {**NEW, "names": [None] * 3}}, "wrong_length"),
    ],
)
def test_a_bad_request_has_its_code_and_is_worded(server, route, request_, code):
    headers = {**PSEUDO, **request_.get("headers", {})}
    refusal = server.http.request(*route.split(), **{**request_, "headers": headers}).json()
    assert refusal["code"] == code
    assert plain_words(refusal["detail"], {"game", "clock", "names"}) == []


def test_the_games_refusals_are_worded_and_keep_their_codes(server):
    table, online = server.table(names=NAMES), server.table(seats=["human", "invite"])
    online.join()
    view = table.view()
    turn = {"version": view["version"], "action": view["legal"][0]}
    mover = view["turn"]

    def refusals():
        http = server.http
        yield table.post("/actions", turn, 1 - mover)
        yield table.post("/actions", {**turn, "version": 99}, mover)
        yield table.post("/actions", {**turn, "action": {"type": "place", "column": 7}}, mover)
        yield table.post("/actions", {**turn, "action": {"type": "undo"}}, mover)
        yield table.post("/join")
        yield table.post("/rematch", seat=0)
        yield table.post("/advice", seat=0)
        yield online.post("/coach", seat=0)
        yield online.get("/review")
        yield http.post("/api/reviews", content="")
        yield http.post("/api/reviews", content=table.record() + "\n9z\n")
        yield http.get("/api/analysis/knucklebones?position=7/./.:././.")
        yield http.get("/api/kit/highdice/preview?die=1")

    english = [answer.json() for answer in refusals()]
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(server.http.headers, "Accept-Language", "en-XA")
        pseudo = [answer.json() for answer in refusals()]
    assert [each["code"] for each in pseudo] == [each["code"] for each in english]
    assert len({each["code"] for each in pseudo}) >= 10
    assert [each for each in pseudo if plain_words(each["detail"])] == []


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
def test_the_coach_and_the_review_are_worded(server, game):
    table = server.table(game, names=NAMES)
    view, advice, rng = table.view(), [], random.Random(1)
    while not view["over"] and len(advice) < 6:
        if view["legal"][-1]["type"] != "flick":
            advice.append(ok(ask(table, "POST", "/coach")))
        view = table.act(flick_at_a_die(view, rng))
    assert_worded(advice)
    ok(table.get("/review"))  # What is cached for one language must not reach another.
    assert_worded(ok(ask(table, "GET", "/review")))


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
def test_a_tutorial_is_worded_for_each_reader(server, game):
    table = server.table(game, ["human", "bot:easy"], mode="tutorial", names=NAMES)
    views = []
    while True:
        lesson = (view := table.wait_for_person())["lesson"]
        views.append(ok(ask(table, "GET", "")))
        assert plain_words(table.view()["lesson"]["text"])
        if view["over"]:
            break
        table.act(lesson["suggestion"])
    assert_worded(views)
    assert_worded(ok(ask(table, "GET", "/events")))


@pytest.mark.parametrize("path", ["games", "analysis/knucklebones?position=41/./6:5/33/.&die=3"])
def test_other_answers_are_worded(server, path):
    assert_worded(ok(server.http.get(f"/api/{path}", headers=PSEUDO)))
