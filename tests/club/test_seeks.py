"""Seeks, challenges and the lobby, by HTTP."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.club import Player, refusal, table_of
from tests.support.postgres import Postgres
from tests.support.server import Server, eventually, ok


@pytest.fixture
def players(server):
    """Makes players, and takes their seeks out of the shared server's lobby afterwards."""
    made = []

    def make(count, **options):
        made.extend(Player(server, **options) for _ in range(count))
        return made[-count:]

    yield make
    for player in made:
        for left in agenda(player)["seeks"]:
            player.delete(f"/api/seeks/{left['id']}")


def seek(player, path="/api/seeks", **terms):
    answer = player.post(path, {"game": "knucklebones", "rated": True, **terms})
    assert answer.status_code == 201, answer.text
    return answer.json()


def challenge(player, **terms):
    return seek(player, "/api/challenges", **terms)


def again(player, sought):
    return ok(player.get(f"/api/seeks/{sought['id']}"))


def accept(player, sought):
    return player.post(f"/api/challenges/{sought['id']}/accept")


def agenda(player):
    return ok(player.get("/api/agenda"))


def listen(player):
    url = f"ws://127.0.0.1:{player.server.port}/api/agenda"
    return connect(url, additional_headers=player.headers, proxy=None)


def test_two_strangers_are_paired_and_play_by_http_alone(players, server):
    ada, ben = players(2)
    first = seek(ada)
    assert (first["table"], first["seat"]) == (None, None)
    second = seek(ben)
    first = again(ada, first)
    assert first["table"] == second["table"]
    assert [first["seat"], second["seat"]] == [each.seat_at(first["table"]) for each in (ada, ben)]
    assert ok(ada.delete(f"/api/seeks/{first['id']}")) == first

    table, private = table_of(first["table"], ada, ben), server.table(seats=["human", "invite"])
    private.join()
    assert table.view()["clock"]
    assert table.post("/coach", seat=table.view()["turn"]).status_code == 403
    lobby = server.http.get("/api/lobby")
    assert table.id in [game["table"] for game in ok(lobby)["games"]]
    assert private.id not in lobby.text

    assert table.play()["over"]
    assert table.id not in server.http.get("/api/lobby").text
    assert again(ada, first)["table"] == table.id


def test_a_player_has_one_game_however_many_seeks(players):
    ada, ben, cy = players(3)
    rated, casual = seek(ada), seek(ada, rated=False)
    assert seek(ada) == rated
    assert seek(ada, programs=True)["table"] is None
    table = seek(ben)["table"]
    assert refusal(ada.get(f"/api/seeks/{casual['id']}")) == (404, "unknown_seek")

    held, waiting = seek(ada, rated=False), seek(cy, rated=False)
    assert (held["held"], waiting["table"]) == (True, None)
    assert refusal(accept(ben, challenge(cy, clock=17))) == (409, "already_playing")
    ada.resign(table)
    assert eventually(lambda: again(cy, waiting)["table"]) == again(ada, held)["table"]

    ok(ada.post(f"/api/tables/{table}/rematch"))
    assert refusal(ben.post(f"/api/tables/{table}/rematch")) == (409, "already_playing")


def test_a_seek_is_its_owners_alone(players, server):
    ada, ben = players(2)
    sought = seek(ada)
    path = f"/api/seeks/{sought['id']}"
    assert server.http.get(path).status_code == 401
    for answer in ben.get(path), ben.delete(path), accept(ben, sought), ada.get("/api/seeks/%00"):
        assert refusal(answer) == (404, "unknown_seek")
    assert ok(ada.delete(path))["table"] is None
    assert seek(ben)["table"] is None


def test_people_meet_programs_only_by_choice(players):
    [ada], [program] = players(1), players(1, program=True)
    waiting = seek(program, programs=True)
    assert seek(ada)["table"] is None
    assert refusal(accept(program, challenge(ada))) == (403, "people_only")
    assert seek(ada, programs=True)["table"] == again(program, waiting)["table"] is not None


def test_an_open_challenge_goes_to_the_first_who_accepts(players):
    ada, ben, cy = players(3)
    offered = challenge(ada, clock=15, game="highdice")
    assert offered in ok(ben.get("/api/lobby"))["challenges"]
    assert refusal(accept(ada, offered)) == (403, "own_challenge")
    taken = ok(accept(ben, offered))
    assert ok(accept(ben, offered)) == taken
    assert taken == {"table": again(ada, offered)["table"], "seat": ben.seat_at(taken["table"])}
    assert refusal(accept(cy, offered)) == (404, "unknown_seek")


