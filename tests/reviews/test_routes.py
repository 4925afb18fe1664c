import pytest

from tests.support.server import ok

RECORD = "game: knucklebones\nplayers: Zoë, <b>x</b>\n\n1b 6a 2c 6a 6b\n"


def analyse(server, position, **params):
    return server.http.get("/api/analysis/knucklebones", params={"position": position, **params})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_record_is_reviewed_however_it_was_saved(server, encoding):
    saved = RECORD.replace("\n", "\r\n").encode(encoding)
    answer = ok(server.http.post("/api/reviews", content=saved))
    assert answer["record"] == RECORD
    assert answer["review"]["players"] == ["Zoë", "<b>x</b>"]
    assert answer["review"]["moves"][-1]["grade"] == "blunder"


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (RECORD + "4a 9z", 5, "'9z' is not a move"),
        ("", 1, "no 'game: knucklebones'"),
        (RECORD + " " * 1_000_000, None, "the limit is 1 MB"),
    ],
    ids=["move", "empty", "large"],
)
def test_a_bad_record_gets_its_line_and_cause(server, body, line, cause):
    answer = server.http.post("/api/reviews", content=body)
    assert (answer.status_code, answer.json()["line"]) == (422, line)
    assert cause in answer.json()["detail"]


def test_a_finished_table_is_reviewed_by_player(server):
    table = server.table(seats=("human", "bot:easy"), names=["Ada"])
    view = table.play()
    answer = ok(table.get("/review"))
    first, review = answer["first"], answer["review"]
    assert (first, answer["helped"]) == (view["first"], False)
    assert review["players"][first] == "Ada"
    assert review["scores"][first] == view["scores"][0]


def test_a_review_during_the_game_marks_it_and_leaves_the_move_open(server):
    table = server.table(seats=("human", "bot:easy"))
    view = table.play(moves=2)
    for headers in {}, {"Authorization": "Bearer wrong"}:
        assert not ok(server.http.get(f"{table.path}/review", headers=headers))["helped"]
    assert not table.view()["helped"]
    seated = {"Authorization": f"Bearer {table.tokens[0]}"}
    assert ok(server.http.get(f"{table.path}/review", headers=seated))["helped"]
    assert table.act(view["legal"][0], 0, view["version"])["helped"]


def test_the_coach_marks_the_game_and_leaves_the_move_open(server):
    table = server.table()
    view = table.view()
    assert table.post("/coach").status_code == 401
    assert not table.view()["helped"]
    answer = ok(table.post("/coach", seat=view["turn"]))
    assert (answer["seat"], answer["advice"]["die"]) == (view["turn"], view["knucklebones"]["die"])
    move = {"type": "place", "column": answer["advice"]["best"]}
    assert table.act(move, view["turn"], answer["version"])["helped"]


def test_the_highdice_coach_waits_for_a_fallen_die(server):
    table = server.table("highdice", mode="entered")
    assert table.post("/coach", seat=0).status_code == 409
    assert not table.view()["helped"]
    table.act({"type": "enter_flick", "faces": ["diamond"]})
    advice = ok(table.post("/coach", seat=0))["advice"]
    assert (advice["face"], advice["best"]) == ("diamond", "keep")
    assert ok(table.get("/review"))["review"]["moves"][0]["luck"] > 0


def test_an_online_game_gets_no_help_until_it_ends(server):
    table = server.table(seats=("human", "invite"))
    table.join()
    assert table.post("/coach", seat=0).status_code == 403
    assert table.get("/review").status_code == 403
    view = table.act({"type": "resign"}, 0)
    assert not view["helped"]
    assert "resigned" in ok(table.get("/review"))["review"]["verdict"]
    assert table.post("/coach", seat=0).status_code == 409


def test_a_position_can_be_played_on_with_no_rules_in_the_client(server):
    answer = ok(analyse(server, "414/./66:5/33/.", die=3))
    assert answer["position"]["column_scores"] == [[17, 0, 24], [5, 12, 0]]
    full, hit, _ = answer["advice"]["columns"]
    assert full is None
    assert (hit["gained"], hit["destroyed"], hit["taken"]) == (3, 2, 12)
    assert hit["after"]["text"] == "5/./.:414/3/66"
    reply = ok(analyse(server, hit["after"]["text"]))
    assert reply["advice"] is None
    assert [roll["die"] for roll in reply["rolls"]] == [1, 2, 3, 4, 5, 6]
    assert reply["chance"] == pytest.approx(1 - hit["chance"], abs=0.02)


def test_a_finished_position_has_its_result(server):
    answer = ok(analyse(server, "1/2/3:666/555/444", die=1))
    assert (answer["position"]["winner"], answer["chance"], answer["rolls"]) == (1, 0, [])


@pytest.mark.parametrize(
    ("position", "die", "cause"),
    [
        ("4/./.:4/./.", 1, "a 4 on both sides"),
        ("1234/./.:././.", 1, "holds three"),
        ("nonsense", 1, "is not a position"),
        ("././.:././.", 7, "die"),
    ],
)
def test_an_impossible_position_is_explained(server, position, die, cause):
    answer = analyse(server, position, die=die)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]
