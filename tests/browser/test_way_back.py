"""No game, series or place is lost from sight."""

import json
import re
import time

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_no_sideways_scrolling
from tests.support.pages import OPEN_COLUMNS, button
from tests.support.server import Table, eventually, ok

SHORT_PHONE = {"width": 375, "height": 553}
SWINGS = "3b 4c 1b 4a 2b 5a 6a 5c 1a 6a 5c 6c 6a 5c 2c 2a 5a 2b 3c 1b 4c 3c 5c 6b 5b 6c 1b"


def store(page, key, value):
    page.evaluate("([k, v]) => localStorage.setItem(k, v)", [f"dicearena.{key}", json.dumps(value)])


def store_as_released(page, table, seats=(0,)):
    """Leave the game in the browser as the first release did."""
    view = table.view()
    game = {key: view[key] for key in ("game", "mode", "scores", "over", "winner", "helped")}
    game |= {f"{key}s": [seat[key] for seat in view["seats"]] for key in ("kind", "name")}
    store(page, f"game.{table.id}", {**game, "seats": seats, "at": int(time.time())})
    tokens = [table.tokens[seat] if seat in seats else None for seat in (0, 1)]
    store(page, f"seat.{table.id}", {"tokens": tokens})


def online(server, **options):
    table = server.table(seats=("human", "invite"), names=["Ada", None], **options)
    table.join(name="Ben")
    return table


def cards(page):
    return page.get_by_role("region", name="Continue").get_by_role("link")


def review(page, record):
    page.get_by_label("Record").fill(record)
    button(page, "Review it").click()


def test_a_waiting_game_comes_first_and_follows_the_server(pages, server):
    page = pages.open("/games", "phone", viewport=SHORT_PHONE)
    table = online(server, clock=86_400)
    table.play(moves=4)
    if table.view()["turn"] == 0:
        table.play(moves=1)
    store_as_released(page, table)
    for _ in range(4):
        store_as_released(page, server.table(), (0, 1))
    page.goto("/")
    first = cards(page).first
    expect(first).to_contain_text(re.compile(r"Ada and Ben.*Ben to move · 2[34] hours left"))
    expect(first).to_be_in_viewport(ratio=1)
    plays = page.get_by_role("button", name=re.compile("^Play"))
    expect(plays.first).to_contain_text("Knucklebones")
    assert_no_sideways_scrolling(page)
    assert_accessible(page)

    table.play(moves=1)
    expect(first).to_contain_text("Your move")

    table.act({"type": "resign"}, seat=1)
    page.reload()
    expect(page.get_by_text("against Ben is over: you won. Ben resigned.").first).to_be_visible()
    expect(cards(page).filter(has_text="Ben")).to_have_count(0)
    page.get_by_role("link", name="My games").tap()
    expect(page.get_by_role("link", name="against Ben")).to_contain_text(
        re.compile("Won.*Ben resigned")
    )


def test_a_series_is_found_between_its_games_and_followed(pages, server):
    page = pages.open("/games")
    table = online(server, best_of=3)
    table.play(moves=2)
    table.act({"type": "resign"}, seat=1)
    store_as_released(page, table)
    page.goto("/")
    expect(cards(page)).to_contain_text(re.compile("Best of 3, 1–0.*Ready for the next game"))
    page.goto(f"/review/{table.id}")
    back = page.get_by_role("link", name="Back to the series")
    expect(back).to_have_attribute("href", f"/table/{table.id}")

    ok(table.post("/rematch", seat=1))
    page.goto("/")
    expect(cards(page)).to_contain_text("Ben wants to play again")
    page.goto("about:blank")
    second = Table(server, ok(table.post("/rematch", seat=0))["rematch"], table.tokens)
    second.play(moves=2)
    if second.view()["turn"] == 1:
        second.play(moves=1)
    page.goto("/")
    expect(cards(page)).to_contain_text("Your move")
    expect(cards(page)).to_have_attribute("href", f"/table/{second.id}")
    page.goto(f"/review/{table.id}")
    back.click()
    expect(page).to_have_url(re.compile(second.id))
    expect(page.locator(OPEN_COLUMNS).first).to_be_visible()


