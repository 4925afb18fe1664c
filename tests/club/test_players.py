"""Profiles, their keys and their cookies, through a real server."""

import json
import secrets
import sqlite3
from contextlib import closing

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from dicearena.server.app import create_app
from dicearena.server.club_limits import Count, Use
from dicearena.server.settings import Settings
from tests.support.club import Player, matched, refusal
from tests.support.server import Server, eventually, ok


def browser_of(player, **headers):
    """A client that has the player's cookie, and not their key."""
    url = player.server.url
    return httpx.Client(base_url=url, cookies=player.cookies, headers=headers, trust_env=False)


def create(server, name, **body):
    answer = server.http.post("/api/players", json={"name": name, **body})
    server.http.cookies.clear()
    return answer


def test_a_name_is_all_that_a_profile_needs(server):
    answer = create(server, f"  Ada  {secrets.token_hex(3)}")
    made, cookie = answer.json(), answer.headers.get_list("set-cookie")[0]
    assert answer.status_code == 201
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    assert "Max-Age=34560000" in cookie
    assert made["key"] not in cookie
    assert ok(server.http.get(f"/api/players/{made['id']}"))["name"] == made["name"]
    assert made["name"].count(" ") == 1
    with closing(sqlite3.connect(server.home / "games.sqlite")) as database:
        stored = str(
            [
                database.execute(f"SELECT * FROM {name}").fetchall()
                for name in ("players", "player_devices")
            ]
        )
    assert made["id"] in stored
    assert made["key"] not in stored
    assert answer.cookies["dicearena_device"] not in stored


@pytest.mark.parametrize("twin", ["ADA", "a\u200bda", "\uff21da", "\u0410da", "A d a", "Ada\u3164"])
def test_a_name_is_taken_in_every_spelling(server, twin):
    number = secrets.randbelow(10**9)
    assert create(server, f"Ada{number}").status_code == 201
    assert refusal(create(server, f"{twin}{number}")) == (409, "name_taken")


@pytest.mark.parametrize("name", ["", " \u200b", "\u3164", "a\nb", "a\0", "x" * 41])
def test_a_name_must_show_and_fit_one_line(server, name):
    assert create(server, name).status_code == 422


def test_the_cookie_acts_for_its_own_site_alone(server):
    player = Player(server)
    table = matched(player, Player(server))
    assert ok(browser_of(player, Origin=server.url).get(f"{table.path}/seat")) in (0, 1)
    for headers in (
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Referer": f"http://127.0.0.1:{server.port + 1}/"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        stranger = browser_of(player, **headers)
        for method, path in [
            ("GET", "/api/me/export"),
            ("DELETE", "/api/me"),
            ("GET", f"{table.path}/seat"),
        ]:
            assert stranger.request(method, path).status_code in (401, 403)

    url = f"ws://127.0.0.1:{server.port}/api/agenda"
    cookie = {"Cookie": "dicearena_device=" + player.cookies["dicearena_device"]}
    with connect(url, additional_headers=cookie, origin=server.url, proxy=None) as socket:
        assert json.loads(socket.recv())["games"][0]["table"] == table.id
    with pytest.raises(InvalidStatus):
        connect(url, additional_headers=cookie, origin="https://elsewhere.example", proxy=None)


def test_a_key_brings_the_profile_to_another_device_and_can_be_replaced(server):
    player = Player(server)
    table = matched(player, Player(server))
    laptop, phone = browser_of(player), httpx.Client(base_url=server.url, trust_env=False)
    ok(phone.post("/api/me/device", headers=player.headers))
    (game,) = ok(phone.get("/api/me/games"))
    assert (game["table"], game["my_move"]) == (table.id, table.view()["turn"] == game["seat"])

    ok(laptop.post("/api/me/key", json={"keep_devices": True}))
    assert player.get(f"{table.path}/seat").status_code == 401
    assert ok(phone.get("/api/me"))["devices"] == 2

    player.key = ok(laptop.post("/api/me/key"))["key"]
    assert ok(phone.get("/api/me"))["player"] is None
    assert phone.get(f"{table.path}/seat").status_code == 401
    assert ok(laptop.get(f"{table.path}/seat")) == player.seat_at(table.id)


def test_a_player_exports_their_data_and_leaves_no_name_behind(server):
    player, other = Player(server), Player(server)
    table = matched(player, other)
    assert other.post("/api/reports", {"player": player.id}).status_code == 204
    answer = player.get("/api/me/export")
    assert answer.json()["profile"]["name"] == player.name
    assert [game["table_id"] for game in answer.json()["games"]] == [table.id]
    assert "hash" not in answer.text
    assert other.id not in json.dumps(answer.json()["activity"])

    ok(player.delete("/api/me"))
    view = eventually(lambda: (view := table.view())["over"] and view)
    assert view["winner"] == other.seat_at(table.id)
    assert player.name not in table.get("/events").text + table.record()
    assert refusal(player.get("/api/me/games")) == (401, "no_profile")
    assert server.http.get(f"/api/players/{player.id}").status_code == 404
    assert create(server, player.name).status_code == 201


def test_a_code_limits_a_server_to_members(tmp_path):
    with Server(tmp_path, "--members-code", "Friday Club") as server:
        new = {"game": "knucklebones", "seats": ["human", "invite"]}
        assert refusal(create(server, "Ada")) == (403, "members_code_needed")
        assert refusal(create(server, "Ada", code="monday")) == (403, "wrong_members_code")
        assert refusal(create(server, "Bot", program=True)) == (403, "members_code_needed")
        assert refusal(server.http.post("/api/tables", json=new)) == (403, "members_only")
        assert refusal(server.http.get("/api/leaderboard")) == (403, "members_only")

        member = {
            "Authorization": "Bearer " + create(server, "Ada", code="fridayclub").json()["key"]
        }
        table = server.http.post("/api/tables", json=new, headers=member).json()["id"]
        assert ok(server.http.post(f"/api/tables/{table}/join"))["seat"] == 1


def test_every_route_of_the_club_has_a_limit():
    def routes(router):
        for route in router.routes:
            inner = getattr(route, "original_router", None)
            yield from routes(inner) if inner else [route]

    club = {"lobby", "phrases", "players", "ratings", "reports", "seeks", "tournaments"}
    found = [
        route
        for route in routes(create_app(Settings()))
        if hasattr(route, "methods") and route.endpoint.__module__.rpartition(".")[2] in club
    ]
    assert len(found) > 30
    for route in found:
        assert any(isinstance(each.dependency, Count) for each in route.dependencies), route.path


def test_sixty_people_behind_one_address_are_served_and_a_flood_is_not(server):
    address = {"X-Forwarded-For": "10.6.0.60"}
    with httpx.Client(base_url=server.url, headers=address, trust_env=False) as room:
        names = [f"Pupil {secrets.token_hex(4)}" for _ in range(60)]
        made = [room.post("/api/players", json={"name": name}).json() for name in names]

        def report(player):
            key = {"Authorization": f"Bearer {player['key']}"}
            return room.post("/api/reports", json={"player": made[0]["id"]}, headers=key)

        assert {report(player).status_code for player in made} == {204}
        flood = (report(made[1]) for _ in range(20 * Use.REPORT.a_minute))
        assert next(each for each in flood if each.status_code == 429).headers["Retry-After"]
