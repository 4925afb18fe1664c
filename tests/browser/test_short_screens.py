"""The tables on a small phone, upright and on its side, with the browser's bars showing."""

import pytest
from playwright.sync_api import expect

from tests.support.layout import SHORT, assert_apart


def test_knucklebones_with_the_coach_and_a_clock(pages, server):
    table = server.table(seats=("human", "bot:easy"), clock=600, best_of=3)
    table.play(moves=2)
    page = pages.open(f"/table/{table.id}", "phone", table=table, settings={"coach": True})
    expect(page.locator(".chance").first).to_be_visible()
    for size in SHORT:
        page.set_viewport_size(size)
        assert_apart(page, ".table-prompt", ".strip-clock", ".boards", ".lid", ".turn-prompt")


@pytest.mark.parametrize("path", ["/tutorial/highdice", "/practice"])
def test_high_dice_keeps_a_table_to_aim_on(pages, path):
    page = pages.open(path, "phone", settings={"coach": True})
    page.get_by_role("button", name="Fine aim").wait_for()
    page.locator(".table-prompt").wait_for()
    for size in SHORT:
        page.set_viewport_size(size)
        assert_apart(page, ".table-prompt", ".hd-opening", ".hd-plate.near", ".hd-dock")
        assert page.locator(".hd-opening").bounding_box()["height"] >= 150
