"""What the release stored opens whole, and its unfinished games go on."""

import random

import numpy as np
import pytest

from dicearena import read_record, write_record
from dicearena.knucklebones.engine import blocks, layers, solver
from tests.released.snapshots import DATA, load
from tests.released.surface import differences
from tests.support.command import dicearena, json_lines
from tests.support.games import flick_at_a_die
from tests.support.server import Table, ok

TABLES = load("tables.json.gz")
TIMES = ("at", "opened", "deadline")
LESSON_TEXT = ("/lesson/title was", "/lesson/text was")
"""A tutorial may be reworded."""


def delayed(value, seconds):
    if isinstance(value, list):
        return [delayed(item, seconds) for item in value]
    if isinstance(value, dict):
        return {
            key: item + seconds if key in TIMES and item else delayed(item, seconds)
            for key, item in value.items()
        }
    return value


def undated(record):
    return [line for line in record.splitlines() if not line.startswith("date:")]


def test_every_view_event_and_record_is_sent_as_it_was(upgraded):
    found = []
    for name, stored in TABLES.items():
        table = Table(upgraded, stored["id"], stored["tokens"])
        then = delayed({key: stored[key] for key in ("view", "updates")}, upgraded.delay)
        updates, count = ok(table.get("/events")), len(then["updates"])
        # A running clock gets back the time in which the server was down.
        assert {update["event"]["type"] for update in updates[count:]} <= {"clock_extended"}
        view = updates[count - 1]["view"] if then["view"]["deadline"] else table.view()
        now = {"view": view, "updates": updates[:count]}
        for old, new in zip([then, *then["updates"]], [now, *now["updates"]], strict=True):
            if old["view"]["deadline"]:
                # The release allowed a flat 3 s for animations. The allowance now fits the events.
                deadline = old["view"].pop("deadline")
                assert new["view"]["deadline"] == pytest.approx(deadline, abs=3), name
        found += differences(then, now, name)
        assert undated(table.record()) == undated(stored["record"]), name
    found = [line for line in found if not any(part in line for part in LESSON_TEXT)]
    assert not found, "\n".join(found)


def test_the_stored_tables_hold_every_kind_of_event():
    schemas = load("openapi.json.gz")["components"]["schemas"]
    kinds = schemas["Update"]["properties"]["event"]["discriminator"]["mapping"]
    stored = {update["event"]["type"] for table in TABLES.values() for update in table["updates"]}
    assert stored == set(kinds)


def test_every_unfinished_game_goes_on(upgraded):
    rng, played = random.Random(0), set()

    def choose(view):
        return flick_at_a_die(view, rng) if view["highdice"] else view["legal"][0]

    for name, stored in TABLES.items():
        table, then = Table(upgraded, stored["id"], stored["tokens"]), stored["view"]
        if then["waiting"]:
            table.join()
        if not then["over"]:
            view = table.wait_for_person()
            assert table.act(choose(view))["version"] > view["version"], name
            played.add((then["game"], then["mode"]))
    assert len(played) == 7

    stored = TABLES["online series"]
    table = Table(upgraded, stored["id"], stored["tokens"])
    table.play()
    assert json_lines(dicearena("verify", "-", "--json", stdin=table.record()))[0]["fair"]


def test_what_a_table_allowed_it_still_allows(upgraded):
    tables = {name: Table(upgraded, t["id"], t["tokens"]) for name, t in TABLES.items()}
    for name in ("bot, with help and undo", "practice", "real Knucklebones"):
        assert tables[name].act({"type": "undo"}, 0)["version"] > TABLES[name]["view"]["version"]
    assert tables["online series"].send({"type": "undo"}).is_client_error
    assert tables["online series"].get("/review").status_code == 403
    assert ok(tables["rematch offered"].post("/rematch", seat=1))["rematch"]


@pytest.mark.parametrize("name", TABLES)
def test_a_record_reads_as_the_game_that_was_played(name):
    text, view = TABLES[name]["record"], TABLES[name]["view"]
    record, first = read_record(text), view["first"] or 0
    seats = (first, 1 - first)
    assert record.players == tuple(view["seats"][seat]["name"] for seat in seats)
    assert record.over == view["over"]
    assert record.scores == tuple(view["scores"][seat] for seat in seats)
    assert (None if record.winner is None else seats[record.winner]) == view["winner"]
    assert write_record(record) == text


def test_the_dice_of_finished_games_still_verify(tmp_path):
    finished = [table["record"] for table in TABLES.values() if table["view"]["over"]]
    files = [tmp_path / f"{number}.txt" for number in range(len(finished))]
    for file, record in zip(files, finished, strict=True):
        file.write_text(record, "utf-8")
    verdicts = json_lines(dicearena("verify", *files, "--json"))
    assert [verdict["fair"] for verdict in verdicts] == [True] * len(files)


def test_a_layer_of_the_solved_table_opens_and_has_the_same_order(tmp_path):
    stored = layers.Layer(DATA, 18)
    stored.check()
    solver.solve_layer(tmp_path, 18, 1, lambda _: None)
    today = layers.Layer(tmp_path, 18).entries
    assert set(today) == {0, blocks.SCALE}  # Every game in the last layer is over.
    assert np.array_equal(stored.entries, today)


@pytest.mark.parametrize("name", ["High Dice, finished", "High Dice tutorial"])
def test_a_stored_flick_is_judged_and_tried_again(upgraded, name):
    table, updates = Table(upgraded, TABLES[name]["id"], []), TABLES[name]["updates"]
    last = max(at for at, update in enumerate(updates) if update["event"]["type"] == "flicked")
    path, before = f"/flicks/{updates[last]['version']}", updates[last - 1]["view"]
    assert ok(table.get(path))["played"]["aim"] == updates[last]["event"]["aim"]
    again = Table(upgraded, table.post(f"{path}/retry").json()["id"], [])
    assert not list(differences(before["highdice"], again.view()["highdice"], name))
    assert len(ok(again.get("/review"))["review"]["moves"]) == before["highdice"]["moves"]
