from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.pages import button
from tests.support.server import eventually, ok

POSITION = """[...document.querySelectorAll(".board")].reverse().map(board =>
    [...board.querySelectorAll(".column")].map(column =>
        [...column.querySelectorAll(".well[data-value]")].map(well => well.dataset.value).join("")
        || ".").join("/")).join(":")"""


def game_with_mistakes(server):
    """The table, and its person's mistakes, the costliest first."""
    table = server.table(seats=("human", "bot:random"))
    table.play()
    reviewed = ok(table.get("/review"))
    own = [move for move in reviewed["review"]["moves"] if move["player"] == reviewed["first"]]
    faults = sorted((move for move in own if move["lost"] >= 0.02), key=lambda move: -move["lost"])
    clear_worst = len(faults) > 1 and faults[0]["lost"] > faults[1]["lost"] + 0.001
    return clear_worst and (table, faults)


def columns_on_show(page):
    """Each of the mover's columns, with the one that faces it."""
    expect(button(page, "Show me")).to_be_visible()
    return columns_of(page.evaluate(POSITION))


def columns_of(position):
    return list(zip(*(board.split("/") for board in position.split(":")), strict=True))


def test_a_mistake_outlives_its_game_and_is_met_again_after_its_interval(pages, server):
    table, faults = eventually(lambda: game_with_mistakes(server))
    played = columns_of(faults[0]["before"]["text"])
    best = played[faults[0]["advice"]["best"]]
    page = pages.open(f"/table/{table.id}", "phone", table=table, timezone_id="UTC")
    page.get_by_role("region", name="Result").wait_for()
    noon = datetime.now(UTC).replace(hour=12) + timedelta(days=1)
    page.clock.set_fixed_time(noon)
    page.goto("/training")
    expect(page.get_by_role("link", name=f"Try {len(faults)} mistakes again")).to_be_visible()
    assert_accessible(page)
    page.goto("/games")
    button(page, "Forget this game").tap()
    button(page, "Forget it").tap()

    page.goto("/training/mistakes")
    says, first = page.locator(".puzzle-says"), columns_on_show(page)
    assert sorted(first) == sorted(played)
    assert first != played
    page.locator(".board.near .column").nth(first.index(best)).tap()
    expect(says).to_contain_text("It comes back tomorrow.")
    assert_fits(page)
    assert_accessible(page)

    page.clock.set_fixed_time(noon + timedelta(hours=10))
    page.reload()
    assert sorted(columns_on_show(page)) != sorted(played)

    page.clock.set_fixed_time(noon + timedelta(days=1))
    page.reload()
    second = columns_on_show(page)
    assert sorted(second) == sorted(played)
    assert second != first
    page.keyboard.press("abc"[second.index(best)])
    expect(says).to_contain_text("It comes back in 3 days.")
    page.keyboard.press("Enter")
    button(page, "Show me").tap()
    expect(says).to_contain_text("It comes back soon.")

    page.get_by_role("link", name="Training").tap()
    page.get_by_role("link", name="Keep or gamble").tap()
    page.get_by_role("button", name="Gamble the").tap()
    expect(page.locator(".review-choices .chance")).to_have_count(2)
    button(page, "Next puzzle").tap()
    expect(button(page, "Show me")).to_be_visible()
