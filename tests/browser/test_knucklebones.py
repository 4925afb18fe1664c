"""Knucklebones through the real controls."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DEVICES, assert_accessible, assert_fits, swipe_quickly
from tests.support.pages import (
    OPEN_COLUMNS,
    assert_shows,
    button,
    middle,
    result,
    table_of,
    wait_for_entropy,
)

AUTO = {"autoRoll": True}
NAMES = [
    ("Ben", "You"),
    ("Ben", "Ben"),
    ("<b>x</b>", "=1+1"),
    ("a, b # c", "Zoë 🎲"),
    ("W" * 40, "ليلى"),
]


def by_touch(page):
    button(page, "Throw the die").tap()
    page.locator(OPEN_COLUMNS).last.tap()


def by_mouse(page):
    x, y = middle(button(page, "Throw the die"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 30, y - 90, steps=2)
    page.mouse.up()
    page.locator(OPEN_COLUMNS).first.click()


def by_keyboard(page):
    page.keyboard.press("Space")
    expect(page.locator(f"{OPEN_COLUMNS}:focus")).to_be_visible()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")


@pytest.mark.parametrize(
    ("device", "move"), [("phone", by_touch), ("laptop", by_mouse), ("laptop", by_keyboard)]
)
def test_a_whole_game_with_a_reload_in_the_middle(pages, server, device, move):
    page = pages.open("/", device)
    page.get_by_role("button", name="Play Knucklebones").press("Enter")
    table = table_of(page, server)
    moves = 0
    while not result(page).is_visible():
        expect(button(page, "Throw the die")).to_be_visible()
        if moves == 4:
            page.reload()
            assert_shows(page, table)
            assert_fits(page)
            expect(page.locator(OPEN_COLUMNS).first).to_be_visible()
            page.keyboard.press("abc"[table.view()["legal"][0]["column"]])
        else:
            move(page)
        moves += 1
        expect(button(page, "Throw the die").or_(result(page))).to_be_visible()
    view = table.view()
    assert view["over"]
    assert_shows(page, table)
    headline = {0: "Victory", 1: "Defeat", None: "A draw"}[view["winner"]]
    expect(result(page).get_by_role("heading")).to_have_text(headline)
    expect(result(page)).to_contain_text("filled the board")
    expect(result(page)).to_contain_text(str(max(view["scores"])))

    button(page, "Check the dice").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("The dice were fair")
    expect(page.get_by_role("dialog")).to_contain_text("It added randomness of its own")
    page.keyboard.press("Escape")
    button(page, "Next game").press("Enter")
    expect(page).not_to_have_url(re.compile(table.id))
    assert table_of(page, server).view()["first"] == 1 - view["first"]


def test_the_tap_after_a_quick_swipe_counts(pages, server):
    table = server.table()
    page = pages.open(f"/table/{table.id}", "phone", table=table)
    page.locator(OPEN_COLUMNS).first.tap()
    x, y = middle(button(page, "Throw the die"))
    menu = middle(button(page, "Menu"))
    swipe_quickly(page, x, y - 50)
    page.touchscreen.tap(*menu)
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.locator(OPEN_COLUMNS)).to_have_count(3)


def play_until(server, wanted, **options):
    """A table on a shared device at which `wanted` holds of the view."""
    while True:
        table = server.table(**options)
        view = table.view()
        while not view["over"]:
            if wanted(view):
                return table
            view = table.act(view["legal"][0], view["turn"], view["version"])


def can_destroy(view):
    return any(p["destroyed"] and not p["ends"] for p in view["knucklebones"]["previews"])


def test_a_column_says_what_it_would_gain_and_destroy_and_the_move_is_announced(pages, server):
    table = play_until(server, can_destroy, names=["Ada", "Ben"])
    view = table.view()
    preview = next(p for p in view["knucklebones"]["previews"] if p["destroyed"])
    page = pages.open(f"/table/{table.id}", table=table)
    column = page.locator(f'{OPEN_COLUMNS}[data-column="{preview["column"]}"]')
    expect(column.locator(".outlook")).to_contain_text(f"+{preview['gained']}−{preview['taken']}")
    expect(column).to_have_accessible_name(re.compile(f"Destroys {preview['destroyed']}"))
    expect(page.locator("[data-threatened]")).to_have_count(
        sum(p["destroyed"] for p in view["knucklebones"]["previews"])
    )
    column.click()
    name, die = view["seats"][view["turn"]]["name"], view["knucklebones"]["die"]
    said = f"{name} put a {die} in column {'ABC'[preview['column']]} and destroyed"
    expect(page.get_by_role("log")).to_contain_text(said)
    expect(page.locator(".turn-news")).to_contain_text(said)


def about_to_repeat(server):
    """A table where the player's next roll is the same again: a move taken back meets it anew."""
    while True:
        table = server.table(seats=["human", "bot:easy"])
        die = table.wait_for_person()["knucklebones"]["die"]
        if table.play(moves=1)["knucklebones"]["die"] == die:
            table.act({"type": "undo"}, seat=0)
            return table


