"""The scorekeeper in a browser."""

import re
import time

import pytest
from playwright.sync_api import expect

from dicearena.records import read_record
from tests.support.browser import assert_accessible, assert_fits
from tests.support.reference import cases
from tests.support.server import eventually

LONG_NAMES = ["<b>x</b> " + "W" * 31, "زهرة 🎲"]
OVERFLOWING = """[...document.querySelectorAll(".keeper-plate, .keeper-desk")].flatMap((box) => {
    const outer = box.getBoundingClientRect();
    return [box, ...box.querySelectorAll("button, .die, h2, p:not(.unseen)")].filter((part) => {
        const {left, top, right, bottom} = part.getBoundingClientRect();
        return left + 1 < Math.max(outer.left, 0) || right - 1 > Math.min(outer.right, innerWidth)
            || top + 1 < Math.max(outer.top, 0) || bottom - 1 > Math.min(outer.bottom, innerHeight);
    }).map((part) => part.outerHTML.slice(0, 80));
})"""
HOLD_TIMERS = """() => {
    const real = setTimeout;
    const freed = new Promise((free) => (window.freeTimers = () => (setTimeout = real, free())));
    setTimeout = (run, ms) => real(ms >= 300 ? () => freed.then(run) : run, ms);
}"""
WAKE_LOCK = """{
    window.locks = 0;
    navigator.wakeLock.request = async () => {
        if (window.refusing) throw (window.refused = true);
        locks++;
        return {release: () => locks--};
    };
}"""
SQUEEZED = """[...document.querySelectorAll(".keeper-plate h2")].some(
    (name) => name.clientHeight < 16 || name.clientWidth < 60)"""


def shortest(name):
    """The shortest reference game that somebody wins."""
    won = [case for case in cases(name) if case["winner"] is not None]
    return min(won, key=lambda case: len(case["record"]))


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}", re.IGNORECASE))


def start(pages, game):
    page = pages.open("/scorekeeper", "phone")
    page.get_by_label(game).tap()
    page.get_by_label("Your name").fill("Ben")
    page.get_by_label("Other player").fill("Ada")
    page.get_by_role("radio", name="Ada").tap()
    assert_accessible(page)
    button(page, "Keep score").tap()
    expect(page.locator(".keeper-plate[data-lit]")).to_contain_text("Ada")
    return page


def expect_news(page, words):
    expect(page.get_by_role("status")).to_contain_text(words)


def expect_result(page, server, case):
    winner, scores = case["winner"], case["scores"]
    result = f"{['Ada', 'Ben'][winner]} wins, {scores[winner]} to {scores[1 - winner]}"
    expect(page.get_by_role("heading", name=result)).to_be_focused()
    expect(page.locator(".keeper-total")).to_have_text([str(score) for score in scores[::-1]])
    table_id = page.url.rpartition("/")[2]
    kept = read_record(server.http.get(f"/api/tables/{table_id}/record").content)
    assert kept.moves == read_record(case["record"].encode()).moves
    assert kept.headers["dice"] == "real"
    expect(page.get_by_role("link", name="Review")).to_have_attribute("href", f"/review/{table_id}")
    assert_all_in_sight(page)


def assert_all_in_sight(page):
    assert_fits(page)
    assert not page.evaluate(OVERFLOWING)


def tap_twice(page, control, news):
    """Tap again as soon as the page has answered. Its timers stand still, so no time has passed."""
    expect(control).to_be_enabled()
    box = control.bounding_box()
    screen, start = page.context.new_cdp_session(page), time.time()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.evaluate(HOLD_TIMERS)
    for at in start, start + 0.3:
        for kind, points in ("touchStart", [point]), ("touchEnd", []):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            screen.send("Input.dispatchTouchEvent", touch)
        expect_news(page, news)
    page.evaluate("freeTimers()")


def open_table(pages, table, device="phone"):
    page = pages.open(f"/scorekeeper/{table.id}", device, table=table)
    expect(page.locator(".keeper-ask")).to_be_visible()
    return page


def place(table, moves):
    for die, column in moves.split():
        table.act({"type": "enter_place", "value": int(die), "column": "abc".index(column)})


