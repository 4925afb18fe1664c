"""What a page shows on a bad network. The timing and retries are tested in web/src, by Vitest."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_online import resign, sit
from tests.support.pages import OPEN_COLUMNS, assert_shows, button, result, wait_for_entropy
from tests.support.server import ok


@pytest.fixture
def table(server, pages):
    pages.allow("ERR_FAILED", "409")
    table = server.table(seats=["human", "invite"], names=["Ada"])
    table.join(name="Ben")
    return table


class Network:
    """Between a page and the server. A socket that meets a drop stays dead for good."""

    def __init__(self, page):
        self.page = page
        self.state = "up"
        self.living = []
        page.route_web_socket(re.compile("/events"), self._relay)
        page.route(re.compile("/api/|/healthz"), self._request)

    def cut(self, state="refusing"):
        """`refusing` fails requests, and `silent` swallows them."""
        self.state = state
        living, self.living = self.living, []
        for socket in living if state == "refusing" else []:
            socket.close()

    def mend(self):
        self.state = "up"

    def _relay(self, socket):
        if self.state == "up":
            self.living.append(socket)
            server = socket.connect_to_server()
            server.on_message(lambda text: socket in self.living and socket.send(text))
            socket.on_message(lambda text: socket in self.living and server.send(text))

    def _request(self, route):
        if self.state == "refusing":
            route.abort()
        elif self.state != "silent":
            route.continue_()


def at_table(pages, table, seat):
    page = sit(pages, table, seat, path="")
    network = Network(page)
    page.clock.install()
    page.goto(f"/table/{table.id}")
    expect(page.get_by_text("is away")).to_be_visible()
    return page, network


def freeze(page):
    """From here on the page's time passes only when the test says so."""
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)


def test_a_drop_is_shown_and_play_goes_on_after_it(pages, table):
    seat = 1 - table.view()["turn"]
    page, network = at_table(pages, table, seat)
    wait_for_entropy(table)
    network.cut("silent")
    table.play(moves=1)
    freeze(page)
    page.clock.run_for(20_000)
    expect(page.locator(".notice").first).to_be_visible()
    expect(page.locator(".board .die")).to_have_count(0)
    network.mend()
    page.clock.run_for(2000)
    expect(page.locator(".notice")).to_have_count(0)
    page.clock.resume()
    assert_shows(page, table)
    expect(page.get_by_text("is away")).to_be_visible()

    network.cut("silent")
    page.locator(OPEN_COLUMNS).first.tap()
    resign(page)
    network.mend()
    expect(result(page)).to_contain_text("resigned")
    view = table.view()
    assert (view["knucklebones"]["moves"], view["forfeit"]["loser"]) == (2, seat)


def test_a_rematch_that_was_not_sent_hides_no_offer(pages, table):
    table.act({"type": "resign"}, 0)
    page, network = at_table(pages, table, 0)
    network.cut()
    button(page, "Rematch").tap()
    expect(result(page)).to_contain_text("was not sent")
    ok(table.post("/rematch", seat=1))
    network.mend()
    expect(result(page)).to_contain_text("Ben wants to play again")
    expect(result(page)).not_to_contain_text("was not sent")
    assert table.view()["rematch_offers"] == [1]


def test_a_seat_that_was_not_taken_stays_free(pages, server):
    pages.allow("ERR_FAILED")
    table = server.table(seats=["human", "invite"])
    page = pages.open("")
    network = Network(page)
    page.goto(f"/table/{table.id}")
    expect(button(page, "Take the seat")).to_be_visible()
    network.cut()
    button(page, "Take the seat").click()
    expect(page.get_by_text("did not get through")).to_be_visible()
    network.mend()
    button(page, "Only watch").click()
    page.reload()
    expect(button(page, "Take the seat")).to_be_visible()
    table.join()
    expect(page.get_by_text("You are watching")).to_be_visible()