def test_the_same_face_twice_is_plainly_a_new_roll(pages, server):
    table = about_to_repeat(server)
    game = table.view()["knucklebones"]
    page = pages.open(f"/table/{table.id}", "phone", table=table, settings=AUTO)
    expect(page.locator(".roll")).to_have_text(f"Roll {game['moves'] + 1}")
    page.locator(OPEN_COLUMNS).first.tap()
    expect(page.locator(".roll")).to_have_text(f"Roll {game['moves'] + 3}")
    expect(page.locator(".turn-prompt")).to_have_text(f"Choose a column for your {game['die']}")
    expect(page.locator(".turn-news")).to_contain_text("Easy bot put a")
    expect(page.get_by_role("log")).to_contain_text(f"You rolled a {game['die']}.")


def test_animations_leave_the_servers_position_and_a_tap_that_skips_makes_no_move(pages, server):
    table = play_until(server, can_destroy)
    page = pages.open(f"/table/{table.id}", table=table, settings={"animation": "slow", **AUTO})
    wait_for_entropy(table)
    game = table.view()["knucklebones"]
    column = next(p["column"] for p in game["previews"] if p["destroyed"] and not p["ends"])
    other = page.locator(f'[data-seat="{1 - table.view()["turn"]}"] [data-column="{column}"]')
    other.hover(force=True)
    expect(page.locator(OPEN_COLUMNS).first).to_be_visible()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 30)
    page.keyboard.press(str(column + 1))
    expect(page.locator(".flying")).to_be_attached()
    page.mouse.down()
    expect(page.locator(".flying")).not_to_be_attached()
    page.clock.resume()
    expect(other).to_have_attribute("aria-disabled", "false")
    page.mouse.up()
    assert_shows(page, table)
    assert table.view()["knucklebones"]["moves"] == game["moves"] + 1


def test_the_die_is_thrown_in_3d_with_sound_and_a_lid_at_rest_draws_nothing(pages, server):
    table = server.table()
    settings = {"animation": "fast", "sound": True, "surface": "lid"}
    page = pages.open(f"/table/{table.id}", "phone", table=table, webgl=True, settings=settings)
    expect(page.locator(".lid[data-solid]")).to_be_visible()
    page.evaluate(
        """() => {
            window.counts = {drawElements: 0, start: 0};
            for (const [kind, name] of [
                [WebGL2RenderingContext, "drawElements"], [AudioBufferSourceNode, "start"]
            ]) {
                const real = kind.prototype[name];
                kind.prototype[name] = function (...given) {
                    counts[name]++;
                    return real.apply(this, given);
                };
            }
        }"""
    )
    page.locator(OPEN_COLUMNS).first.tap()
    button(page, "Throw the die").tap()
    assert_shows(page, table)
    # A lid that kept drawing would never be still for 20 frames.
    page.wait_for_function(
        """() => {
            const now = JSON.stringify(counts);
            window.still = now === window.seen ? still + 1 : 0;
            window.seen = now;
            return still >= 20;
        }"""
    )
    counts = page.evaluate("counts")
    assert counts["drawElements"] > 0
    assert counts["start"] > 1


def test_every_size_fits_and_axe_finds_nothing(pages, server):
    table = play_until(server, lambda view: can_destroy(view) and min(view["scores"]) > 12)
    page = pages.open(f"/table/{table.id}", table=table)
    expect(page.locator(OPEN_COLUMNS).first).to_be_visible()
    for device in DEVICES.values():
        page.set_viewport_size(device["viewport"])
        assert_fits(page)
        for part in page.locator(".board, .lid, .plaque, .turn-prompt, .roll").all():
            expect(part).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)
    button(page, "Combos").click()
    expect(page.get_by_role("row", name="Three 9 18 27 36 45 54")).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "Menu").click()
    assert_accessible(page)
    button(page, "Rules").click()
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()
    table.play()
    expect(result(page)).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)


def test_on_a_shared_device_the_player_on_turn_resigns_and_the_record_is_saved(pages, server):
    table = server.table(names=["Ada", "Ben"])
    page = pages.open(f"/table/{table.id}", table=table)
    loser = table.view()["turn"]
    button(page, "Menu").click()
    button(page, "Resign").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"{['Ada', 'Ben'][loser]} gives up")
    button(page, "Resign").click()
    expect(result(page).get_by_role("heading")).to_have_text(f"{['Ben', 'Ada'][loser]} wins")
    button(page, "Menu").click()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save the record").click()
    assert saving.value.path().read_text(encoding="utf-8") == table.record()


def test_names_are_shown_as_typed_and_the_right_player_wins(pages, server):
    page = pages.open("/", "phone")
    for host, guest in NAMES:
        table = server.table(seats=["human", "invite"], names=[host])
        table.join(name=guest)
        table.act({"type": "resign"}, seat=0)
        page.goto(f"/table/{table.id}#seat={table.tokens[0]}")
        expect(result(page)).to_contain_text(f"Defeat{host} resigned.")
        expect(page.locator(".plaque-name")).to_have_text([guest, host])
        expect(page.locator(".plaque.far")).to_contain_text("Winner")
        assert_fits(page)
