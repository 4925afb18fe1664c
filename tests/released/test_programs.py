"""A program written against the release keeps working. Additions are allowed."""

import copy

import pytest

from tests.released import snapshots, surface
from tests.released.snapshots import load
from tests.released.surface import differences, incompatibilities
from tests.support.server import Table, ok

TABLES = load("tables.json.gz")


def lost(then, now):
    return {name: gone for name in then if (gone := sorted({*then[name]} - {*now[name]}))}


def test_public_names_keep_their_arguments_fields_and_methods():
    assert incompatibilities(load("library.json"), surface.library()) == []


def test_commands_keep_their_arguments_and_flags():
    assert incompatibilities(load("commands.json"), surface.commands()) == []


def test_commands_keep_their_json_keys(tmp_path):
    records = {name: table["record"] for name, table in TABLES.items()}
    assert lost(load("outputs.json"), snapshots.command_outputs(records, tmp_path)) == {}


def test_routes_keep_their_parameters_bodies_and_responses(server):
    today = surface.routes(ok(server.http.get("/openapi.json")))
    assert incompatibilities(surface.routes(load("openapi.json.gz")), today) == []


def test_answers_keep_their_statuses_and_fields(upgraded):
    tables = {name: Table(upgraded, t["id"], t["tokens"]) for name, t in TABLES.items()}
    assert lost(load("answers.json"), snapshots.answers(upgraded, tables)) == {}


@pytest.mark.parametrize("name", [name for name in TABLES if TABLES[name]["request"]])
def test_a_new_table_opens_with_the_same_event_and_view(server, name):
    """This is where `bot:LEVEL` and the bots' English names are sent."""
    then = copy.deepcopy(TABLES[name]["updates"][0])
    now = ok(server.table(**TABLES[name]["request"]).get("/events"))[0]
    del then["at"], then["view"]["id"], then["view"]["opened"]
    if then["view"]["proof"]:
        then["view"]["proof"]["commitment"] = now["view"]["proof"]["commitment"]
    assert list(differences(then, now)) == []


def function(arguments):
    return {"f": surface.signature(eval(f"lambda {arguments}: 0"))}


@pytest.mark.parametrize(
    ("arguments", "breaks"),
    [
        ("a, b=1, c=2", False),
        ("a=0, b=1", False),
        ("a, b=2", True),
        ("a, b", True),
        ("a, c=2, b=1", True),
        ("a, *, b=1", True),
        ("x, b=1", True),
        ("a, b=1, *, c", True),
    ],
)
def test_the_comparison_tells_a_break_from_an_addition(arguments, breaks):
    assert bool(incompatibilities(function("a, b=1"), function(arguments))) == breaks


def test_the_comparison_finds_a_new_required_field_and_a_lost_one():
    changed = load("openapi.json.gz")
    schemas = changed["components"]["schemas"]
    schemas["NewTable"]["required"].append("clock")
    del schemas["Seated"]["properties"]["token"]
    found = incompatibilities(surface.routes(load("openapi.json.gz")), surface.routes(changed))
    assert [line.rpartition(".")[2] for line in found] == ["token is gone", "clock is now required"]