def test_a_game_that_was_called_off_counts_for_nothing(pages, server):
    page = pages.open("/games")
    table = online(server, clock=5)
    store_as_released(page, table)
    eventually(lambda: table.view()["called_off"])
    page.reload()
    expect(page.get_by_role("link", name="against Ben")).to_contain_text("Called off")
    expect(page.locator(".games-results")).to_have_count(0)


def test_real_dice_know_you_from_a_namesake_and_the_review_leads_back(pages):
    page = pages.open("/scorekeeper", settings={"name": "Sam", "friend": "Sam"})
    page.get_by_role("group", name="Who starts").get_by_role("radio").last.check()
    button(page, "Keep score").click()
    button(page, "Menu").click()
    keeper = page.url
    button(page, "Sam resigns").last.click()
    page.get_by_role("link", name="Review").wait_for()
    page.goto("/games")
    entry = page.get_by_role("link", name="against Sam")
    expect(entry).to_contain_text(re.compile("Lost.*You resigned"))
    entry.click()
    page.get_by_role("link", name="Back to the scorekeeper").click()
    expect(page).to_have_url(keeper)


def test_back_and_a_reload_return_to_the_place_in_the_guide(pages):
    page = pages.open("/guide/knucklebones", "phone")
    page.get_by_text("Contents", exact=True).tap()
    page.get_by_role("navigation", name="Contents").get_by_role("link").first.tap()
    link = page.get_by_role("link", name="Try it").nth(4)
    link.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    assert top > 1000
    link.tap()
    expect(page).to_have_url(re.compile("/analysis"))
    expect(link).to_have_count(0)
    for leave_and_return in (page.go_back, page.reload):
        leave_and_return()
        expect(link).to_be_in_viewport()
        eventually(lambda: abs(page.evaluate("scrollY") - top) < 2)


def test_a_pasted_record_belongs_to_its_tab_and_its_step_of_history(pages):
    def names(page, name):
        expect(page.locator(".ledger-title")).to_contain_text(name)

    page = pages.open("/games")
    store(page, "review.record", "game: knucklebones\nplayers: Old, Ben\n4a 3b")
    page.goto("/review/pasted")
    names(page, "Old")
    other = page.context.new_page()
    for tab, name in ((page, "Ada"), (other, "Cy")):
        tab.goto("/review")
        review(tab, f"game: knucklebones\nplayers: {name}, Ben\n4a 3b")
        names(tab, name)
    page.reload()
    names(page, "Ada")
    page.go_back()
    page.go_back()
    names(page, "Old")


def test_the_ledger_adds_up(pages):
    def figures(selector):
        texts = page.locator(selector).all_inner_texts()
        return [int(re.search(r"-?\d+", text.replace("−", "-"))[0]) for text in texts]

    page = pages.open("")
    for moves in (27, 20, 13, 8):
        page.goto("/review")
        review(page, "game: knucklebones\n" + " ".join(SWINGS.split()[:moves]))
        page.locator(".ledger-sum").wait_for()
        start, *terms, end = figures(".ledger-sum dd")
        cells = figures(".ledger td b")
        assert start + sum(terms) == end
        assert terms == [near - far for near, far in zip(cells[::2], cells[1::2], strict=True)]


def test_a_puzzle_says_who_chooses_and_whether_the_turn_is_lost(pages):
    page = pages.open("/review", "phone", viewport=SHORT_PHONE)
    moves = "out diamond\nkeep diamond\nout kugo skull\ngamble kugo diamond\nkeep skull"
    review(page, f"game: highdice\nplayers: Ada, Ben\n{moves}")
    page.get_by_role("button", name="Try that again").tap()
    puzzle = page.get_by_role("dialog")
    said = set()
    for last in (False, True):
        button(page, "Show me").wait_for()
        said.add(puzzle.locator(".puzzle-chooser").inner_text())
        button(page, "Show me").tap()
        expect(puzzle.get_by_role("status")).to_contain_text("In the game, Ada chose to")
        button(page, "Back to the review" if last else "Next puzzle").tap()
    assert said == {
        "Ada chooses. The turn is already lost.",
        "Ada chooses. The turn is not lost yet.",
    }
