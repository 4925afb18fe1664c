"""Whole games of High Dice through the real controls."""

from itertools import count

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.highdice_player import (
    Hand,
    flicks,
    nearest_die_angle,
    wait_for_move,
    wait_for_turn,
)
from tests.support.pages import sent

MOST_MOVES = 400


def assert_shows(page, view):
    """Both totals, and both lines in the order won."""
    for seat, hand in enumerate(view["highdice"]["hands"]):
        plate = page.locator(f'.hd-plate[data-seat="{seat}"]')
        expect(plate.locator(".hd-total")).to_have_text(str(view["scores"][seat]))
        expect(plate.locator(".hd-entry b")).to_have_text([str(e["points"]) for e in hand["line"]])
        expect(plate.locator(".hd-held .die")).to_have_count(hand["plus"] + hand["heart"])


@pytest.mark.parametrize(("device", "pull"), [("phone", 125), ("laptop", 175)])
def test_a_whole_game_by_touch_or_mouse_with_a_reload(server, pages, device, pull):
    table = server.table("highdice", ["human", "bot:medium"])
    # Half as many pixels each way, since the processor has to draw them.
    page = pages.open(
        f"/table/{table.id}", device, webgl=True, table=table, device_scale_factor=0.5
    )
    hand = Hand(page)
    above = page.get_by_role("button", name="View from above")
    hand.press(above)
    for move in count():
        view = wait_for_turn(server, page)
        assert move < MOST_MOVES
        if move == 2:
            page.reload()
            assert wait_for_turn(server, page) == view
            assert_shows(page, view)
            hand.press(above)
        if view["over"]:
            break
        if view["highdice"]["fallen"]:
            assert_fits(page)
            hand.press(page.get_by_role("button", name="Gamble" if move % 2 else "Keep"))
        else:
            hand.pull(nearest_die_angle(view), pull)
            hand.up()
        wait_for_move(page, view)
    assert_shows(page, view)
    expect(page.get_by_role("region", name="Result")).to_contain_text("No die is left")


def test_a_whole_game_by_keyboard_with_no_webgl(server, pages):
    table = server.table("highdice", names=["<b>x</b>", "زيد"])
    page = pages.open(f"/table/{table.id}", table=table)
    checked = set()
    for move in count():
        view = wait_for_turn(server, page)
        assert move < MOST_MOVES
        kind = "over" if view["over"] else view["legal"][0]["type"]
        if kind not in checked:
            checked.add(kind)
            assert_accessible(page)
        if view["over"]:
            break
        if kind == "flick":
            page.keyboard.press("n")
            page.keyboard.press("ArrowUp")
            page.keyboard.press("Enter")
        else:
            page.keyboard.press("k" if move % 3 else "g")
        wait_for_move(page, view)
    assert_shows(page, view)
    expect(page.locator(".hd-plate h2")).to_have_text(["<b>x</b>", "زيد"])
    expect(page.get_by_role("log")).to_contain_text("0 dice on the area")


def test_a_reload_in_mid_flick_lands_after_the_flick(server, pages):
    table = server.table("highdice")
    page = pages.open(f"/table/{table.id}", "phone", table=table, settings={"animation": "slow"})
    hand = Hand(page)
    hand.pull(nearest_die_angle(wait_for_turn(server, page)), 125)
    sent(page, hand.up)
    page.reload()
    wait_for_turn(server, page)
    assert len(flicks(server, page)) == 1
    expect(page.locator(".hd-news")).to_contain_text(
        "toppled the tower" if flicks(server, page)[0]["felled"] else "Not down yet"
    )
    expect(page.get_by_role("button", name="Replay the last shot")).to_be_enabled()
