"""What the server is asked for, by each way of aiming."""

import math

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, swipe_quickly
from tests.support.highdice_player import Hand, flicks, wait_for_move, wait_for_turn
from tests.support.pages import button, sent

UP_THE_SCREEN = -math.pi / 2


@pytest.fixture
def sit(server, pages):
    """A page at a new practice table, where the near seat breaks."""

    def sit(device="phone"):
        table = server.table("highdice", mode="practice")
        page = pages.open(f"/table/{table.id}", device, table=table)
        wait_for_turn(server, page)
        return page

    return sit


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_the_puck_goes_against_the_pull_also_on_a_turned_table(sit, device):
    page = sit(device)
    hand = Hand(page)
    hand.press(button(page, "Turn the table"))
    hand.pull(-1.0, 90)
    expect(page.locator(".hd-cone")).to_be_visible()
    flick = sent(page, hand.up)
    assert flick["angle"] == pytest.approx(-1.0 - math.pi / 2, abs=0.02)
    assert 0.25 < flick["power"] < 0.6


def test_a_pull_is_cancelled_by_going_back_or_by_escape(server, sit):
    page = sit("laptop")
    hand = Hand(page)
    for cancel in (
        lambda: hand.move(*hand.middle(".hd-opening")),
        lambda: page.press("body", "Escape"),
    ):
        hand.pull(UP_THE_SCREEN, 120)
        expect(page.locator(".hd-cone")).to_be_visible()
        cancel()
        hand.up()
        expect(page.locator(".hd-cone")).to_have_count(0)
    hand.pull(0.5, 120)
    sent(page, hand.up)
    assert [round(flick["aim"]["angle"], 1) for flick in flicks(server, page)] == [0.5]


def test_a_puck_slid_to_the_edge_of_the_screen_still_has_full_power(sit):
    page = sit()
    hand = Hand(page)
    x, y = hand.middle(".hd-halo")
    hand.pull(0, x - 2, (x, y))
    hand.up()
    x, y = hand.middle(".hd-halo")
    assert x < 50
    hand.down(x, y)
    hand.move(x - 15, y + 20)
    hand.move(3, y)
    flick = sent(page, hand.up)
    assert (flick["edge"], flick["power"]) == (-1, 1)


def test_the_tap_after_a_quick_pull_counts(sit):
    page = sit()
    hand = Hand(page)
    button(page, "Fine aim").tap()
    close, (x, y) = hand.middle('[aria-label="Close fine aim"]'), hand.middle(".hd-opening")
    swipe_quickly(page, x, y)
    page.touchscreen.tap(*close)
    expect(button(page, "Cancel")).to_be_visible()


def test_keys_and_the_fine_controls_give_the_same_shot(server, sit):
    page = sit()
    view = wait_for_turn(server, page)
    for key in ["d", "n", "Shift+ArrowRight", "Shift+ArrowDown"]:
        page.keyboard.press(key)
    by_keys = sent(page, lambda: page.keyboard.press("Enter"))
    wait_for_move(page, view)

    page = sit()
    button(page, "Fine aim").tap()
    assert_fits(page)
    assert_accessible(page)
    for _ in range(5):
        button(page, "Place: more").tap()
    page.get_by_label("Aim at a die").select_option(index=1)
    button(page, "Direction: more").tap()
    button(page, "Power: less").tap()
    assert sent(page, button(page, "Flick").tap) == pytest.approx(by_keys)
    assert (by_keys["edge"], by_keys["power"]) == pytest.approx((0.05, 0.74))


def test_practice_shows_a_good_shot_and_lines_it_up_again(server, pages):
    page = pages.open("/practice")
    before = wait_for_turn(server, page)
    with page.expect_response("**/advice") as advice:
        button(page, "Show me").click()
    first = sent(page, button(page, "Flick").click)
    assert first == pytest.approx(advice.value.json())
    sent(page, button(page, "Try again").click)
    expect(page.locator(".hd-news")).to_have_text("The move was taken back.")
    assert wait_for_turn(server, page)["highdice"] == before["highdice"]
    assert sent(page, button(page, "Flick").click) == first
