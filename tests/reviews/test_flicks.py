import math
import random

import pytest

from dicearena import read_record
from dicearena.highdice import search, simulation
from dicearena.highdice.events import Aim
from dicearena.highdice.flick_odds import TRIALS, flick_odds
from dicearena.highdice.game import Game, lay_dice, lay_tower
from dicearena.highdice.rules import Face
from dicearena.tables.proof import verify_text
from tests.support.games import flick_at_a_die
from tests.support.server import Table, ok

AT_THE_DIE = -math.pi / 2


def die_at_the_brink(puck_z):
    return Game.start(lay_dice([(0, -13.5, Face.KUGO)], {0: (0, puck_z)}), 0)


def flicks_of(table):
    """Each flick's update, with the view before it."""
    updates = ok(table.get("/events"))
    pairs = zip(updates[1:], updates, strict=False)
    return [(now, last["view"]) for now, last in pairs if now["event"]["type"] == "flicked"]


def retry(table, version, **body):
    answer = table.post(f"/flicks/{version}/retry", body)
    assert answer.status_code == 201, answer.text
    return Table(table.server, answer.json()["id"], answer.json()["tokens"])


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def test_a_sure_aim_always_scores_and_one_the_wrong_way_never():
    game = die_at_the_brink(-9)
    sure, wrong = (flick_odds(game, Aim(angle, 0.4)) for angle in (AT_THE_DIE, 0))
    assert (sure.played.hits, sure.clearly_better) == (TRIALS, False)
    assert (wrong.played.hits, wrong.best.hits, wrong.clearly_better) == (0, TRIALS, True)
    assert wrong.best == sure.best


def test_the_estimate_is_how_often_real_flicks_score():
    game, aim = die_at_the_brink(5), Aim(AT_THE_DIE, 0.85)
    real = sum(
        bool(simulation.flick(game, aim, seed, recorded=False).fallen) for seed in range(200)
    )
    assert 30 < real < 170
    assert flick_odds(game, aim).played.hits / TRIALS == pytest.approx(real / 200, abs=0.12)


def test_the_best_shot_is_counted_afresh(monkeypatch):
    monkeypatch.setattr(search, "surest_flick", lambda *_: Aim(0, 0.4))
    odds = flick_odds(die_at_the_brink(-9), Aim(AT_THE_DIE, 0.4))
    assert (odds.best.hits, odds.clearly_better) == (0, False)


def test_at_the_tower_a_hit_is_its_fall():
    odds = flick_odds(Game.start(lay_tower(), 0), Aim(AT_THE_DIE, 0.02, 0))
    assert odds.played.hits == 0 < odds.best.hits


@pytest.fixture(scope="module")
def played(server):
    """A game under strict puck, resigned once both seats have flicked with points in hand."""
    table, rng = (
        server.table("highdice", ("human", "human"), house_rules=["strict puck"]),
        random.Random(0),
    )
    seats = set()
    while len(seats) < 2 and not (view := table.view())["over"]:
        action = flick_at_a_die(view, rng)
        if action["type"] == "flick" and any(view["scores"]):
            seats.add(view["turn"])
        table.act(action)
    table.send({"type": "resign"})
    return table


def test_asking_again_gives_the_same_answer(played):
    update, _ = flicks_of(played)[-1]
    odds, again = (ok(played.get(f"/flicks/{update['version']}")) for _ in range(2))
    assert odds == again
    assert (odds["played"]["aim"], odds["trials"]) == (update["event"]["aim"], TRIALS)
    assert not played.view()["helped"]


def test_a_flick_is_tried_again_from_the_very_same_position(played):
    flicks = flicks_of(played)
    for update, before in (flicks[0], *flicks[-6:]):
        view = retry(played, update["version"]).view()
        for field in ("highdice", "turn", "first", "scores", "house_rules", "legal"):
            assert view[field] == before[field]
        assert (view["mode"], view["can_undo"]) == ("practice", False)
        assert view["retry"]["aim"] == update["event"]["aim"]


def test_its_record_and_review_go_on_from_the_original_game(played):
    update, before = flicks_of(played)[-1]
    table = retry(played, update["version"], key="a" * 32)
    assert retry(played, update["version"], key="a" * 32).id == table.id
    earlier = read_record(played.record()).moves[: before["highdice"]["moves"]]
    table.act({"type": "flick", **update["event"]["aim"]})
    assert table.act({"type": "undo"})["highdice"] == before["highdice"]
    table.act({"type": "flick", "angle": 0, "power": 0})
    inner = retry(table, flicks_of(table)[-1][0]["version"])
    assert inner.view()["highdice"] == before["highdice"]

    view = table.act({"type": "resign"})
    assert read_record(table.record()).moves[:-1] == earlier
    assert verify_text(table.record()).fair is None
    reviewed = ok(table.get("/review"))
    assert len(reviewed["review"]["moves"]) == len(earlier) + 1
    assert reviewed["review"]["scores"][reviewed["first"]] == view["scores"][0]
    rematch = Table(table.server, ok(table.post("/rematch", seat=0))["rematch"], []).view()
    assert (rematch["retry"], rematch["highdice"]["area"]["breaking"]) == (None, True)


def test_only_a_simulated_flick_is_judged(server, played):
    for version in (-1, 0, 1, 2, 3, 10**30):
        assert refusal(played.get(f"/flicks/{version}")) == (409, "not_a_flick")
    assert refusal(server.table().post("/flicks/2/retry")) == (409, "not_a_flick")
    real = server.table("highdice", ("human", "human"), mode="entered")
    assert refusal(real.get("/flicks/3")) == (409, "real_dice")


def test_before_the_end_it_is_help(server):
    online = server.table("highdice", ("human", "invite"))
    online.join()
    local = server.table("highdice", ("human", "human"))
    for table in (online, local):
        table.act({"type": "flick", "angle": 0, "power": 0})
    path = f"/flicks/{flicks_of(online)[0][0]['version']}"
    assert refusal(online.get(path)) == refusal(online.post(f"{path}/retry")) == (403, "no_help")
    online.act({"type": "resign"})
    assert online.post(f"{path}/retry").status_code == 201

    local.post(f"/flicks/{flicks_of(local)[0][0]['version']}/retry", seat=0)
    assert local.view()["helped"]


def test_the_daily_challenge_gets_no_help_and_no_review(server):
    table = server.table("highdice", ("human", "human"), mode="daily", day="2027-01-31")
    table.act({"type": "flick", "angle": 0, "power": 0})
    path = f"/flicks/{flicks_of(table)[0][0]['version']}"
    assert refusal(table.get(path)) == refusal(table.post(f"{path}/retry")) == (403, "no_help")
    assert refusal(table.get("/review")) == (403, "no_review")
