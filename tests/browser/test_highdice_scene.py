"""What the High Dice screen shows, and when it draws."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.highdice_player import Hand, play_by_api, wait_for_turn
from tests.support.pages import sent

COUNT_DRAWS = """{
    window.draws = 0;
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (...parts) {
        window.draws++;
        drawArrays.apply(this, parts);
    };
}"""
DRAWS_IN_TWENTY_FRAMES = """async () => {
    const before = draws;
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    return draws - before;
}"""


def choosing(view):
    return bool(view["highdice"]["fallen"])


@pytest.fixture
def choice(server):
    """A table at which a die waits to be kept or gambled."""
    table = server.table("highdice", mode="practice")
    play_by_api(table, choosing)
    return table


def test_no_frame_is_drawn_at_rest_and_a_lost_context_comes_back(server, pages):
    table = server.table("highdice")
    page = pages.open(None, "phone", webgl=True, table=table, settings={"animation": "fast"})
    page.add_init_script(COUNT_DRAWS)
    page.goto(f"/table/{table.id}")
    wait_for_turn(server, page)
    page.keyboard.press("n")
    sent(page, lambda: page.keyboard.press("Enter"))
    wait_for_turn(server, page)
    assert any(page.evaluate(DRAWS_IN_TWENTY_FRAMES) == 0 for _ in range(5))
    drawn = page.evaluate("draws")
    page.wait_for_timeout(1000)
    assert page.evaluate("draws") == drawn > 0

    page.evaluate("""async () => {
        const canvas = document.querySelector("canvas");
        const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
        for (const [call, event] of [["loseContext", "lost"], ["restoreContext", "restored"]]) {
            control[call]();
            await new Promise((done) => canvas.addEventListener(`webglcontext${event}`, done));
            await new Promise((done) => setTimeout(done));
        }
    }""")
    assert page.evaluate("draws") > drawn


def test_the_player_flicks_the_toss(server, pages):
    table = server.table("highdice", ["human", "invite"], names=["Ann", "Ben"])
    page = pages.open(f"/table/{table.id}", "phone", table=table, settings={"animation": "fast"})
    expect(page.locator(".hd-prompt")).to_have_text("Waiting for a second player")
    table.join()
    expect(page.get_by_role("button", name="Toss")).to_be_visible()
    hand = Hand(page)
    hand.pull(1.57, 80)
    hand.up()
    starter = ["Ann", "Ben"][table.view()["turn"]]
    expect(page.locator(".hd-news")).to_have_text(f"\u2068{starter}\u2069 won the toss.")
    expect(page.locator('.hd-plate[aria-current="true"] h2')).to_have_text(starter)


@pytest.mark.parametrize("device", ["phone", "landscape", "zoomed"])
def test_both_choices_are_in_sight_and_say_what_they_do(server, pages, choice, device):
    page = pages.open(f"/table/{choice.id}", device, table=choice)
    die = wait_for_turn(server, page)["highdice"]["fallen"][0]
    keep, gamble = (page.get_by_role("button", name=name) for name in ("Keep", "Gamble"))
    expect(keep.get_by_role("img", name=die["face"])).to_be_visible()
    expect(gamble.get_by_role("img")).to_have_count(6)
    expect(gamble).to_contain_text("Score 5 points")
    for part in (keep, gamble, *page.locator(".hd-plate").all()):
        expect(part).to_be_in_viewport(ratio=1)
    assert_fits(page)
    assert_accessible(page)


def test_the_tap_that_skips_a_shot_presses_no_choice(server, pages, choice):
    page = pages.open(f"/table/{choice.id}", "phone", table=choice, settings={"animation": "slow"})
    wait_for_turn(server, page)
    hand = Hand(page)
    place = hand.middle(".hd-choice.gamble")
    choice.act({"type": "undo"})
    expect(page.locator("[data-aiming]")).to_be_visible()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    moves = play_by_api(choice, choosing)["highdice"]["moves"]
    while not page.locator(".hd-choice").count():
        page.touchscreen.tap(*place)
    page.clock.resume()
    assert wait_for_turn(server, page)["highdice"]["moves"] == moves


def test_a_replay_changes_nothing_and_gives_the_choice_back(server, pages, choice):
    page = pages.open(f"/table/{choice.id}", table=choice)
    view = wait_for_turn(server, page)
    place = page.locator(".hd-halo").first.get_attribute("d")
    page.get_by_role("button", name="Replay the last shot").click()
    expect(page.locator(".hd-news")).to_have_text("The last shot, slowly.")
    page.keyboard.press("Escape")
    expect(page.locator(".hd-news")).to_contain_text("knocked off")
    expect(page.locator(".hd-halo").first).to_have_attribute("d", place)
    assert choice.view() == view


def test_with_reduced_motion_the_other_players_moves_come_as_stills(server, pages):
    table = server.table("highdice", mode="practice")
    near, far = table.tokens
    table.tokens = [near, None]
    page = pages.open(f"/table/{table.id}", table=table, reduced_motion="reduce")
    table.tokens = [near, far]
    wait_for_turn(server, page)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    miss = {"type": "flick", "angle": 0, "power": 0.01}
    versions = [str(table.act(miss)["version"]) for _ in range(2)]
    expect(page.locator(".stage")).to_have_attribute("data-version", versions[0])
    page.wait_for_timeout(500)
    expect(page.locator(".stage")).to_have_attribute("data-version", versions[0])
    page.clock.resume()
    expect(page.locator(".stage")).to_have_attribute("data-version", versions[1])
    page.locator(".hd-news").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(3)
