"""Strangers find each other, and a profile goes to another device."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_online import AUTO, resign
from tests.support.browser import INSECURE_HOST, Pages, assert_accessible
from tests.support.club import Player
from tests.support.layout import UPRIGHT
from tests.support.pages import OPEN_COLUMNS, button, result
from tests.support.server import Server, Table, eventually, ok


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """No other test's seeks are here."""
    with Server(tmp_path_factory.mktemp("lobby"), "--allow-host", INSECURE_HOST) as running:
        yield running
    assert "Traceback" not in running.errors, running.errors


def pick_name(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "That’s me").click()


def confirm(page, name):
    button(page.get_by_role("dialog"), name).click()


def test_two_strangers_are_paired_while_one_plays_a_bot(pages, server):
    ada = pages.open("/", "phone", viewport=UPRIGHT, settings=AUTO)
    ada.get_by_role("link", name="Play online").click()
    pick_name(ada, "Ada")
    quick = ada.get_by_role("button", name=re.compile("^Knucklebones"))
    expect(quick).to_be_in_viewport(ratio=1)
    assert_accessible(ada)
    quick.dblclick()
    button(ada, "Play a bot while you wait").click()
    expect(ada.locator(".stage")).to_be_visible()
    ada.reload()
    expect(ada.get_by_text("Still looking…")).to_be_visible()

    pages.allow("409")
    ben = pages.open("/lobby", settings=AUTO)
    pick_name(ben, "ADA")
    expect(ben.get_by_role("alert").first).to_contain_text("name is taken")
    pick_name(ben, "<b>Ben")
    ben.get_by_role("button", name=re.compile("^Knucklebones.*1 player is waiting")).click()
    expect(ben).to_have_url(re.compile("/table/"))
    expect(ada).to_have_url(ben.url)
    table = Table(server, ben.url.rpartition("/")[2], [None, None])
    for moves in (1, 2):
        [ada, ben][table.view()["turn"]].locator(OPEN_COLUMNS).first.click()
        eventually(lambda moves=moves: table.view()["knucklebones"]["moves"] == moves)

    private = server.table(seats=["human", "invite"], names=["Private"])
    private.join()
    watcher = pages.open("/lobby")
    expect(watcher.get_by_role("listitem")).to_have_text([re.compile("Ada against <b>Ben")])

    ben.go_back()
    ben.get_by_role("link", name="Go to the game").click()
    resign(ben)
    expect(result(ada)).to_contain_text("Your rating")
    ada.get_by_role("link", name="New opponent").click()
    button(ada, "Stop looking").click()
    expect(quick).to_be_visible()

    watcher.get_by_role("link", name="Leaderboard").click()
    expect(watcher.locator("tbody .club-name")).to_have_text(["Ada", "<b>Ben"])
    assert_accessible(watcher)
    watcher.get_by_role("link", name="Ada").click()
    expect(watcher.get_by_role("slider", name="The rating, game by game")).to_be_visible()
    assert_accessible(watcher)


def test_a_challenge_from_a_players_page_is_declined_and_an_open_one_taken(pages, server):
    players = Player(server), Player(server)
    one, other = opened = [pages.open(None, "phone") for _ in players]
    for player, page in zip(players, opened, strict=True):
        player.sign_in(page)
    other.goto("/lobby")
    one.goto(f"/player/{players[1].id}")
    one.get_by_role("link", name="Challenge").click()
    confirm(one, "Send the challenge")
    expect(other.get_by_text("challenges you")).to_contain_text(players[0].name)
    button(other, "Decline").click()
    expect(one.get_by_text("Nobody has posted a challenge.")).to_be_visible()

    button(one, "Post a challenge").click()
    one.get_by_role("dialog").get_by_label("High Dice").check()
    confirm(one, "Post it in the lobby")
    button(other, "Accept").click()
    expect(other.get_by_role("heading", level=1)).to_have_text("High Dice")
    expect(one).to_have_url(other.url)
    assert ok(players[0].get("/api/agenda"))["seeks"] == []


def test_a_profile_goes_to_another_device_by_link_or_code_and_is_deleted(pages, server):
    network = {"base_url": f"http://{INSECURE_HOST}:{server.port}"}
    laptop = pages.open("/profile", **network)
    pick_name(laptop, "Cleo")
    button(laptop, "Show the code").click()
    link = laptop.get_by_role("textbox", name="Link").input_value()
    assert_accessible(laptop)
    button(laptop, "Close").click()

    phone = pages.open(link, "phone", **network)
    expect(phone.get_by_role("dialog")).to_contain_text("You will play here as Cleo.")
    confirm(phone, "Sign in")
    expect(phone.get_by_role("heading", name="Cleo")).to_be_visible()
    for page in laptop, phone:
        kept = page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])")
        assert link.rpartition("=")[2] not in kept + page.url + page.evaluate("document.cookie")

    button(laptop, "Make a new code").click()
    laptop.get_by_label("Sign out my other devices").check()
    confirm(laptop, "Make a new code")
    code = laptop.locator(".profile-code").inner_text()
    phone.reload()
    phone.get_by_label("Recovery code").fill(code.upper())
    button(phone, "Sign in").click()
    confirm(phone, "Sign in")

    with phone.expect_download() as download:
        phone.get_by_role("link", name="Export my data").click()
    assert '"Cleo"' in download.value.path().read_text()
    button(phone, "Delete my profile").click()
    confirm(phone, "Delete it")
    expect(phone.get_by_label("Your name")).to_be_visible()


def test_a_members_server_asks_for_its_code(browser, tmp_path):
    with Server(tmp_path, "--members-code", "friday") as server:
        pages = Pages(browser, server)
        pages.allow("403")
        page = pages.open("/lobby", "phone")
        pick_name(page, "Ada")
        page.get_by_label("Members’ code").fill("Friday")
        button(page, "That’s me").click()
        expect(page.get_by_role("heading", name="Quick match")).to_be_visible()
        pages.close()
