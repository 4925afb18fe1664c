"""Writes `data/`. Run it with the Python of the release: see README.md."""

import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from dicearena.knucklebones.engine import layers, solver
from tests.released import snapshots, surface
from tests.support.browser import Pages, launch
from tests.support.games import flick_at_a_die
from tests.support.server import Server, Table, eventually, ok

BOT, ONLINE = ["human", "bot:easy"], ["human", "invite"]


def play_tables(server):
    """One table of every kind, by name, with the request that created it."""
    tables, requests = {}, {}

    def create(name, game="knucklebones", seats=("human", "human"), **options):
        requests[name] = {"game": game, "seats": list(seats), **options}
        tables[name] = server.table(**requests[name])
        return tables[name]

    def rematch(name, table):
        view = [ok(table.post("/rematch", seat=seat)) for seat in (0, 1)][-1]
        tables[name] = Table(server, view["rematch"], table.tokens)
        return tables[name]

    timed_out = create("lost on time", seats=ONLINE, clock=5)
    timed_out.join()
    timed_out.play(moves=2)
    create("hot seat, finished", names=["Ada", "Zoë, 🎲"]).play()
    create("hot seat").play(moves=5)
    create("two bots", seats=["bot:random", "bot:medium"]).play()
    create("invitation", seats=ONLINE)
    helped = create("bot, with help and undo", seats=BOT)
    helped.play(moves=3)
    ok(helped.post("/coach", seat=0))
    helped.act({"type": "undo"}, 0)
    for level in ("random", "medium", "hard", "master"):
        create(f"{level} bot", seats=[f"bot:{level}", "human"]).play(moves=1)

    resigned = create("online, resigned", seats=ONLINE, best_of=3)
    resigned.join(name="Ben", entropy="ab" * 8)
    ok(resigned.post("/entropy", {"entropy": "cd" * 8}, 0))
    resigned.play(moves=3)
    resigned.act({"type": "resign"}, 1)
    rematch("online series", resigned).play(moves=2)
    offered = create("rematch offered", seats=ONLINE)
    offered.join()
    offered.act({"type": "resign"}, 0)
    ok(offered.post("/rematch", seat=0))
    clocked = create("clock", seats=ONLINE, clock=86_400)
    clocked.join()
    clocked.play(moves=2)

    rules = ["edge puck", "strict puck"]
    create("High Dice, finished", "highdice", BOT, house_rules=rules).play(flick_at_a_die)
    create("High Dice, bot", "highdice", BOT).play(flick_at_a_die, moves=4)
    online = create("High Dice, online", "highdice", ONLINE)
    online.join()
    while not online.play(flick_at_a_die, moves=1)["highdice"]["fallen"]:
        pass
    practice = create("practice", "highdice", mode="practice")
    practice.play(flick_at_a_die, moves=2)
    practice.act({"type": "undo"}, 0)
    create("tutorial", seats=BOT, mode="tutorial").play(moves=2)
    tutorial = create("High Dice tutorial", "highdice", BOT, mode="tutorial")
    tutorial.act(tutorial.view()["lesson"]["suggestion"], 0)

    create("real Knucklebones", mode="entered").play(moves=4)
    real = create("real High Dice", "highdice", mode="entered")
    real.act({"type": "enter_flick", "faces": ["kugo"] * 11 + ["plus", "skull"]})
    while len((view := real.view())["highdice"]["fallen"]) > 1:
        real.act(view["legal"][0])
    real.act(view["legal"][-1])
    real.act({"type": "enter_flick", "faces": []})
    real.act({"type": "enter_flick", "faces": ["build"]})
    eventually(lambda: timed_out.view()["over"])
    return tables, requests


def wait_for_reply(table, version):
    def replied(view):
        return view["version"] > version and (view["over"] or view["turn"] == 0)

    eventually(lambda: replied(table.view()))


def use_the_app(server):
    """What a visit leaves in localStorage, and the tables that it played."""
    with sync_playwright() as playwright:
        pages = Pages(launch(playwright), server)
        page, ids = pages.open("/", settings={"autoRoll": True}), {}
        page.set_default_timeout(20_000)

        def press(name):
            page.get_by_role("button", name=name).first.click()

        def wait_for_key(key):
            eventually(lambda: page.evaluate("key => key in localStorage", f"dicearena.{key}"))

        def place_dice(name, count):
            """Plays until the game is over, or for `count` dice."""
            free = page.locator('button.column[aria-disabled="false"]')
            result = page.get_by_role("region", name="Result")
            page.locator(".boards").wait_for()
            ids[name] = page.url.rpartition("/")[2]
            table = Table(server, ids[name], [])
            for _ in range(count):
                free.or_(result).first.wait_for()
                if table.view()["over"]:
                    result.wait_for()
                    break
                version = table.view()["version"]
                free.first.click()
                wait_for_reply(table, version)
                shown = str(table.view()["version"])
                expect(page.locator(".stage:has(.boards)")).to_have_attribute("data-version", shown)

        press("Settings")
        page.get_by_role("group", name="Your colour").get_by_label("Ruby").check()
        page.goto("/")
        page.get_by_role("region", name="High Dice").get_by_role("button", name="Options").click()
        page.get_by_label("A friend on this device").check()
        page.get_by_label("Your name").fill("Zoë 🎲")
        page.get_by_label("Your friend’s name").fill("Ben")
        page.get_by_label("Best of 5").check()
        page.get_by_label("strict puck").check()
        press("Start the game")
        page.wait_for_url("**/table/*")
        ids["High Dice"] = page.url.rpartition("/")[2]
        wait_for_key(f"game.{ids['High Dice']}")
        for name, count in (("finished", 200), ("unfinished", 3)):
            page.goto("/")
            press("Play Knucklebones")
            place_dice(name, count)
        page.goto("/games")
        page.locator(".games-progress", has_text="Your last game").wait_for()
        page.goto("/scorekeeper")
        page.get_by_label("High Dice").click()
        press("Keep score")
        press("Skull fell")
        ids["real dice"] = page.url.rpartition("/")[2]
        press("Menu")
        page.get_by_label("Face to face").click()
        page.goto("/review")
        page.get_by_label("Record").fill("game: knucklebones\nplayers: Ida, Max\n4a 3b 4a")
        press("Review it")
        wait_for_key("review.record")
        page.goto("/kit/highdice")
        page.get_by_role("spinbutton", name="Die").fill("20")
        return {"tables": ids, "localStorage": page.evaluate("({...localStorage})")}


def main(folder):
    snapshots.save("library.json", surface.library())
    snapshots.save("commands.json", surface.commands())
    with Server(folder) as server:
        snapshots.save("openapi.json.gz", ok(server.http.get("/openapi.json")))
        tables, requests = play_tables(server)
        snapshots.save("browser.json", use_the_app(server))
        sent = {
            name: {
                "id": table.id,
                "tokens": table.tokens,
                "request": requests.get(name),
                "view": table.view(),
                "updates": ok(table.get("/events")),
                "record": table.record(),
            }
            for name, table in tables.items()
        }
        snapshots.save("tables.json.gz", sent)
        with closing(sqlite3.connect(folder / "games.sqlite")) as database:
            snapshots.save("database.json.gz", {"at": time.time(), "sql": [*database.iterdump()]})
        snapshots.save("answers.json", snapshots.answers(server, tables))
    records = {name: table["record"] for name, table in sent.items()}
    snapshots.save("outputs.json", snapshots.command_outputs(records, folder))
    solver.solve_layer(folder, 18, 1, lambda _: None)
    shutil.copy(layers.layer_path(folder, 18), snapshots.DATA)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
