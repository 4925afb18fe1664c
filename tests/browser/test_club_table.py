"""The table, the start screen and My games, for players with a profile."""

import re

from playwright.sync_api import expect

from tests.browser.test_online import AUTO, resign
from tests.support.browser import assert_accessible
from tests.support.club import Player, matched, table_of
from tests.support.layout import SHORT, assert_apart
from tests.support.pages import OPEN_COLUMNS, button, result, wait_for_entropy
from tests.support.server import eventually, ok


def device_of(pages, player, path, device="phone"):
    page = pages.open("", device, settings=AUTO)
    player.sign_in(page)
    page.goto(path)
    return page


def link(page, name):
    return page.get_by_role("link", name=name)


def say(page, phrase):
    button(page, "Say something").click()
    button(page, phrase).click()


def test_a_rated_game_by_cookie_alone_with_phrases_and_a_watcher(pages, server):
    players = Player(server), Player(server)
    table = matched(*players)
    mover, other = sorted(players, key=lambda each: each.seat_at(table.id) != table.view()["turn"])
    path = f"/table/{table.id}"
    page, watcher = device_of(pages, mover, path), pages.open(path)
    wait_for_entropy(table)
    expect(link(page, other.name)).to_have_attribute("href", f"/player/{other.id}")
    expect(page.locator(".player-rating")).to_have_text(["rating 1500?"] * 2)
    expect(page.locator(".strip")).to_contain_text("Rated")
    expect(watcher.get_by_text("You are watching")).to_be_visible()
    expect(button(watcher, "Say something")).to_have_count(0)

    # The code for phrases loads after the table, and these controls come with it.
    expect(button(page, "Say something")).to_be_visible()
    button(watcher, "Menu").click()
    expect(watcher.get_by_label("Show what others say")).to_be_attached()
    watcher.keyboard.press("Escape")
    ok(other.post(f"/api/tables/{table.id}/phrases", {"phrase": "good_luck"}))
    for each in page, watcher:
        expect(each.get_by_role("log")).to_contain_text(f"{other.name} says: Good luck!")
    button(page, "Say something").click()
    page.get_by_label("Show what others say").uncheck()
    ok(other.post(f"/api/tables/{table.id}/phrases", {"phrase": "oops"}))
    button(page, "Thank you!").click()
    expect(page.get_by_role("log")).to_contain_text("You said: Thank you!")
    expect(page.get_by_role("log")).not_to_contain_text("Oops")
    assert other.post(f"/api/tables/{table.id}/phrases", {"phrase": "hi"}).status_code == 422

    page.locator(OPEN_COLUMNS).first.click()
    eventually(lambda: table.view()["knucklebones"]["moves"] == 1)
    table.play(moves=1)
    other.resign(table.id)
    expect(result(page)).to_contain_text(re.compile(r"Your rating: 1\d{3}\? \(\+\d+\)"))
    expect(result(watcher)).to_contain_text(re.compile(rf"{other.name}: 1\d{{3}}\? \(−\d+\)"))
    expect(link(result(watcher), "Back to the lobby")).to_be_visible()
    expect(link(page, "New opponent")).to_have_attribute("href", "/lobby?seek=knucklebones&rated=1")
    assert_accessible(page)
    for size in SHORT:
        page.set_viewport_size(size)
        assert_apart(page, ".bar-tools", ".result")
    button(page, "Check the dice").click()
    expect(page.get_by_role("dialog")).to_contain_text("It added randomness of its own")
    button(page, "Close").click()

    button(page, "Rematch").click()
    eventually(lambda: table.view()["rematch_offers"])
    rematch = ok(other.post(f"/api/tables/{table.id}/rematch"))["rematch"]
    expect(page).to_have_url(re.compile(rematch))
    resign(page)
    expect(result(page)).to_contain_text("Defeat")
    assert mover.key not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_a_game_by_link_follows_its_player_to_another_device(pages, server):
    ada = Player(server)
    laptop = device_of(pages, ada, "/", "laptop")
    expect(link(laptop, "Play online")).to_have_attribute("href", "/lobby")
    button(laptop, "Play a friend").first.click()
    expect(laptop.get_by_label("Your name")).to_have_attribute("placeholder", ada.name)
    button(laptop, "Get a link").click()
    expect(laptop.get_by_text("Invite a friend")).to_be_visible()
    table = table_of(laptop.url.rpartition("/")[2], ada)
    table.join(name="Ben")
    if table.view()["turn"] == 1:
        table.play(moves=1)

    phone = device_of(pages, ada, "/")
    card = link(phone, f"{ada.name} and Ben")
    expect(card).to_contain_text("Your move")
    card.click()
    phone.locator(OPEN_COLUMNS).first.click()
    eventually(lambda: table.view()["turn"] == 1)
    phone.goto("/")
    expect(card).to_contain_text("Ben to move")
    table.play(moves=1)
    expect(card).to_contain_text("Your move")

    phone.context.clear_cookies()
    phone.goto("/games")
    expect(link(phone, "against Ben")).to_contain_text("Watch")
    ada.resign(table.id)
    expect(link(device_of(pages, ada, "/games"), "against Ben")).to_contain_text("You resigned")


def test_a_game_by_link_with_no_profile_asks_the_club_nothing(pages, server):
    table = server.table(seats=["human", "invite"], names=["Ada"])
    page, asked = pages.open(""), []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    page.goto(f"/table/{table.id}")
    button(page, "Take the seat").click()
    expect(page.get_by_text("Ada is away")).to_be_visible()
    expect(button(page, "Say something")).to_have_count(0)
    link(page, "Start screen").click()
    expect(link(page, "and Ada")).to_be_visible()
    assert not [url for url in asked if re.search("/api/me|ratings", url)]