def test_a_challenge_to_one_player_is_theirs_to_take_or_decline(players):
    (ada, ben), [program] = players(2), players(1, program=True)
    offered = challenge(ada, opponent=program.id)
    decline = f"/api/challenges/{offered['id']}/decline"
    assert offered["id"] not in ben.get("/api/lobby").text
    assert seek(ben)["table"] is None
    assert accept(ben, offered).status_code == ben.post(decline).status_code == 404
    assert agenda(program)["challenges"] == [offered]
    assert program.post(decline).status_code == 204
    assert agenda(ada)["seeks"] == []

    taken = ok(accept(program, challenge(ada, opponent=program.id)))
    assert [game["table"] for game in agenda(ada)["games"]] == [taken["table"]]
    for opponent, code in (ada.id, "own_challenge"), ("no\0body", "no_such_player"):
        body = {"game": "highdice", "opponent": opponent}
        assert ada.post("/api/challenges", body).json()["code"] == code


def test_a_player_has_at_most_eight_seeks(players):
    [ada] = players(1)
    for clock in range(5, 13):
        challenge(ada, clock=clock)
    assert refusal(ada.post("/api/seeks", {"game": "highdice"})) == (409, "too_many_seeks")


def test_the_socket_tells_a_player_of_their_game(players):
    ada, ben = players(2)
    sought = seek(ada)
    with listen(ada) as socket:
        assert json.loads(socket.recv(30))["seeks"] == [sought]
        table = seek(ben)["table"]
        [game] = eventually(lambda: json.loads(socket.recv(30))["games"])
        assert (game["table"], game["opponent"]["name"]) == (table, ben.name)
    stranger = connect(f"ws://127.0.0.1:{ada.server.port}/api/agenda", proxy=None)
    with stranger, pytest.raises(ConnectionClosed) as closed:
        stranger.recv(30)
    assert closed.value.rcvd.code == 4401


@pytest.fixture(params=["sqlite", "postgresql"])
def two_workers(request, tmp_path):
    """Two processes on one database, each on its own port, so that both are sure to be asked."""
    with ExitStack() as stack:
        database = f"sqlite:///{tmp_path / 'club.db'}"
        if request.param == "postgresql":
            database = stack.enter_context(Postgres()).new_database()
        servers = [stack.enter_context(Server(tmp_path, "--db", database)) for _ in range(2)]
        yield servers
    assert not any("Traceback" in server.errors for server in servers)


def test_nobody_is_paired_twice_by_two_workers(two_workers, full):
    """Each player has four tabs, which seek, cancel and accept at once through either worker."""
    crowd = [Player(two_workers[0]) for _ in range(120 if full else 24)]

    def tab(number):
        player, chance = crowd[number // 4], random.Random(number)

        def ask(method, path, body=None):
            url = chance.choice(two_workers).url + path
            answer = client.request(method, url, json=body, headers=player.headers)
            assert answer.status_code in (200, 201, 403, 404, 409), answer.text
            return answer.json()

        terms = {"game": "knucklebones", "rated": number % 2 == 0}
        if number % 4 == 3:
            offers = ask("GET", "/api/lobby")["challenges"]
            if offers:
                return player, ask("POST", f"/api/challenges/{offers[0]['id']}/accept")
            return player, ask("POST", "/api/challenges", {**terms, "clock": 100 + number})
        sought = ask("POST", "/api/seeks", terms)
        if chance.random() < 0.5:
            sought = ask("DELETE", f"/api/seeks/{sought['id']}")
            after = ask("GET", f"/api/seeks/{sought.get('id')}")
            assert after.get("table") == sought.get("table")
        return player, sought

    with httpx.Client(timeout=60, trust_env=False) as client, ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(tab, range(4 * len(crowd))))

    games = {player: agenda(player)["games"] for player in crowd}
    assert {len(theirs) for theirs in games.values()} <= {0, 1}
    assert sum(map(len, games.values())) >= len(crowd) // 2
    for player, answer in answers:
        if answer.get("table"):
            [game] = games[player]
            assert (game["table"], game["seat"]) == (answer["table"], answer["seat"])
            assert game["opponent"]["id"] != player.id

    player = next(player for player in crowd if games[player])
    player.server = two_workers[1]
    assert player.resign(games[player][0]["table"])["over"]
