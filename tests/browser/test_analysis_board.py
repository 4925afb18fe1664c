import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.server import ok

SMALLEST_FIGURE = """Math.min(...[...document.querySelectorAll(
    ".column-score, .chance, .outlook b, .outlook-taken"
)].map((figure) => parseFloat(getComputedStyle(figure).fontSize)))"""


def die(page, value):
    return page.get_by_role("button", name=f"Die {value}")


def column(page, side, name):
    return page.locator(f".board.{side}").get_by_role("button", name=f"Column {name}")


def expect_position(page, query):
    expect(page).to_have_url(re.compile(re.escape(f"/analysis?position={query}") + "$"))


def test_a_position_is_entered_by_touch_and_played_on_for_both_sides(pages, server):
    pages.allow("422")
    page = pages.open("/analysis", "phone")
    says = page.get_by_role("status")
    page.get_by_label("Set up").tap()
    for value, side, names in [(4, "near", "AA"), (3, "far", "BB"), (4, "far", "A")]:
        die(page, value).tap()
        for name in names:
            column(page, side, name).tap()
    expect(says).to_contain_text(re.compile("Impossible position: column A has a 4 on both", re.I))
    page.get_by_role("button", name="Take a die away").tap()
    column(page, "far", "A").locator(".die").tap()

    page.get_by_label("Play on").tap()
    die(page, 3).tap()
    expect_position(page, "44/./.:./33/%2E&die=3")
    analysis = ok(server.http.get("/api/analysis/knucklebones?position=44/./.:./33/.&die=3"))
    expect(says).to_have_text(analysis["advice"]["sentence"])
    expect(column(page, "near", "B")).to_contain_text("the best choice")
    assert_accessible(page)
    for width, height in (375, 553), (844, 340), (360, 740):
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)
        assert page.evaluate(SMALLEST_FIGURE) >= 11.5

    column(page, "near", "B").tap()
    die(page, 4).tap()
    column(page, "far", "A").tap()
    expect_position(page, "./3/.:4/./%2E")
    page.get_by_role("button", name="Undo").tap()
    expect_position(page, "././.:44/3/%2E&die=4&mover=far")
    page.reload()
    expect(column(page, "far", "A")).to_contain_text("Destroys 2, worth 16")


def test_keys_that_outrun_the_server_are_all_played(pages):
    page = pages.open("/analysis", "landscape")
    die(page, 1).wait_for()
    page.keyboard.type("4a3b4a4a4c4c")
    expect_position(page, "././.:4/3/4")
    assert_fits(page)


def test_a_cut_link_opens_and_setting_up_changes_only_what_was_meant(pages):
    page = pages.open("/analysis?mover=far&position=123/./.:66/5/", "phone")
    expect(column(page, "far", "A")).to_contain_text("1, 2, 3, worth 6")
    page.get_by_role("button", name="Link to this position").tap()
    page.get_by_label("As text").fill("123/4/.:66/5/.")
    page.get_by_role("button", name="Set it up").tap()
    expect(column(page, "far", "B")).to_contain_text("4, worth 4")
    expect(column(page, "near", "A")).to_contain_text("6, 6, worth 24")

    page.get_by_label("Set up").tap()
    page.get_by_role("button", name="Take a die away").tap()
    column(page, "far", "A").locator("[data-value='1']").tap()
    expect(column(page, "far", "A")).to_contain_text("2, 3, worth 5")
    page.get_by_role("button", name="You: give turn").tap()
    expect_position(page, "66/5/.:23/4/%2E")
    page.reload()
    expect(column(page, "far", "A")).to_contain_text("2, 3, worth 5")


@pytest.mark.parametrize(
    ("position", "said"),
    [
        ("1234/./.:././.", "has 4 dice"),
        ("<b>nonsense", "is not a position"),
        ("111/222/333:6/./.", "the game is over: you win, 54 to 6"),
    ],
)
def test_a_link_with_no_move_to_make_is_explained(pages, position, said):
    pages.allow("422")
    page = pages.open(f"/analysis?position={position}&die=9")
    expect(page.get_by_role("status")).to_contain_text(said)