def test_a_reference_game_of_knucklebones_by_touch_with_a_mistake_undone(pages, server):
    case = shortest("knucklebones-games")
    page = start(pages, "Knucklebones")

    def tap(die, column, name):
        button(page, f"Rolled {die}").tap()
        button(page, f"Column {column}").tap()
        expect_news(page, f"{name} put a {die} in {column}")

    for number, move in enumerate(read_record(case["record"].encode()).moves):
        name = ["Ada", "Ben"][move.player]
        if number == 3:
            tap(move.die % 6 + 1, "ABC"[move.column], name)
            button(page, "Undo").tap()
            expect_news(page, f"Undone: {name}’s {move.die % 6 + 1}")
        tap(move.die, "ABC"[move.column], name)
    expect_result(page, server, case)

    button(page, "Rematch").tap()
    expect(page.locator(".keeper-ask")).to_have_text("Ben, tap your roll")


def test_a_reference_game_of_high_dice_by_touch_with_a_mistake_undone(pages, server):
    case = shortest("highdice-games")
    page = start(pages, "High Dice")
    for control in "Skull fell", "Done", "Gambled and rolled Diamond":
        button(page, control).tap()
    expect_news(page, "Ada gambled and rolled a Diamond. That scores 5 points.")
    for undone in "Ada’s die waits again", "Ada’s flick":
        button(page, "Undo").tap()
        expect_news(page, undone)
    expect(button(page, "Undo")).to_be_disabled()

    waiting = 0
    for line in case["record"].split("\n\n")[1].splitlines():
        verb, *faces = line.split()
        if verb in ("out", "miss"):
            for face in faces:
                button(page, f"{face} fell").tap()
            button(page, "Done" if faces else "Miss").tap()
            waiting = len(faces)
            continue
        if waiting > 1:
            button(page, f"Decide next: {faces[0]}").tap()
        settle = f"Keep the {faces[0]}" if verb == "keep" else f"Gambled and rolled {faces[1]}"
        button(page, settle).tap()
        waiting -= 1
    expect_result(page, server, case)

    for path in "/review/" + page.url.rpartition("/")[2], "/games":
        page.goto(path)
        expect(page.locator(".badge", has_text="real dice")).to_be_visible()


