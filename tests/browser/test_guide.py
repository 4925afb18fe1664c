import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_no_sideways_scrolling


def assert_reads_well(page):
    assert "equity" not in page.inner_text("main").lower()
    assert_no_sideways_scrolling(page)
    assert_accessible(page)


def test_both_guides_fit_a_phone_and_a_diagram_opens_on_the_analysis_board(pages):
    page = pages.open("/guide/highdice", "phone")
    page.get_by_role("heading", name="When to gamble").wait_for()
    assert_reads_well(page)

    page.get_by_role("radio", name="Knucklebones").tap()
    diagram = page.locator(".diagram").first
    diagram.wait_for()
    page.get_by_text("Contents").tap()
    page.get_by_role("link", name="Tip 3").tap()
    expect(page.get_by_role("heading", name="Tip 3")).to_be_in_viewport()
    expect(page.locator("[data-unscored]")).to_have_count(0)
    assert_reads_well(page)

    scores = diagram.locator(".column-score").all_inner_texts()
    best = diagram.locator("[data-mark~=best]").first.get_attribute("data-column")
    diagram.tap()
    expect(page.get_by_role("button", name="the best choice")).to_have_attribute(
        "data-column", best
    )
    assert page.locator(".column-score").all_inner_texts() == scores


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
def test_a_guide_fits_the_smallest_screens(pages, game):
    page = pages.open(f"/guide/{game}", "phone")
    page.locator(".guide-text h2").first.wait_for()
    for width, height in [(375, 553), (844, 340)]:
        page.set_viewport_size({"width": width, "height": height})
        assert_no_sideways_scrolling(page)
        expect(page.locator(".guide-text h2").first).to_be_in_viewport()
        for picture in page.locator(".diagram .with-notes, .gamble-grid").all():
            assert picture.bounding_box()["height"] <= height
