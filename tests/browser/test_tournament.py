"""A club evening: four players go through a tournament, with its big screen on the wall."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    INSECURE_HOST,
    Pages,
    assert_accessible,
    assert_fits,
    assert_no_sideways_scrolling,
)
from tests.support.club import Player
from tests.support.layout import UPRIGHT
from tests.support.pages import button, result
from tests.support.server import Server, ok

NAMES = ["Ada", "<b>=1+1", "=1+1", "Dev"]
WALL = {"width": 1920, "height": 1080}


@pytest.fixture
def own_pages(browser, tmp_path):
    """On a server that the test may kill."""
    with Server(tmp_path, "--allow-host", INSECURE_HOST) as server:
        pages = Pages(browser, server)
        yield pages
        pages.close()
    assert "Traceback" not in server.errors, server.errors


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def next_up(page):
    return page.get_by_role("region", name="What happens next")


def confirm(page, name):
    button(page.get_by_role("dialog"), name).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def resign(page):
    button(page, "Menu").click()
    button(page, "Resign").click()
    confirm(page, "Resign")


def go_back(page):
    result(page).get_by_role("link", name="Back to the tournament").click()


def make(maker, **terms):
    body = {"name": "Friday night", "game": "knucklebones", "format": "swiss", "rounds": 3}
    return "/api/tournaments/" + maker.post("/api/tournaments", body | terms).json()["id"]


def open_as(pages, player, api, device="phone"):
    page = pages.open(None, device)
    player.sign_in(page)
    page.goto(api.replace("/api/tournaments", "/tournament"))
    return page


def test_four_players_go_through_a_tournament(own_pages):
    pages, server = own_pages, own_pages.server
    network = {"base_url": f"http://{INSECURE_HOST}:{server.port}"}
    ada = pages.open("/tournaments", **network)
    button(ada, "Make a tournament").click()
    ada.get_by_label("Your name").fill("Ada")
    ada.keyboard.press("Enter")
    ada.get_by_label("Name of the tournament").fill("<i>Friday")
    ada.get_by_label("3", exact=True).check()
    ada.get_by_label("2 min").check()
    assert_accessible(ada)
    confirm(ada, "Get a link")
    expect(ada.get_by_role("heading", level=1)).to_have_text("<i>Friday")
    address = ada.get_by_role("textbox", name="Link").input_value()
    api = "/api/tournaments/" + address.rsplit("/", 1)[1]
    expect(button(ada, "Start the tournament")).to_be_disabled()
    button(ada, "Play in it too").click()
    wall = pages.open(f"{address}/screen", viewport=WALL, **network)
    expect(wall.get_by_role("img", name="QR code")).to_be_visible()

    players = {"Ada": ada}
    for name in NAMES[1:]:
        page = players[name] = pages.open(address, "phone", viewport=UPRIGHT, **network)
        page.get_by_label("Your name").fill(name)
        expect(button(page, "Join")).to_be_in_viewport(ratio=1)
        button(page, "Join").click()
        expect(next_up(page)).to_contain_text("You are in")
    expect(wall.get_by_role("listitem")).to_have_count(4)
    assert_accessible(page)
    button(ada, "Start the tournament").click()
    button(ada, "Start now").click()

    def games(round_):
        """Each game of the round, once its players' pages are at its table."""
        expect(wall.locator(".big-stage")).to_contain_text(f"Round {round_} of")
        state = ok(server.http.get(api))
        names = {each["player"]: each["name"] for each in state["standings"]}
        for pairing in state["pairings"][-2:]:
            seated = [names[player] for player in pairing["players"]]
            for name in seated:
                expect(players[name]).to_have_url(re.compile(f"/table/{pairing['table']}"))
            yield pairing["table"], seated

    (_, (loser, winner)), (table, others) = games(1)
    resign(players[loser])
    for name, news in [(loser, f"You lost to {winner}"), (winner, f"You won against {loser}")]:
        go_back(players[name])
        expect(next_up(players[name])).to_contain_text(news)
    waiting = next_up(players[winner])
    expect(waiting).to_contain_text("1 game is still on.")
    expect(waiting.get_by_role("link", name="Watch")).to_have_attribute("href", f"/table/{table}")
    assert_accessible(players[winner])

    pages.allow("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "WebSocket")
    server.kill()
    expect(wall.get_by_text("The server is out of reach")).to_be_visible()
    expect(wall.get_by_role("region", name="Standings")).to_contain_text(winner)
    server.start()

    # The other game ends. Its players stay at the table, and are fetched from there.
    resign(players[others[0]])
    second_round = list(games(2))
    organiser = ada.context.new_page()
    organiser.goto(address)
    button(organiser, "End early").click()
    confirm(organiser, "End early")
    organiser.close()
    for _, seated in second_round:
        resign(players[max(seated, key=NAMES.index)])

    for page in players.values():
        go_back(page)
    state = ok(server.http.get(api))
    standings = [each["name"] for each in state["standings"]]
    assert state["over"]
    assert sum(each["points"] for each in state["standings"]) == 4
    for page in players.values():
        expect(next_up(page)).to_contain_text("Finished")
        expect(page.get_by_role("rowheader")).to_have_text(standings)
        assert_no_sideways_scrolling(page)
    expect(wall.locator(".podium li").first).to_contain_text(standings[0])
    for page in (ada, wall):
        assert_accessible(page)
    with ada.expect_download() as download:
        link(ada, "Download as CSV").click()
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert {"Ada", "<b>=1+1", "'=1+1", "Dev"} <= {cell for row in rows for cell in row}


def test_byes_late_entries_withdrawals_and_the_organiser(pages, server):
    maker, late, *field = (Player(server) for _ in range(7))
    api = make(maker, clock=600)
    for player in field:
        ok(player.post(f"{api}/join"))
    pairings = ok(maker.post(f"{api}/start"))["pairings"]
    by_id = {player.id: player for player in field}
    (odd,) = (by_id[each["players"][0]] for each in pairings if not each["players"][1])
    expect(next_up(open_as(pages, odd, api))).to_contain_text("You have a bye")

    page = open_as(pages, late, api)
    button(page, "Join").click()
    expect(next_up(page)).to_contain_text("You play from the next round")
    button(page, "Withdraw").click()
    confirm(page, "Withdraw")
    expect(page.get_by_role("row", name=late.name)).to_contain_text("withdrawn")
    button(page, "Join again").click()
    expect(next_up(page)).to_contain_text("You play from the next round")
    expect(button(page, "Remove a player")).to_have_count(0)

    desk = open_as(pages, maker, api, "laptop")
    button(desk, "Remove a player").click()
    desk.get_by_role("combobox").select_option(label=late.name)
    confirm(desk, "Remove")
    expect(next_up(page)).to_contain_text("The organiser has removed you")

    first, second = (by_id[player] for player in pairings[0]["players"])
    first.resign(pairings[0]["table"])
    button(desk, f"Correct the result of {first.name} against {second.name}").click()
    expect(desk.get_by_label(f"{second.name} won")).to_be_checked()
    desk.get_by_label("Draw").check()
    confirm(desk, "Change the result")
    expect(page.get_by_role("row", name=first.name)).to_contain_text("½")
    page.get_by_label("Pairings").check()
    expect(page.get_by_role("link", name="corrected").last).to_contain_text("½ – ½")
    assert_accessible(desk)


def test_a_tournament_that_is_called_off_says_so(pages, server):
    pages.allow("404")
    maker = Player(server)
    api = make(maker)
    desk = open_as(pages, maker, api)
    guest = pages.open(api.replace("/api/tournaments", "/tournament"))
    expect(next_up(guest)).to_contain_text(f"{maker.name} starts it")
    button(desk, "Call it off").click()
    confirm(desk, "Call it off")
    expect(desk).to_have_url("/tournaments")
    expect(guest.get_by_text("It was called off")).to_be_visible()


def test_the_big_screen_shows_forty_players_and_turns_pages_for_more(pages, server):
    maker = Player(server)
    api = make(maker, clock=600)

    def enter(count):
        for _ in range(count):
            ok(Player(server).post(f"{api}/join"))

    enter(40)
    ok(maker.post(f"{api}/start"))
    wall = pages.open(None, viewport=WALL)
    wall.clock.install()
    wall.goto(api.replace("/api/tournaments", "/tournament") + "/screen")
    rows = wall.get_by_role("listitem")
    expect(rows).to_have_count(20 + 40)
    assert_fits(wall)
    for last in (rows.nth(19), rows.last):
        expect(last).to_be_in_viewport(ratio=1)
        assert last.evaluate("row => parseFloat(getComputedStyle(row).fontSize)") >= 28

    enter(10)
    standings = wall.get_by_role("region", name="Standings")
    expect(standings).to_contain_text("Page 1 of 2")
    wall.reload()  # The last entries may still have been on their way.
    expect(standings).to_contain_text("Page 1 of 2")
    shown = standings.locator(".club-name").all_inner_texts()
    wall.clock.fast_forward(10_000)
    expect(standings).to_contain_text("Page 2 of 2")
    assert len({*shown, *standings.locator(".club-name").all_inner_texts()}) == 50