def test_knucklebones_by_keyboard_says_what_to_take_away_and_outlasts_a_reload(pages, server):
    table = server.table(mode="entered", names=["Ada", "Ben"])
    place(table, "4a 1b 2a 1b 4a")
    page = open_table(pages, table, "laptop")
    expect(button(page, "Column A")).to_be_disabled()
    page.keyboard.press("4")
    page.reload()
    expect(button(page, "Rolled 4")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("a")
    expect_news(page, "Ada loses 16.Ada, take both 4s out of A and close the gap.")
    page.reload()
    expect_news(page, "Ada, take both 4s out of A")
    assert_accessible(page)

    page.keyboard.press("u")
    expect_news(page, "Ada gets both 4s back")
    place(table, "6c")
    expect_news(page, "Ben put a 6 in C")
    button(page, "Rolled 3").press("Enter")
    expect(button(page, "Column B")).to_be_enabled()
    expect(button(page, "Column A: 4, 2, 4")).to_be_disabled()


def test_high_dice_takes_no_more_dice_than_the_area_holds(pages, server):
    table = server.table(
        "highdice", mode="entered", names=["Ada", "Ben"], house_rules=["strict puck"]
    )
    table.act({"type": "enter_flick", "faces": ["build"] * 14})
    table.play(moves=14)
    page = open_table(pages, table)
    for key in "555":
        page.keyboard.press(key)
        expect(button(page, "Done")).to_be_visible()
    expect(button(page, "Heart fell: 2 so far")).to_be_disabled()
    button(page, "The puck fell too").tap()
    assert_all_in_sight(page)
    page.keyboard.press("d")
    expect_news(page, "Ada knocked off 2 dice. The puck fell too.")
    assert_accessible(page)
    button(page, "Keep the Heart: held").tap()
    button(page, "Keep the Heart: goes back").tap()
    expect_news(page, "Roll the die back on to the area.")
    expect_news(page, "It is Ben’s turn.")


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
def test_a_crowded_table_with_long_names_fits_every_screen_face_to_face(pages, server, game):
    table = server.table(game, mode="entered", names=LONG_NAMES)
    if game == "knucklebones":
        place(table, "6a 1a 6a 1a 6a 5b 6b 1c 6b 5c 6b 5c 5c")
    else:
        table.act({"type": "enter_flick", "faces": []})
        table.act({"type": "enter_flick", "faces": ["diamond"] * 9 + ["plus", "kugo", "heart"]})
        table.play(moves=11)
    page = open_table(pages, table)
    expect(page.locator(".keeper-plate h2")).to_have_text(LONG_NAMES[::-1])
    button(page, "Menu").tap()
    page.get_by_label("Face to face").tap()
    button(page, "Close").tap()
    for width, height in (360, 740), (360, 640), (375, 553), (740, 360), (844, 340), (1280, 800):
        page.set_viewport_size({"width": width, "height": height})
        assert_all_in_sight(page)
        assert not page.evaluate(SQUEEZED)


def test_a_double_tap_enters_one_move_but_counts_two_faces(pages, server):
    table = server.table("highdice", mode="entered", names=["You", "Ben"])
    page = open_table(pages, table)
    for control, news in [
        ("Kugo fell", "The tower is down"),
        ("Diamond fell", "The tower is down"),
        ("Done: 4 fell", "You knocked off 4 dice"),
        ("Keep the", "You kept a KUGO"),
        ("Gambled and rolled Build", "You gambled and rolled a Build"),
        ("Keep the", "You kept a Diamond"),
        ("Gambled and rolled Heart", "You gambled and rolled a Heart"),
        ("Miss", "Ben missed.You 9, Ben 0. It is your turn."),
    ]:
        tap_twice(page, button(page, control), news)
    assert len(read_record(table.record()).moves) == 6
    expect(button(page, "Miss")).to_be_enabled()
    button(page, "Menu").tap()
    page.get_by_role("button", name="You resign", exact=True).tap()
    button(page, "Undo").tap()
    expect_news(page, "Undone: You play on.")


def test_a_wake_lock_that_needs_a_gesture_is_taken_at_the_first_tap(pages, server):
    table = server.table(mode="entered")
    page = pages.open(None, "phone", table=table)
    page.add_init_script(WAKE_LOCK + "; window.refusing = true")
    page.goto(f"/scorekeeper/{table.id}")
    eventually(lambda: page.evaluate("window.refused"))
    page.evaluate("refusing = false")
    for die in "12":
        button(page, f"Rolled {die}").tap()
        assert page.evaluate("locks") == 1


def test_the_screen_stays_awake_until_the_game_ends_and_a_resignation_is_undone(pages, server):
    table = server.table(mode="entered", names=["Ada", "Ben"])
    page = pages.open(None, "phone", table=table)
    page.add_init_script(WAKE_LOCK)
    page.goto(f"/table/{table.id}")
    eventually(lambda: page.evaluate("locks") == 1)
    button(page, "Menu").tap()
    button(page, "Rules").tap()
    expect(page.get_by_role("dialog")).to_contain_text("destroy", ignore_case=True)
    button(page, "Close").tap()
    button(page, "Menu").tap()
    button(page, "Ben resigns").tap()
    expect(page.get_by_role("heading", name="Ada wins")).to_be_visible()
    eventually(lambda: page.evaluate("locks") == 0)
    button(page, "Undo").tap()
    expect_news(page, "Undone: Ben plays on.")

    page.goto("/scorekeeper")
    page.get_by_role("link", name="Go on with Knucklebones").tap()
    expect(button(page, "Rolled 1")).to_be_enabled()


def test_another_device_sees_the_score_and_cannot_enter_anything(pages, server):
    table = server.table(mode="entered", names=["Ada", "Ben"])
    page = pages.open(f"/scorekeeper/{table.id}")
    expect(page.get_by_text("The score is kept on another device.")).to_be_visible()
    place(table, "5a")
    expect(page.locator(".keeper-total")).to_have_text(["0", "5"])
    expect(button(page, "Rolled")).to_have_count(0)
    expect(button(page, "Undo")).to_be_disabled()


def test_my_games_has_my_own_result_whoever_started_and_however_it_was_mended(pages):
    def resign(name):
        button(page, "Menu").tap()
        button(page, f"{name} resigns").tap()
        expect_news(page, f"{name} resigned")

    page = start(pages, "Knucklebones")
    keeper = page.url
    resign("Ada")
    page.goto("/games")
    expect(page.locator(".games-list a")).to_have_text(re.compile("Won.*Ben against Ada.*no mist"))

    page.goto(keeper)
    button(page, "Undo").tap()
    for number, (die, column) in enumerate(["1B", "6A"]):
        button(page, f"Rolled {die}").tap()
        button(page, f"Column {column}").tap()
        expect_news(page, f"{['Ada', 'Ben'][number % 2]} put a {die} in {column}")
    resign("Ben")
    with page.expect_response("**/review"):
        page.goto("/games")
    expect(page.locator(".games-list a")).to_contain_text("Lost")
