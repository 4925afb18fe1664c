"""The ladder, on a server whose dice are loaded so that the player wins every game."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.support import loaded_dice
from tests.support.browser import assert_accessible, assert_fits
from tests.support.pages import button, result, table_of, wait_for_entropy
from tests.support.server import Server

SHORT = {"width": 375, "height": 553}


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "tests.support.server.COMMAND", [sys.executable, "-P", loaded_dice.__file__]
    )
    with Server(tmp_path) as server:
        yield server


def win(page, server, *, take_back=False):
    table = table_of(page, server)
    wait_for_entropy(table)
    if take_back:
        table.play(moves=1)
        table.act({"type": "undo"}, seat=0)
    table.play()
    expect(result(page).get_by_role("heading")).to_have_text("Victory")


def go_on(page, name):
    address = page.url
    button(page, name).tap()
    expect(page).not_to_have_url(address)
    expect(result(page)).to_have_count(0)


def test_a_series_won_without_help_climbs_a_rung(pages, server):
    pip = server.http.get("/api/games").json()["rivals"][0]
    lesson = pip["styles"]["knucklebones"]["lesson"]
    page = pages.open("/", "phone", viewport=SHORT, settings={"autoRoll": True})
    play = page.get_by_role("button", name=re.compile("^Play")).first
    expect(play).to_have_accessible_name("Play Knucklebones against Pip")
    play.tap()
    expect(page.locator(".plaque.far .portrait svg")).to_be_visible()
    expect(page.get_by_text("Win without help to climb")).to_be_visible()
    assert_fits(page)

    win(page, server, take_back=True)
    go_on(page, "Next game")
    expect(page.get_by_text("No rung after help")).to_be_visible()
    win(page, server)
    expect(result(page)).to_contain_text("This series had help, so it earns no rung.")
    go_on(page, "Rematch")
    win(page, server)
    expect(result(page)).not_to_contain_text("earns no rung")

    page.goto("/rivals")
    expect(page.get_by_role("button", name="Pip Your next rival")).to_be_visible()
    expect(page.get_by_text("with the coach or a move taken back earns none")).to_be_visible()
    page.get_by_role("link", name="Go on with the series, 1\N{EN DASH}0").tap()
    go_on(page, "Next game")
    win(page, server)
    expect(result(page)).to_contain_text(lesson)
    expect(result(page).get_by_role("link", name="Review")).to_be_in_viewport(ratio=1)
    expect(page.locator(".remark")).to_contain_text(
        re.compile("Pip says: (Well played|You earned)")
    )
    assert_fits(page)
    assert_accessible(page)

    button(page, "Menu").tap()
    button(page, "Settings").tap()
    page.get_by_label("remarks").uncheck()
    expect(page.locator(".remark")).to_have_count(0)
    page.reload()
    result(page).get_by_role("link", name="Meet Bram").tap()
    expect(page.get_by_role("region", name="Bram")).to_contain_text("Your next rival")
    page.get_by_role("button", name="Pip Beaten").tap()
    expect(page.get_by_text(lesson)).to_be_visible()
    assert_accessible(page)

    page.get_by_role("button", name="Trinket").tap()
    button(page, "Play one game for fun").tap()
    view = table_of(page, server).view()
    assert (view["seats"][1]["bot"], view["series"]["best_of"]) == ("trinket", 1)
    page.goto("/")
    expect(play).to_contain_text("Bram")
    expect(page.get_by_role("button", name="Play High Dice")).to_contain_text("Pip")
