from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.layout import UPRIGHT, assert_apart


def lesson(page):
    return page.locator(".lesson h2")


def test_the_knucklebones_tutorial_is_finished_by_touch(pages):
    page = pages.open("/tutorial/knucklebones", "phone", viewport=UPRIGHT)
    titles = []
    for _ in range(9):
        page.get_by_role("button", name="Throw the die").tap()
        marked = page.locator(".column", has_text="Here")
        marked.wait_for()
        titles.append(lesson(page).inner_text())
        if titles[-1] == "Destroy" and len(titles) == 3:
            assert_fits(page)
            assert_accessible(page)
        marked.tap()
    assert {"Make a combo", "Destroy", "Three of a kind", "The end"} <= set(titles)
    expect(lesson(page)).to_contain_text("You win")
    assert_apart(page, ".table-prompt", ".boards", ".result")

    page.get_by_role("button", name="Play a rival").tap()
    expect(page.get_by_role("button", name="Coach")).to_be_visible()
    expect(lesson(page)).to_have_count(0)


def test_the_high_dice_tutorial_is_finished_with_and_without_being_shown(pages):
    page = pages.open("/tutorial/highdice", "phone", viewport=UPRIGHT)
    for shot, title in enumerate(["Keep", "A plus", "A heart", "A skull", "Gamble"]):
        show_me = page.get_by_role("button", name="Show me")
        show_me.wait_for()
        if shot:
            show_me.tap()
        else:
            assert_fits(page)
            assert_accessible(page)
            page.mouse.move(180, 260)
            page.mouse.down()
            page.mouse.move(180, 330, steps=3)
            page.mouse.up()
        expect(lesson(page)).to_have_text(title)
        page.get_by_role("button", name="This one").tap()
    expect(page.get_by_role("region", name="Result")).to_contain_text("13 to 0")

    assert_apart(page, ".table-prompt", ".hd-opening", ".hd-plate.near", ".result")
    page.get_by_role("button", name="Menu").tap()
    expect(page.get_by_role("button", name="Rules")).to_be_visible()
    expect(page.get_by_role("button", name="Save the record")).to_have_count(0)

    page.goto("/games/highdice")
    expect(page.get_by_text("No games of High Dice yet")).to_be_visible()
