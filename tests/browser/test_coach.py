import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.server import eventually, ok


def test_the_coach_is_off_until_asked_and_then_agrees_with_the_engine(pages, server):
    table = server.table(seats=("human", "bot:easy"))
    game = table.play(moves=3)["knucklebones"]
    page = pages.open(f"/table/{table.id}", "phone", table=table)
    coach = page.get_by_role("button", name="Coach")
    expect(coach).to_have_attribute("aria-pressed", "false")
    assert not table.view()["helped"]

    coach.tap()
    asked = {"position": game["position"], "die": game["die"]}
    advice = ok(server.http.get("/api/analysis/knucklebones", params=asked))["advice"]
    expect(page.locator(".coach")).to_have_text(advice["sentence"])
    best = page.get_by_role("button", name="the best choice")
    expect(best).to_have_attribute("data-column", str(advice["best"]))
    expect(best).to_contain_text(f"{advice['chance']:.0%} chance to win")
    assert table.view()["helped"]
    assert_fits(page)
    assert_accessible(page)

    coach.tap()
    expect(page.locator(".coach, .chance")).to_have_count(0)


def test_the_coach_weighs_keep_against_gamble(pages, server):
    table = server.table("highdice", ("human", "bot:easy"), mode="practice")
    while not (view := table.wait_for_person())["highdice"]["fallen"]:
        table.act(ok(table.post("/advice", seat=0)), 0, view["version"])
    page = pages.open(f"/table/{table.id}", table=table, settings={"coach": True})
    for choice in ("Keep", "Gamble"):
        button = page.get_by_role("button", name=re.compile(f"^{choice}"))
        expect(button).to_contain_text(re.compile(r"\d% chance to win"))


def test_a_move_against_a_bot_is_taken_back_and_marks_the_game(pages, server):
    table = server.table(seats=("human", "bot:easy"))
    before = table.wait_for_person()["knucklebones"]
    page = pages.open(f"/table/{table.id}", table=table)
    take_back = page.get_by_role("button", name="Take back my move")
    expect(take_back).to_be_disabled()
    page.locator(".near button.column").first.click()
    page.get_by_role("button", name="Throw the die").wait_for()

    take_back.click()
    eventually(lambda: table.view()["helped"])
    assert table.view()["knucklebones"] == before
    expect(page.locator(".near .die")).to_have_count(0)
    page.goto("/games")
    expect(page.get_by_role("link", name="Play on")).to_contain_text("helped")


def test_a_live_online_game_has_no_coach_and_no_review(pages, server):
    table = server.table(seats=("human", "invite"))
    table.join()
    table.tokens[1] = None
    page = pages.open(f"/table/{table.id}", table=table, settings={"coach": True})
    page.locator(".boards").wait_for()
    page.wait_for_load_state("networkidle")
    expect(page.get_by_role("button", name="Coach")).to_have_count(0)
    expect(page.locator(".coach")).to_have_count(0)
    page.goto(f"/review/{table.id}")
    expect(page.get_by_text("A game is reviewed once it ends.")).to_be_visible()


def test_the_coach_stays_with_its_game_and_the_table_says_that_it_helped(pages, server):
    table = server.table(seats=("human", "bot:easy"))
    table.wait_for_person()
    page = pages.open(f"/table/{table.id}", table=table)
    coach = page.get_by_role("button", name="Coach")
    coach.click()
    expect(page.get_by_text("Helped", exact=True)).to_be_visible()
    page.reload()
    expect(coach).to_have_attribute("aria-pressed", "true")

    page.goto("/")
    page.get_by_role("button", name=re.compile("^Play")).first.click()
    expect(coach).to_have_attribute("aria-pressed", "false")
    expect(page.get_by_text("Helped", exact=True)).to_have_count(0)


def test_a_certain_draw_is_not_given_as_a_chance_to_win(pages):
    # The 1 fills the board, and both then have 66 points.
    page = pages.open("/analysis?position=666/23/123:444/55/46&die=1")
    expect(page.locator(".column .chance")).to_have_text("Draw, the best choice")
