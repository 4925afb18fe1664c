from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.history import add_games
from tests.support.server import ok
from tests.support.skill import estimates


def test_a_game_that_was_never_reviewed_is_measured_and_stays_private(pages, server):
    table = server.table(seats=("human", "bot:random"))
    view = table.play()
    reviewed = ok(table.get("/review"))
    faults = sum(
        move["player"] == reviewed["first"] and move["lost"] >= 0.02
        for move in reviewed["review"]["moves"]
    )
    page = pages.open(f"/table/{table.id}", "phone", table=table)
    page.get_by_role("link", name="Review").wait_for()
    page.goto("/games")
    tally = [str(int(view["winner"] == winner)) for winner in (0, None, 1)]
    expect(page.get_by_role("row", name="Random bot").get_by_role("cell")).to_have_text(tally)
    expect(page.locator(".games-progress")).to_contain_text(f"Your last game: {faults} ")
    assert_accessible(page)

    # As for a game from before there was a skill page.
    page.evaluate(f"localStorage.removeItem('dicearena.skill.{table.id}')")
    page.get_by_role("link", name="See your trend and habits").tap()
    own = reviewed["review"]["decisions"][reviewed["first"]]
    _, [level] = estimates([], [round(own["lost"], 4) / own["count"]])
    expect(page.locator(".skill-figure > b")).to_have_text(str(int(level + 0.5)))
    expect(page.get_by_text("It rests on 1 game.")).to_be_visible()
    expect(page.get_by_text("You play about as well as")).to_be_visible()
    assert_accessible(page)
    page.go_back()

    expect(pages.open("/games").get_by_text("No games of Knucklebones yet")).to_be_visible()

    page.get_by_role("link", name="against Random bot").tap()
    expect(page.get_by_role("heading", name="Knucklebones review")).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="Forget this game").tap()
    page.get_by_role("button", name="Forget it").tap()
    expect(page.get_by_text("No games of Knucklebones yet")).to_be_visible()
    assert table.id not in page.evaluate("Object.keys(localStorage).join()")


def test_five_thousand_games_make_a_small_page(pages):
    pages.allow("404")
    page = pages.open("/games")
    add_games(page, 5000, unreviewed=1)
    page.reload()
    expect(page.get_by_role("heading", name="5,000 games")).to_be_visible()
    assert sum(map(int, page.locator(".games-results tbody td").all_inner_texts())) == 5000
    expect(page.locator(".badge", has_text="real dice").first).to_be_visible()
    assert page.locator("*").count() < 1000

    page.get_by_role("link", name="See your trend and habits").click()
    expect(page.get_by_role("img", name="A plot of 4,285 games")).to_be_visible()
    expect(page.get_by_text("Still looking")).to_have_count(0)
    expect(page.get_by_text("715 games do not count")).to_be_visible()
    expect(page.get_by_role("heading", name="Missing combos")).to_be_visible()
    link = page.get_by_role("link", name="Train this")
    expect(link).to_have_attribute("href", "/training/destroy-or-build")
    assert page.locator("*").count() < 2000
