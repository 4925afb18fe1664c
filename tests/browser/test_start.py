"""The start screen, and what every screen shares."""

import gzip
import itertools
import re

import numpy as np
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.pages import OPEN_COLUMNS, button, table_of
from tests.support.server import Server

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "typical": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
# From linear RGB to XYZ, as shares of white.
XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])


def play(page):
    return page.get_by_role("button", name="Play Knucklebones")


def test_one_press_starts_one_game_and_back_leads_to_the_start(pages):
    page = pages.open("")
    scripts, created = [], []
    page.on("response", lambda answer: answer.url.endswith(".js") and scripts.append(answer))
    page.on("request", lambda sent: sent.url.endswith("/api/tables") and created.append(sent))
    page.goto("/")
    expect(play(page)).to_be_visible()
    assert 0 < sum(len(gzip.compress(script.body())) for script in scripts) < 100_000
    assert_accessible(page)
    play(page).dblclick()
    expect(page.locator(".boards")).to_be_visible()
    address = page.url
    page.go_back()
    page.get_by_role("link", name="You and Pip").click()
    expect(page).to_have_url(address)
    assert len(created) == 1


def test_a_table_whose_answer_is_lost_is_laid_once(pages, server):
    pages.allow("ERR_FAILED")
    page, laid = pages.open("/"), []
    lose = lambda route: (laid.append(route.fetch().json()["id"]), route.abort())  # noqa: E731
    page.route("**/api/tables", lose, times=1)
    play(page).click()
    assert [table_of(page, server).id] == laid


def test_options_reach_the_table_and_are_remembered(pages, server):
    page = pages.open("/", "phone")
    box = page.get_by_role("region", name="High Dice")
    button(box, "Options").tap()
    for bot in server.http.get("/api/games").json()["bots"]["highdice"]:
        expect(page.get_by_text(bot["description"])).to_be_visible()
    assert_accessible(page)
    page.get_by_label("A friend on this device").check()
    page.get_by_label("Your name").fill("Zoë 🎲")
    page.get_by_label("Your friend’s name").fill("Ben")
    page.get_by_label("Best of 5").check()
    page.get_by_label("strict puck").check()
    button(page, "Start the game").tap()
    view = table_of(page, server).view()
    assert [(s["kind"], s["name"]) for s in view["seats"]] == [
        ("human", "Zoë 🎲"),
        ("human", "Ben"),
    ]
    assert (view["series"]["best_of"], view["house_rules"]) == (5, ["strict puck"])
    page.goto("/")
    button(box, "Play a friend").tap()
    expect(page.get_by_label("Best of 5")).to_be_checked()
    expect(page.get_by_label("Your friend’s name")).to_have_value("Ben")


def test_the_rules_and_every_way_from_the_start_open(pages, server):
    page = pages.open("/", "phone")
    for index, words in enumerate(["survivors close the gap", "Diamond 5 points"]):
        button(page, "Rules").nth(index).tap()
        expect(page.get_by_role("dialog")).to_contain_text(words)
        assert_accessible(page)
        button(page, "Close").tap()
    ways = page.get_by_role("navigation").get_by_role("link")
    for index in range(ways.count()):
        ways.nth(index).tap()
        expect(page.locator(".page h1")).to_be_visible()
        page.go_back()
    manifest = server.http.get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    for icon in manifest["icons"]:
        assert server.http.get(icon["src"]).headers["content-type"] == icon["type"]


def test_any_two_colours_differ_under_each_colour_blindness(pages):
    page = pages.open("/")
    button(page, "Settings").click()
    assert_accessible(page)
    own, other = (page.get_by_role("group", name=n) for n in ("Your colour", "opponent’s colour"))
    bodies = own.locator(".die").evaluate_all(
        "dice => dice.map(die => die.style.getPropertyValue('--player'))"
    )
    assert len(bodies) >= 4
    linear = (np.array([list(bytes.fromhex(body[1:])) for body in bodies]) / 255) ** 2.2
    for vision, matrix in VISIONS.items():
        x, y, z = np.cbrt(XYZ @ (np.array(matrix) @ linear.T).clip(0, 1))
        lab = np.array([116 * y, 500 * (x - y), 200 * (y - z)]).T
        closest = min(np.linalg.norm(a - b) for a, b in itertools.combinations(lab, 2))
        assert closest > 25, vision
    own.get_by_label("Ruby").check()
    expect(other.get_by_label("Sky")).to_be_checked()


def test_reduced_motion_turns_animation_off_and_nonsense_in_storage_is_ignored(pages):
    settings = {"animation": "warp", "nearColour": 7}
    page = pages.open("/", settings=settings, reduced_motion="reduce")
    button(page, "Settings").click()
    expect(page.get_by_label("Off")).to_be_checked()
    page.emulate_media(reduced_motion="no-preference")
    expect(page.get_by_label("Normal")).to_be_checked()


def test_a_browser_that_stores_nothing_still_plays(pages):
    page = pages.open("", reduced_motion="reduce")
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
    )
    page.goto("/")
    play(page).click()
    expect(page.get_by_text("a reload would lose your seat")).to_be_visible()
    button(page, "Throw the die").click()
    page.locator(OPEN_COLUMNS).first.click()
    expect(page.get_by_role("log")).to_contain_text("You put a")


def test_5000_games_fit_and_a_full_store_makes_room(pages, server):
    table = server.table()
    page = pages.open(f"/table/{table.id}", table=table)
    expect(page.locator(".boards")).to_be_visible()
    table.play()
    expect(button(page, "Rematch")).to_be_visible()
    page.evaluate(
        """id => {
            for (const kind of ["game", "seat"]) {
                const kept = localStorage[`dicearena.${kind}.${id}`];
                for (let n = 0; n < 5000; n++) {
                    localStorage[`dicearena.${kind}.${String(n).padStart(20, "a")}`] = kept;
                }
            }
            for (let size = 1 << 22; size; size >>= 1) {
                try { localStorage[`filler${size}`] = "x".repeat(size); } catch {}
            }
        }""",
        table.id,
    )
    page.goto("/")
    play(page).click()
    expect(page.locator(".boards")).to_be_visible()
    page.reload()
    expect(page.locator(OPEN_COLUMNS).first).to_be_visible()
    games = page.evaluate("Object.keys(localStorage).filter(key => key.includes('.game.')).length")
    assert games == 5002


def test_an_unknown_page_or_table_is_said_to_be(pages):
    pages.allow("404")
    page = pages.open("/nowhere")
    expect(page.get_by_role("heading")).to_have_text("There is no such page")
    page.goto(f"/table/{'a' * 20}")
    expect(page.get_by_role("heading")).to_have_text("This table cannot be shown")


def test_a_server_out_of_reach_is_named_and_the_game_goes_on_when_it_is_back(pages, tmp_path):
    pages.allow("ERR_CONNECTION", "WebSocket", "ERR_EMPTY_RESPONSE")
    with Server(tmp_path) as server:
        table = server.table()
        page = pages.open(f"/table/{table.id}", table=table, base_url=server.url)
        expect(page.locator(OPEN_COLUMNS).first).to_be_visible()
        server.kill()
        page.locator(OPEN_COLUMNS).first.click()
        expect(page.get_by_text("The server is out of reach")).to_be_visible()
        expect(page.locator(".board .die")).to_have_count(0)
        server.start()
        expect(page.locator(".board .die")).to_have_count(1)
        expect(page.get_by_text(re.compile("out of reach|is lost"))).to_have_count(0)
        page.close()
