"""What the release left in a browser's localStorage opens whole in today's app."""

import json

from playwright.sync_api import expect

from tests.released.snapshots import load
from tests.released.surface import differences
from tests.support.browser import Pages
from tests.support.pages import OPEN_COLUMNS, assert_shows, button
from tests.support.server import Table, eventually

DUMP = load("browser.json")
IDS = DUMP["tables"]


def parsed(storage):
    return {key.removeprefix("dicearena."): json.loads(text) for key, text in storage.items()}


def test_settings_games_seats_and_drafts_are_all_there(browser, upgraded):
    pages, then = Pages(browser, upgraded), parsed(DUMP["localStorage"])
    page = pages.open("/healthz")
    pages.allow("404")  # That address has no icon.
    page.evaluate("dump => Object.assign(localStorage, dump)", DUMP["localStorage"])

    page.goto("/")
    button(page.get_by_role("region", name="High Dice"), "Play a friend").click()
    expect(page.get_by_label("Best of 5")).to_be_checked()
    expect(page.get_by_label("strict puck")).to_be_checked()
    expect(page.get_by_label("Your name")).to_have_value("Zoë 🎲")
    expect(page.get_by_label("Your friend’s name")).to_have_value("Ben")
    page.goto("/")
    button(page, "Settings").click()
    expect(page.get_by_role("group", name="Your colour").get_by_label("Ruby")).to_be_checked()

    page.goto("/games/knucklebones")
    winner = then[f"game.{IDS['finished']}"]["winner"]
    tally = [str(int(winner == each)) for each in (0, None, 1)]
    expect(page.get_by_role("row", name="Easy bot").get_by_role("cell")).to_have_text(tally)
    mistakes = then[f"mistakes.{IDS['finished']}"]["count"][0]
    expect(page.locator(".games-progress")).to_contain_text(f"Your last game: {mistakes}")

    page.goto("/review/pasted")
    expect(page.locator("body")).to_contain_text("Ida")
    page.goto("/kit/highdice")
    expect(page.get_by_role("spinbutton", name="Die")).to_have_value("20")
    now = parsed(page.evaluate("({...localStorage})"))
    for name, table_id in IDS.items():
        if "bots" in now[f"game.{table_id}"]:  # A game is migrated when it is saved again.
            game = then[f"game.{table_id}"]
            del game["kinds"]
            game |= {"bots": [None, "easy" if "finished" in name else None], "online": False}
    assert list(differences(then, now)) == []

    def table(name):
        return Table(upgraded, IDS[name], then[f"seat.{IDS[name]}"]["tokens"])

    page.goto(f"/scorekeeper/{IDS['real dice']}")
    page.get_by_role("button", name="Done").click()
    fallen = eventually(lambda: table("real dice").view()["highdice"]["fallen"])
    assert [die["face"] for die in fallen] == ["skull"]
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_label("Face to face")).to_be_checked()

    page.goto("/")
    expect(page.locator(f'a[href$="/table/{IDS["High Dice"]}"]')).to_contain_text("Ben")
    page.locator(f'a[href$="/table/{IDS["unfinished"]}"]').click()
    game = table("unfinished")
    assert_shows(page, game)
    version = game.view()["version"]
    page.locator(OPEN_COLUMNS).first.click()
    eventually(lambda: own_moves(game, version))
    pages.close()


def own_moves(game, after):
    events = [update["event"] for update in game.get("/events", after=after).json()]
    return [event for event in events if (event["type"], event.get("seat")) == ("placed", 0)]
