from playwright.sync_api import expect

from tests.highdice.test_guide_figures import FIGURES
from tests.support.browser import assert_accessible


def test_the_chart_shows_the_figures_of_the_chosen_face_on_a_phone(pages):
    def expect_gambles(case):
        count = sum(edge >= 5 for row in FIGURES["chart"]["edges"][case] for edge in row)
        expect(page.locator('.gamble-chart td[data-kind="gamble"]')).to_have_count(count)

    page = pages.open("/guide/highdice", "phone")
    expect_gambles("build")
    page.get_by_role("radio", name="Skull").tap()
    expect_gambles("skull")
    page.get_by_label("You hold a heart").tap()
    expect_gambles("guarded")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)
