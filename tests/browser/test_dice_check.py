"""The browser checks the dice itself, so a server that lies is found out."""

import hashlib

from playwright.sync_api import expect

from tests.support.games import flick_at_a_die
from tests.support.pages import button, result, wait_for_entropy


def check(page):
    button(page, "Check the dice").click()
    verdict = page.get_by_role("dialog").get_by_role("status")
    expect(verdict.get_by_role("heading")).to_be_visible()
    text = verdict.inner_text()
    button(page, "Close").click()
    return text


def retell(page, pattern, change):
    """From now on the server's answers at this address are changed."""

    def answer(route):
        body = route.fetch().json()
        change(body)
        route.fulfill(json=body)

    page.unroute_all()
    page.route(pattern, answer)


def test_each_way_of_lying_is_named(pages, server):
    table = server.table(seats=["human", "bot:easy"])
    page = pages.open(f"/table/{table.id}", table=table)
    wait_for_entropy(table)
    table.play(moves=2)
    table.act({"type": "undo"}, seat=0)
    view = table.play()
    assert "The dice were fair" in check(page)

    def change_a_die(updates):
        roll = [u["event"] for u in updates if u["event"]["type"] == "rolled"][-1]
        roll["die"] = roll["die"] % 6 + 1

    retell(page, "**/events", change_a_die)
    assert f"Roll {view['knucklebones']['moves']} was a" in check(page)

    retell(page, "**/events", lambda updates: updates.__delitem__(slice(-6, None)))
    assert "differs from what this browser saw" in check(page)

    other = {"secret": "00" * 32, "commitment": hashlib.sha256(bytes(32)).hexdigest()}
    for forged, named in (
        (other, "does not match the commitment"),
        ({"entropies": []}, "changed or left out"),
    ):
        retell(page, f"**{table.path}", lambda view, forged=forged: view["proof"].update(forged))
        page.reload()
        assert named in check(page)


def test_high_dice_covers_the_toss_and_the_gambles(pages, server):
    table = server.table("highdice")
    view, gambles = table.view(), 0
    while gambles < 2:
        move = view["legal"][-1]
        gambles += move["type"] == "gamble"
        view = table.act(flick_at_a_die(view) if move["type"] == "flick" else move)
    table.act({"type": "resign"})
    page = pages.open(f"/table/{table.id}", table=table)
    expect(result(page)).to_be_visible()
    verdict = check(page)
    assert "worked out 2 gambles" in verdict
    assert "all match. The secret also gives the player who went first." in verdict
    assert "Faces that fell by physics are not checked." in verdict
