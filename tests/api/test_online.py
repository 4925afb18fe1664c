"""Two people who share only a link."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicearena.records import read_record
from tests.support.server import Table, ok

INVITED = ("human", "invite")


def rematch(table):
    assert ok(table.post("/rematch", seat=1))["rematch"] is None
    return Table(table.server, ok(table.post("/rematch", seat=0))["rematch"], table.tokens)


def test_looking_at_a_table_takes_no_seat(server):
    table = server.table(seats=INVITED)
    server.http.get(f"/table/{table.id}")
    assert (table.view()["waiting"], table.view()["legal"]) == (True, [])
    assert table.join(name="Ben") == 1
    assert table.view()["legal"]


def test_of_many_guests_at_once_one_gets_the_seat(server):
    table = server.table(seats=INVITED)
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda _: table.post("/join").status_code, range(6))
    assert sorted(statuses) == [200] + [409] * 5


def test_creating_and_joining_twice_with_one_key_act_once(server):
    key, guest = secrets.token_hex(16), {"key": secrets.token_hex(16)}
    table, again = server.table(seats=INVITED, key=key), server.table(seats=INVITED, key=key)
    assert (table.id, table.tokens) == (again.id, again.tokens)
    assert ok(table.post("/join", guest)) == ok(table.post("/join", guest))


def test_a_name_that_shows_nothing_gets_the_default(server):
    seats = server.table(names=["\u200b", " \u2060"]).view()["seats"]
    assert [seat["name"] for seat in seats] == ["Player 1", "Player 2"]


def test_a_key_used_again_for_other_settings_is_refused(server):
    body = {"game": "knucklebones", "seats": INVITED, "key": secrets.token_hex(16)}
    server.table(**body).join(name="Ben")
    assert server.http.post("/api/tables", json=body).status_code == 201
    assert server.http.post("/api/tables", json={**body, "best_of": 3}).status_code == 409


def test_an_offer_of_a_rematch_can_be_withdrawn_until_it_is_accepted(server):
    table = server.table(seats=INVITED)
    table.join()
    table.act({"type": "resign"}, 0)

    def withdraw():
        bearer = {"Authorization": f"Bearer {table.tokens[0]}"}
        return server.http.delete(f"{table.path}/rematch", headers=bearer)

    assert ok(table.post("/rematch", seat=0))["rematch_offers"] == [0]
    assert ok(withdraw())["rematch_offers"] == ok(withdraw())["rematch_offers"] == []
    rematch(table)
    assert withdraw().status_code == 409


def test_a_record_has_the_date_of_the_players_day(server):
    east, west = (server.table(utc_offset=minutes) for minutes in (780, -720))
    dates = [read_record(table.record()).headers["date"] for table in (west, east)]
    assert dates[0] < dates[1]


@pytest.mark.parametrize("name", ["You", "Ben", "<b>x</b>", "=1+1", "a, b # c", "Zoë 🎲", "ليلى"])
def test_a_name_stays_as_typed_and_the_right_player_wins(server, name):
    table = server.table(seats=INVITED, names=["Ben"])
    table.join(name=name)
    view = table.act({"type": "resign"}, 0)
    record = read_record(table.get("/record").content)
    assert [seat["name"] for seat in view["seats"]] == ["Ben", name]
    assert (view["winner"], record.winner) == (1, 1 ^ view["first"])
    assert record.players[record.winner] == name


def test_a_series_keeps_its_settings_alternates_the_start_and_then_begins_anew(server):
    settings = {"clock": 600, "house_rules": ["edge puck"]}
    table = server.table("highdice", INVITED, best_of=3, **settings)
    table.join(name="Ben")
    starters = []
    for loser, wins, winner in [(0, [0, 1], None), (1, [1, 1], None), (0, [1, 2], 1)]:
        view = table.view()
        starters.append(view["turn"])
        assert {name: view[name] for name in settings} == settings
        assert view["seats"][1]["name"] == "Ben"
        series = table.act({"type": "resign"}, loser)["series"]
        assert series == {"best_of": 3, "wins": wins, "winner": winner}
        table = rematch(table)
    assert starters in ([0, 1, 0], [1, 0, 1])
    assert table.view()["series"]["wins"] == [0, 0]


def test_a_rematch_is_made_once_and_only_after_the_end(server):
    table = server.table(seats=("human", "bot:easy"))
    assert table.post("/rematch", seat=0).status_code == 422
    table.play()
    first = ok(table.post("/rematch", seat=0))
    assert first["rematch"]
    assert ok(table.post("/rematch", seat=0)) == first


def test_the_other_players_randomness_makes_no_move_stale(server):
    table = server.table(seats=INVITED)
    table.join()
    view = table.view()
    ok(table.post("/entropy", {"entropy": secrets.token_hex(8)}, 1 - view["turn"]))
    assert table.send(view["legal"][0], view["turn"], view["version"]).status_code == 200


def test_nothing_sent_before_the_end_holds_the_secret_or_a_token(server):
    table = server.table(seats=INVITED)
    table.join()
    table.play(moves=10)
    sent = "".join(table.get(path).text for path in ("", "/events", "/record", "/presence"))
    secret = table.play()["proof"]["secret"]
    assert len(secret) == 64
    assert secret not in sent
    assert not any(token in sent + table.get("/events").text for token in table.tokens)
