import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_no_sideways_scrolling
from tests.support.pages import middle
from tests.support.server import eventually, ok

# At move 13 Ada fills column A with a 4, and can never again destroy the two 5s that face it.
RECORD = """game: knucklebones
players: Ada, <b>Ben</b>

4c 6c 5a 6c 2a 5a 4c 6c 6c 5a
1a 2b 4a 1c 2b 4c 1c 1b 1c 4c
6b 4c 4b
"""


def paste(page, record):
    page.get_by_label("Record").fill(record)
    page.get_by_role("button", name="Review it").click()


def viewer(page):
    return page.get_by_role("region", name="The selected move")


def test_a_known_blunder_is_found_and_tried_again(pages):
    page = pages.open("/review", "phone")
    paste(page, RECORD)
    expect(page.get_by_role("heading", name="<b>Ben</b> won, 57 to 29")).to_be_visible()
    assert "equity" not in page.inner_text("body").lower()

    page.get_by_role("button", name="A blunder cost Ada").tap()
    expect(viewer(page)).to_contain_text(re.compile("Move 13: Ada.*Blunder"))
    expect(viewer(page).locator(".column", has_text="the best choice")).to_contain_text("Column B")
    expect(viewer(page)).to_be_in_viewport(ratio=0.99)
    assert_no_sideways_scrolling(page)
    assert_accessible(page)

    page.get_by_role("button", name="Next move").tap()
    page.touchscreen.tap(*middle(page.locator(".graph [data-grade=blunder]")))
    expect(viewer(page)).to_contain_text("Move 13")

    page.get_by_role("button", name="Try that again").tap()
    puzzle = page.get_by_role("dialog")
    expect(puzzle.locator(".chance")).to_have_count(0)
    puzzle.get_by_role("button", name="Column A").tap()
    expect(puzzle.get_by_role("status")).to_contain_text("Not quite")
    puzzle.get_by_role("button", name="Column B").tap()
    expect(puzzle.get_by_role("status")).to_contain_text("That’s it")
    puzzle.get_by_role("button", name="Next puzzle").tap()
    expect(puzzle.get_by_role("heading")).to_contain_text("2 of")


def test_the_review_works_by_keyboard_alone(pages):
    page = pages.open("/review")
    keyboard = page.keyboard

    def tab_to(control):
        control.wait_for()
        for _ in range(30):
            keyboard.press("Tab")
            if control.evaluate("element => element === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {control}")

    tab_to(page.get_by_label("Record"))
    keyboard.insert_text(RECORD)
    tab_to(page.get_by_role("button", name="Review it"))
    keyboard.press("Enter")
    graph = page.get_by_role("slider")
    tab_to(graph)
    for key, move in [("ArrowLeft", 23), ("Home", 1), ("ArrowLeft", 1), ("ArrowRight", 2)]:
        keyboard.press(key)
        expect(graph).to_have_attribute("aria-valuenow", str(move))
    while graph.get_attribute("aria-valuenow") != "13":
        keyboard.press("n")
    expect(page.get_by_role("log")).to_contain_text("Move 13, Ada. A blunder")

    tab_to(page.get_by_role("button", name="Try that again"))
    keyboard.press("Enter")
    tab_to(page.get_by_role("dialog").get_by_role("button", name="Column B"))
    keyboard.press("Enter")
    expect(page.get_by_role("button", name="Next puzzle")).to_be_focused()
    keyboard.press("Escape")

    tab_to(page.get_by_role("link", name="Download the record"))
    with page.expect_download() as download:
        keyboard.press("Enter")
    assert download.value.path().read_text(encoding="utf-8").endswith(RECORD.split("\n\n")[1])

    tab_to(page.get_by_role("link", name="Open on the analysis board"))
    keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Column B is best")
    page.go_back()
    expect(viewer(page)).to_contain_text("Move 13")


def test_a_bad_record_shows_its_line_and_cause_and_is_kept_for_mending(pages):
    pages.allow("422", "413")
    page = pages.open("/review")
    field, fault = page.get_by_label("Record"), page.locator(".record-fault")
    bad = RECORD.replace("Ada", "Zoë").replace("1a 2b", "7a 2b")
    field.wait_for()
    files = page.evaluate_handle(
        """bytes => {
            const files = new DataTransfer();
            files.items.add(new File([new Uint8Array(bytes)], "game.txt"));
            return files;
        }""",
        list(bad.encode("utf-16")),
    )
    page.dispatch_event("body", "drop", {"dataTransfer": files})
    expect(fault).to_contain_text(re.compile("line 5.*7a.*a die shows 1 to 6"))
    expect(field).to_have_value(bad)
    assert_accessible(page)

    huge = {"name": "huge.txt", "mimeType": "text/plain", "buffer": b"4a " * 400_000}
    page.set_input_files("input[type=file]", huge)
    expect(fault).to_contain_text("1 MB")
    expect(field).to_have_value(bad)

    paste(page, bad.replace("7a", "1a"))
    expect(page.get_by_role("button", name="A blunder cost Zoë")).to_be_visible()


def test_high_dice_replays_its_stored_shots(pages, server):
    table = server.table("highdice", ("bot:easy", "bot:easy"))
    eventually(lambda: table.view()["over"], seconds=180)
    moves = ok(table.get("/review"))["review"]["moves"]
    kept = next(at for at, move in enumerate(moves) if move["kind"] == "keep")
    page = pages.open(f"/review/{table.id}?move={kept + 1}", "phone")
    expect(viewer(page)).to_contain_text(moves[kept]["sentence"])
    expect(viewer(page)).to_contain_text(re.compile(r"Keep.*\d%.*chosen.*Gamble.*\d%"))
    expect(page.get_by_text("A flick played in the app is judged apart")).to_be_visible()

    replay = page.get_by_role("img", name="The shot")
    start = replay.screenshot()
    page.get_by_role("button", name="Play the shot").tap()
    eventually(lambda: replay.screenshot() != start)
    assert_no_sideways_scrolling(page)
    assert_accessible(page)


def test_a_kept_skull_is_a_puzzle(pages):
    page = pages.open("/review", "phone")
    paste(page, "game: highdice\nout diamond\nkeep diamond\nout skull\nkeep skull")
    page.get_by_role("button", name="Try that again: 1 puzzle").tap()
    page.get_by_role("button", name="Keep the Skull").tap()
    expect(page.get_by_role("status")).to_contain_text("Not quite")
    page.get_by_role("button", name="Gamble the Skull").tap()
    expect(page.get_by_role("status")).to_contain_text("That’s it. Gamble the skull")
