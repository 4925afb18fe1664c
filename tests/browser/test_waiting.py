"""Clocks, offers and series: no game begins, or is lost, out of its player's sight."""

import re

from playwright.sync_api import expect

from tests.browser.test_online import sit
from tests.support.browser import assert_accessible
from tests.support.pages import OPEN_COLUMNS, button, result
from tests.support.server import Table, ok


def online(server, **options):
    table = server.table(seats=["human", "invite"], names=["Ada"], **options)
    table.join(name="Ben")
    return table


def next_game(table):
    for seat in 0, 1:
        view = ok(table.post("/rematch", seat=seat))
    return Table(table.server, view["rematch"], table.tokens)


def put_server_ahead(page, ahead):
    """The page is told that the server's time is `ahead[0]` seconds later than it is."""
    now = re.compile(r'(?<="now":)[\d.]+')

    def relay(socket):
        socket.connect_to_server().on_message(
            lambda text: socket.send(now.sub(lambda time: str(float(time[0]) + ahead[0]), text))
        )

    page.route_web_socket(re.compile("/events"), relay)


def test_a_host_who_left_the_invitation_is_called_to_the_game(pages, server):
    table = server.table(seats=["human", "invite"], clock=120)
    page = sit(pages, table, 0)
    expect(page.get_by_text("Invite a friend")).to_be_visible()
    page.goto("/")
    table.join(name="Ben")
    expect(page.get_by_text("with Ben has begun, on the clock")).to_be_visible()
    assert_accessible(page)
    button(page, "Go to the game").tap()
    expect(page.get_by_role("timer")).to_be_visible()
    expect(button(page, "Go to the game")).to_have_count(0)


def test_an_offer_is_withdrawn_or_followed_from_the_review(pages, server):
    table = online(server)
    table.play(moves=2)
    table.act({"type": "resign"}, 1)
    page = sit(pages, table, 0)
    button(page, "Rematch").tap()
    button(page, "Withdraw the offer").tap()
    expect(button(page, "Rematch")).to_be_visible()
    assert table.view()["rematch_offers"] == []
    button(page, "Rematch").tap()
    expect(result(page)).to_contain_text("Waiting for Ben")
    result(page).get_by_role("link", name="Review").tap()
    expect(page).to_have_url(re.compile("/review/"))
    second = Table(server, ok(table.post("/rematch", seat=1))["rematch"], table.tokens)
    button(page, "Go to the game").tap()
    expect(page).to_have_url(re.compile(second.id))
    second.play(moves=second.view()["turn"])
    expect(page.locator(OPEN_COLUMNS)).to_have_count(3)


def test_a_seat_link_from_between_games_leads_to_the_current_one(pages, server):
    first = online(server, best_of=5)
    first.act({"type": "resign"}, 0)
    old = sit(pages, first, 0)
    button(old, "Menu").tap()
    button(old, "Move to another device").tap()
    link = old.get_by_role("textbox", name="Link").input_value()
    old.close()
    second = next_game(first)
    second.act({"type": "resign"}, 1)
    third = next_game(second)
    third.play(moves=third.view()["turn"])
    new = pages.open(link[link.index("/table/") :])
    expect(new.locator(OPEN_COLUMNS)).to_have_count(3)
    assert new.url.endswith(third.id)


def test_the_toss_throws_itself_and_the_clock_does_not_give_it_away(pages, server):
    table = server.table("highdice", seats=["human", "invite"], clock=120)
    page = sit(pages, table, 0)
    expect(page.get_by_text("Invite a friend")).to_be_visible()
    page.evaluate(
        """new MutationObserver(() => {
            if (!document.body.textContent.includes("Flick the puck. The side")) return;
            window.told ||= !!document.querySelector("[role=timer]");
        }).observe(document.body, {subtree: true, childList: true, characterData: true})"""
    )
    table.join()
    expect(page.get_by_role("timer")).to_be_visible()
    assert page.evaluate("window.told") is False


def test_a_game_with_no_first_move_is_called_off(pages, server):
    page = sit(pages, online(server, clock=5), 0)
    expect(result(page).get_by_role("heading")).to_have_text("Called off")
    expect(result(page)).to_contain_text("made no first move in time")
    expect(button(page, "Rematch")).to_be_visible()


def test_calling_off_is_offered_after_ten_minutes_and_left_to_the_server(pages, server):
    pages.allow("403")
    table = online(server)
    page = sit(pages, table, 1 - table.view()["turn"], path="")
    ahead = [0]
    put_server_ahead(page, ahead)
    page.goto(f"/table/{table.id}")
    expect(page.get_by_text("is away")).to_be_visible()
    expect(button(page, "Call the game off")).to_have_count(0)
    ahead[0] = 600
    button(page, "Call the game off").tap()
    button(page, "Call it off").tap()
    expect(page.get_by_text("can be called off in 10 min")).to_be_visible()


def test_a_table_is_dated_by_the_players_zone(pages):
    page = pages.open("/", timezone_id="Asia/Kolkata")
    with page.expect_request("**/api/tables") as created:
        page.get_by_role("button", name="Play Knucklebones").click()
    assert created.value.post_data_json["utc_offset"] == 330
