"""Two or three devices at one table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import INSECURE_HOST, assert_accessible, assert_fits
from tests.support.pages import (
    OPEN_COLUMNS,
    assert_shows,
    button,
    result,
    table_of,
    wait_for_entropy,
)
from tests.support.server import Table, eventually

AUTO = {"autoRoll": True}


@pytest.fixture
def home_network(server):
    """Options for a page on plain HTTP, as a phone on a home network gets it."""
    return {"base_url": f"http://{INSECURE_HOST}:{server.port}", "settings": AUTO}


@pytest.fixture
def table(server):
    table = server.table(seats=["human", "invite"], names=["Ada"])
    table.join(name="Ben")
    return table


def sit(pages, table, seat, path=None, **options):
    """A device that holds one seat. With `path` empty it has not opened the table yet."""
    own = Table(
        table.server, table.id, [t if s == seat else None for s, t in enumerate(table.tokens)]
    )
    path = f"/table/{table.id}" if path is None else path
    return pages.open(path, "phone", table=own, **{"settings": AUTO, **options})


def resign(page):
    button(page, "Menu").click()
    button(page, "Resign").click()
    expect(page.get_by_role("dialog")).to_contain_text("gives up")
    button(page, "Resign").click()


def test_a_series_by_link_on_plain_http(pages, server, home_network):
    ada = pages.open("/", **home_network)
    assert not ada.evaluate("isSecureContext")
    button(ada, "Play a friend").first.click()
    ada.get_by_label("Your name").fill("Ada")
    ada.get_by_label("Best of 3").check()
    ada.get_by_label("2 min").check()
    button(ada, "Get a link").click()
    expect(ada.get_by_role("img", name="QR code")).to_be_visible()
    link = ada.get_by_role("textbox", name="Link").input_value()
    assert link == ada.url
    button(ada, "Copy the link").click()
    expect(button(ada, "Copied")).to_be_visible()
    assert_accessible(ada)
    first = table_of(ada, server)

    ben, watcher = (pages.open(link, "phone", **home_network) for _ in range(2))
    expect(ben.get_by_text("Knucklebones · best of 3 · 2 minutes a move")).to_be_visible()
    expect(button(watcher, "Take the seat")).to_be_visible()
    assert first.view()["waiting"]
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Take the seat").tap()
    expect(watcher.get_by_text("You are watching")).to_be_visible()
    expect(ada.get_by_text("Ben is here")).to_be_visible()
    expect(ada.get_by_text("1 watching")).to_be_visible()
    expect(ben.get_by_role("timer")).to_have_text(re.compile(r"[12]:\d\d"))
    assert_fits(ben)

    starter = first.view()["turn"]
    mover, other = (ada, ben)[starter], (ben, ada)[starter]
    expect(mover).to_have_title(re.compile("Your turn"))
    mover.locator(OPEN_COLUMNS).first.click()
    expect(other).to_have_title(re.compile("Your turn"))
    expect(mover).not_to_have_title(re.compile("Your turn"))
    assert_shows(watcher, first)
    expect(watcher.locator("button.column")).to_have_count(0)

    resign(ben)
    expect(result(ada)).to_contain_text("Ben resigned.Ada leads the best of 3, 1–0.")
    button(ben, "Check the dice").tap()
    expect(ben.get_by_role("dialog")).to_contain_text("The dice were fair")
    assert_accessible(ben)
    button(ben, "Close").tap()
    button(ben, "Next game").tap()
    expect(result(ben)).to_contain_text("Waiting for Ada")
    assert first.view()["rematch"] is None
    button(ada, "Accept").click()
    for page in ada, ben, watcher:
        expect(page).to_have_url(re.compile(eventually(lambda: first.view()["rematch"])))
        expect(page.get_by_text("Best of 3:")).to_be_visible()
    second = table_of(ada, server).view()
    assert (second["first"], second["clock"]) == (1 - starter, 120)

    resign(ben)
    expect(result(watcher)).to_contain_text("Ada takes the best of 3, 2–0.")
    ben.close()
    expect(ada.get_by_text("Ben is away")).to_be_visible()
    ada.go_back()
    expect(ada.get_by_role("heading", name="Dice Arena")).to_be_visible()


def test_on_loopback_the_page_says_that_the_link_reaches_nobody(pages, server):
    page = sit(pages, server.table(seats=["human", "invite"]), 0)
    expect(page.get_by_text("This link works only on this computer")).to_be_visible()
    expect(page.get_by_text("dicearena serve --host 0.0.0.0")).to_be_visible()
    expect(page.get_by_role("img", name="QR code")).to_have_count(0)


def test_a_seat_moves_to_another_device(pages, table, home_network):
    seat = table.view()["turn"]
    old = sit(pages, table, seat, **home_network)
    button(old, "Menu").tap()
    button(old, "Move to another device").tap()
    link = old.get_by_role("textbox", name="Link").input_value()
    assert link.endswith(f"#seat={table.tokens[seat]}")
    new = pages.open(link, **home_network)
    new.locator(OPEN_COLUMNS).first.click()
    assert "#" not in new.url
    eventually(lambda: table.view()["turn"] != seat)
    assert_shows(old, table)


@pytest.mark.parametrize("lost", ["request", "answer"])
def test_a_move_that_is_lost_on_the_way_happens_once(pages, table, lost):
    pages.allow("ERR_FAILED", "409")
    page, moves, requests = sit(pages, table, table.view()["turn"], path=""), [], []

    def die_at_the_move(socket):
        def pass_on(text):
            if '"act"' in text:
                moves.append(text)
            if not moves or (lost == "answer" and text in moves):
                server.send(text)

        server = socket.connect_to_server()
        socket.on_message(pass_on)
        server.on_message(lambda text: moves or socket.send(text))

    page.route_web_socket(re.compile("/events"), die_at_the_move)
    page.route("**/actions", lambda route: requests.append(route))
    page.goto(f"/table/{table.id}")
    expect(page.get_by_text("is away")).to_be_visible()
    wait_for_entropy(table)
    page.locator(OPEN_COLUMNS).first.tap()
    eventually(lambda: page.evaluate("true") and requests)
    assert len(moves) == 1
    assert table.view()["knucklebones"]["moves"] == (lost == "answer")
    requests[0].abort()
    eventually(lambda: page.evaluate("true") and requests[1:])
    expect(page.locator(".board .die")).to_have_count(table.view()["knucklebones"]["moves"])
    with page.expect_response("**/actions") as answer:
        requests[1].continue_()
    assert answer.value.status == (409 if lost == "answer" else 200)
    assert_shows(page, table)
    assert table.view()["knucklebones"]["moves"] == 1
    expect(page.locator(".notice")).to_have_count(0)


def test_a_guest_whose_answer_is_lost_has_the_seat_after_a_reload(pages, server):
    table = server.table(seats=["human", "invite"])
    page = pages.open(f"/table/{table.id}")
    page.route("**/join", lambda route: route.fetch(), times=1)
    button(page, "Take the seat").click()
    expect(page.get_by_text("You are watching")).to_be_visible()
    page.reload()
    expect(page.locator('.board.near[data-seat="1"] button')).to_have_count(3)


def test_the_clock_runs_out_while_the_die_waits_to_be_thrown(pages, server):
    table = server.table(seats=["human", "invite"], clock=5)
    page = sit(pages, table, 0, settings={})
    wait_for_entropy(table)
    table.join()
    table.play(moves=2 + table.view()["turn"])
    expect(result(page)).to_contain_text("ran out of time")
    expect(result(page).get_by_role("heading")).to_have_text("Defeat")
    expect(button(page, "Throw the die")).to_have_count(0)
