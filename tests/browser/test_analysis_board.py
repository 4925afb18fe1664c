import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.server import ok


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
    column(page, "far", "A").tap()

    page.get_by_label("Play on").tap()
    die(page, 3).tap()
    expect_position(page, "44/./.:./33/.&die=3")
    analysis = ok(server.http.get("/api/analysis/knucklebones?position=44/./.:./33/.&die=3"))
    expect(says).to_have_text(analysis["advice"]["sentence"])
    expect(column(page, "near", "B")).to_contain_text("the best choice")
    assert_fits(page)
    assert_accessible(page)

    column(page, "near", "B").tap()
    die(page, 4).tap()
    column(page, "far", "A").tap()
    expect_position(page, "./3/.:4/./.")
    page.get_by_role("button", name="Undo").tap()
    expect_position(page, "././.:44/3/.&die=4&mover=far")
    page.reload()
    expect(column(page, "far", "A")).to_contain_text("Destroys 2, worth 16")


def test_keys_that_outrun_the_server_are_all_played(pages):
    page = pages.open("/analysis", "landscape")
    die(page, 1).wait_for()
    page.keyboard.type("4a3b4a4a4c4c")
    expect_position(page, "././.:4/3/4")
    assert_fits(page)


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
