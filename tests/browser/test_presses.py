"""One press does one thing, and the listed keys work whatever was clicked last."""

import random
import re

from playwright.sync_api import expect

from tests.support.highdice_player import nearest_die_angle
from tests.support.server import eventually

# The guard counts on the page's clock and the events' times. Both are the test's to set.
HOLD_TIME = """() => {
    const later = window.setTimeout, waiting = [];
    window.setTimeout = (act, ms, ...rest) =>
        ms === 500 ? -waiting.push(act) : later(act, ms, ...rest);
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(Event.prototype, "timeStamp", {get: () => 0, configurable: true});
    window.letTimePass = () => {
        window.setTimeout = later;
        Object.defineProperty(Event.prototype, "timeStamp", stamp);
        waiting.forEach((act) => act());
    };
}"""


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}"))


def middle(locator):
    locator.click(trial=True)
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_click_leaves_a_dialog_open(pages, server):
    table = server.table(seats=("human", "human"))
    page = pages.open(f"/table/{table.id}", table=table, settings={"autoRoll": True})
    menu = middle(button(page, "Menu"))
    page.evaluate(HOLD_TIME)
    page.mouse.dblclick(*menu)
    page.evaluate("letTimePass()")
    button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_column_that_opens_again_under_the_finger_waits_a_moment(pages, server):
    table = server.table(seats=("human", "bot:easy"))
    moves = table.wait_for_person()["knucklebones"]["moves"]
    page = pages.open(f"/table/{table.id}", "phone", table=table, settings={"autoRoll": True})
    first, _, last = (page.locator(".near button.column").nth(index) for index in range(3))
    place = middle(first)
    page.evaluate(HOLD_TIME)
    page.touchscreen.tap(*place)
    expect(page.locator(".roll")).to_have_text(f"Roll {moves + 3}")
    expect(last).to_be_enabled()
    expect(first).to_be_disabled()
    page.touchscreen.tap(*place)

    page.evaluate("letTimePass()")
    expect(first).to_be_enabled()
    assert table.view()["knucklebones"]["moves"] == moves + 2
    first.tap()
    eventually(lambda: table.view()["knucklebones"]["moves"] == moves + 4)


def with_two_dice_waiting(server):
    table = server.table("highdice", ("human", "human"), mode="practice")
    spread = random.Random(1)
    for _ in range(2000):
        view = table.view()
        game = view["highdice"]
        if len(game["fallen"]) > 1:
            return table
        # Misses are taken back too, now and then, so that the dice stay close together.
        if game["fallen"] or (view["can_undo"] and spread.random() < 0.3):
            move = {"type": "undo"}
        else:
            angle = nearest_die_angle(view) + spread.uniform(-0.1, 0.1)
            move = {"type": "flick", "angle": angle, "power": 1}
        table.act(move, view["turn"], view["version"])
    raise AssertionError("no flick knocked two dice off")


def test_a_double_click_keeps_one_of_two_dice(pages, server):
    table = with_two_dice_waiting(server)
    before = table.view()
    page = pages.open(f"/table/{table.id}", table=table)
    keep = button(page, "Keep")
    place = middle(keep)
    page.evaluate(HOLD_TIME)
    page.mouse.click(*place)
    expect(page.locator(".stage")).not_to_have_attribute("data-version", str(before["version"]))
    expect(button(page, "Show me")).to_be_enabled()
    expect(keep).to_be_disabled()
    page.mouse.click(*place)

    page.evaluate("letTimePass()")
    expect(keep).to_be_enabled()
    since = [
        update["event"]["type"] for update in table.get("/events", after=before["version"]).json()
    ]
    assert since.count("settled") == 1


def test_space_throws_after_a_click_but_presses_a_button_reached_by_tab(pages, server):
    table = server.table(seats=("human", "bot:easy"))
    table.wait_for_person()
    page = pages.open(f"/table/{table.id}", table=table)
    page.locator(".near button.column").first.click()
    button(page, "Throw the die").wait_for()
    coach = button(page, "Coach")
    coach.click()
    page.keyboard.press("Space")
    expect(button(page, "The die shows")).to_be_visible()
    expect(coach).to_have_attribute("aria-pressed", "true")

    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    expect(coach).to_have_attribute("aria-pressed", "false")


def test_enter_flicks_after_clicks_on_the_tools_and_the_fine_aim(pages, server):
    table = server.table("highdice", ("human", "human"), mode="practice")
    version = table.wait_for_person()["version"]
    page = pages.open(f"/table/{table.id}", table=table)
    button(page, "Fine aim").click()
    page.keyboard.press("ArrowUp")
    expect(page.get_by_role("slider", name="Power")).to_have_value("80")
    button(page, "Turn the table").click()
    page.keyboard.press("Enter")
    eventually(lambda: table.view()["version"] > version)
