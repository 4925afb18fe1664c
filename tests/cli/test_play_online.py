"""The terminal at a table on a real server."""

import asyncio
import json
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from dicearena.records import read_record_file
from tests.support.command import COMMAND, dicearena, json_lines, refusal
from tests.support.games import flick_at_a_die
from tests.support.pages import OPEN_COLUMNS, result
from tests.support.server import Server, eventually, ok
from tests.support.terminal import on_screen_at


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEARENA_HOME", str(tmp_path))


def link_of(table):
    return f"{table.server.url}/table/{table.id}"


@contextmanager
def terminal(*arguments):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [*COMMAND, "play", *map(str, arguments)], text=True, bufsize=1, **pipes
    ) as game:
        try:
            yield game
        finally:
            game.kill()


def read_to(game, words):
    return next(line for line in game.stdout if words in line)


def test_a_terminal_plays_a_browser(pages, server, tmp_path):
    table = server.table(seats=["human", "invite"], names=["Ada"])
    page = pages.open(f"/table/{table.id}", table=table, settings={"autoRoll": True})
    with terminal(link_of(table), "--name", "Ben", "--record", tmp_path / "game.txt") as game:
        read_to(game, "Ben has taken the seat.")
        while not (view := table.view())["over"]:
            if view["turn"]:
                game.stdin.write(read_to(game, "which column?").partition("(")[2][0] + "\n")
            else:
                page.locator(OPEN_COLUMNS).first.click()
            eventually(
                lambda: table.view()["knucklebones"]["moves"] > view["knucklebones"]["moves"]
            )
        assert game.wait(60) == 0
        assert "Review: " in game.stdout.read()
    expect(result(page)).to_be_visible()
    assert sorted(read_record_file(tmp_path / "game.txt").scores) == sorted(view["scores"])
    assert json_lines(dicearena("verify", tmp_path / "game.txt", "--json"))[0]["fair"]
    assert [(each["link"], each["over"]) for each in json_lines(dicearena("games", "--json"))] == [
        (link_of(table), True)
    ]


def test_high_dice_goes_on_later_and_through_a_lost_connection(tmp_path):
    with Server(tmp_path) as server:
        table = server.table("highdice", ["invite", "bot:random"])
        assert (
            f"To go on: dicearena play {link_of(table)}" in dicearena("play", link_of(table)).stdout
        )
        with terminal(link_of(table)) as game:
            read_to(game, "which target")
            version = table.view()["version"]
            server.kill()
            read_to(game, "The connection is lost.")
            game.stdin.write("1 5\n")
            server.start()
            read_to(game, "Player 1 ")
            events = [each["event"] for each in ok(table.get("/events", after=version))]
            assert [each["seat"] for each in events if each["type"] == "flicked"].count(0) == 1


def test_a_watcher_hears_the_game_and_no_control_code_from_the_server(tmp_path):
    with Server(tmp_path) as server:
        table = server.table("highdice", names=["Ada", "Ben"])
        server.stop()
        with closing(sqlite3.connect(tmp_path / "games.sqlite")) as database, database:
            name = json.dumps("Ada\x1b]0;x\x07\x9b2J\u202e")
            database.execute("UPDATE events SET body = replace(body, ?, ?)", ('"Ada"', name))
        server.start()
        with terminal(link_of(table)) as game:
            read_to(game, "You are watching.")
            table.act(flick_at_a_die(table.view()))
            table.act({"type": "resign"}, 0)
            said = game.communicate(timeout=60)[0]
    assert "Ada?]0;x??2J?" in said
    assert said.replace("\n", "").isprintable()


def test_the_full_screen_follows_the_opponent_and_a_rematch(server):
    table = server.table(seats=["human", "invite"], names=["Ada"], clock=600)

    async def script(press, sitting):
        async def shown(words):
            while words not in await press():  # noqa: ASYNC110
                await asyncio.sleep(0.05)

        await shown("Ada is away.")
        if table.view()["turn"] == 0:
            table.act({"type": "place", "column": 0})
        while not sitting.on_turn:
            await press()
        await shown(" a +")
        await press("b")
        await shown("Ada rolls")
        table.act({"type": "resign"}, 0)
        ok(table.post("/rematch", seat=0))
        await shown("Ada wants to play again.")
        await press("r")
        while sitting.table.id == table.id:
            await press()
        await shown(" rolls ")
        assert (sitting.table.id, sitting.seats) == (table.view()["rematch"], (1,))

    on_screen_at(link_of(table), script)


def test_a_link_that_leads_nowhere_is_refused(server):
    for link, words in [
        (f"{server.url}/table/{'a' * 20}", "no such table"),
        (server.url, "not the link of a table"),
        ("ftp://localhost/table/abc", "not a link to a server"),
    ]:
        assert words in refusal(dicearena("play", link))
