"""Playing with no network, in Chromium."""

import gzip
from collections import Counter

from playwright.sync_api import expect

from tests.support.browser import INSECURE_HOST, assert_accessible
from tests.support.pages import OPEN_COLUMNS, button, result
from tests.support.server import Server, eventually
from tests.support.static_site import FOLDER, FileServer, built_site, older_site

MOST_MOVES = 400
UNREACHABLE = ("net::ERR_", "fetching the script")
"""What the browser logs when it looks for an update in vain."""
_REGISTRATION = "navigator.serviceWorker.getRegistration()"
_UPDATE = f"""async () => {{
    const registration = await {_REGISTRATION};
    await registration.update();
    const worker = registration.installing;
    if (worker.state === "installing")
        await new Promise((done) => worker.addEventListener("statechange", done));
    return worker.state;
}}"""


def visit(pages, site, host="127.0.0.1"):
    origin = f"http://{host}:{site.port}"
    return pages.open(FOLDER, "phone", base_url=origin, settings={"autoRoll": True})


def assert_ready(page):
    expect(page.get_by_text("Ready to play offline.").first).to_be_attached()


def start(page, game):
    page.get_by_role("button", name=f"Play {game} against Pip").click()


def move(page, ready, act):
    """Make a move once `ready` shows, and say whether the game still went on."""
    expect(page.locator(ready).or_(result(page)).first).to_be_visible()
    if result(page).is_visible():
        return False
    version = page.locator(".stage").get_attribute("data-version")
    act()
    expect(page.locator(".stage")).not_to_have_attribute("data-version", version)
    return True


def place(page):
    return move(page, OPEN_COLUMNS, page.locator(OPEN_COLUMNS).first.click)


def flick_or_keep(page):
    def act():
        for key in ("n", "ArrowUp", "Enter") if page.locator("[data-aiming]").count() else "k":
            page.keyboard.press(key)

    return move(page, '[data-aiming], .hd-choice[aria-disabled="false"]', act)


def finish_and_review(page, play, game):
    assert any(not play(page) for _ in range(MOST_MOVES))
    result(page).get_by_role("link", name="Review").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{game} review")
    button(page, "Next move").click()
    expect(page.get_by_label("The selected move")).to_contain_text("Move ")


def repeated(paths):
    return [path for path, times in Counter(paths).items() if times > 1]


def go_to_start(page):
    page.evaluate("location.hash = '#/'")


def test_one_visit_is_enough_for_both_games_and_their_reviews(pages):
    pages.allow(*UNREACHABLE)
    with FileServer() as site:
        page = visit(pages, site)
        # However slow this machine is, the page must not take the player for idle.
        page.evaluate("setInterval(() => dispatchEvent(new Event('wheel')), 200)")
        start(page, "Knucklebones")
        expect(page.locator(OPEN_COLUMNS).first).to_be_visible()
        assert repeated(site.sent) in ([], ["icon.svg"])  # Chromium gets it anew for each address.
        assert sum(len(gzip.compress(site.files[path], 6)) for path in site.sent) <= 8e6
        assert not [path for path in site.sent if any(map(path.count, ("numpy", "weights", "sw.")))]
        assert "Ready" not in page.inner_text("body")

        place(page)
        assert_ready(page)
        assert not [path for path in repeated(site.sent) if "/" in path]  # All but the small ones.
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == site.url
        faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    # This page and its worker began before the service worker did, and have no physics yet.
    table = page.url
    go_to_start(page)
    start(page, "High Dice")
    button(page, "Toss").click()
    assert flick_or_keep(page)
    page.reload()
    finish_and_review(page, flick_or_keep, "High Dice")
    page.goto(table)
    finish_and_review(page, place, "Knucklebones")
    go_to_start(page)
    assert_ready(page)
    assert_accessible(page)


def test_an_update_is_whole_and_waits_for_every_game(pages):
    pages.allow(*UNREACHABLE, "integrity")
    older, newer = older_site(), built_site()
    changed = {path for path in newer if newer[path] != older.get(path) and path[0] != "."}
    (script,) = set(newer) - set(older)
    with FileServer(older) as site:
        page = visit(pages, site)
        assert_ready(page)  # A visitor who does nothing gets it too.
        start(page, "Knucklebones")
        place(page)

        site.files = newer | {script: newer[script][:-100]}
        site.sent.clear()
        assert page.evaluate(_UPDATE) == "redundant"
        site.stop()
        page.reload()
        place(page)
        assert page.evaluate("window.older")

        site.files = newer
        site.start()
        assert page.evaluate(_UPDATE) == "installed"
        assert set(site.sent) == changed

    idle = page.context.new_page()
    idle.goto(site.url)
    expect(idle.get_by_text("A new version will start")).to_be_visible()
    # Wait until the idle tab has asked a few times whether another is in use.
    idle.evaluate("""new Promise((done) => {
        const request = navigator.locks.request.bind(navigator.locks);
        let asked = 0;
        navigator.locks.request = (name, options, granted) => {
            if (options.ifAvailable && ++asked === 3) done();
            return request(name, options, granted);
        };
    })""")
    place(page)
    assert all(tab.evaluate("window.older") for tab in (page, idle))

    table, version = page.url, page.locator(".stage").get_attribute("data-version")
    with page.expect_event("load"), idle.expect_event("load"):
        go_to_start(page)
    for tab in (idle, page):
        assert_ready(tab)
        assert not tab.evaluate("window.older")
    idle.close()
    assert not [url for url in stored_files(page) if "older" in url]
    page.goto(table)
    place(page)
    assert int(page.locator(".stage").get_attribute("data-version")) > int(version)


def stored_files(page):
    return page.evaluate("""async () => {
        const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
        return (await Promise.all(lists)).flat().map(({ url }) => url);
    }""")


def test_ready_is_said_only_while_every_file_is_there(pages):
    pages.allow(*UNREACHABLE, "404", "integrity")
    whole = built_site()
    (weights,) = (path for path in whole if "weights" in path)
    with FileServer({path: whole[path] for path in whole if path != weights}) as site:
        page = visit(pages, site)
        line = page.locator("footer .offline-line")
        button(page, "Settings").click()
        button(page, "Save for offline play").click()
        expect(line).to_contain_text("the download broke off")

        site.files = whole
        site.sent.clear()
        page.evaluate("dispatchEvent(new Event('online'))")
        assert_ready(page)
        assert [path for path in site.sent if path.endswith(".bin")] == [weights]

        site.stop()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.evaluate(
            "async (url) => (await caches.open((await caches.keys())[0])).delete(url)",
            next(url for url in stored_files(page) if weights in url),
        )
        page.reload()
        expect(line).to_contain_text("Not ready for offline play")
        site.start()
        page.evaluate("dispatchEvent(new Event('online'))")
        assert_ready(page)


def test_an_insecure_origin_plays_and_says_what_offline_play_needs(pages):
    with FileServer() as site:
        page = visit(pages, site, INSECURE_HOST)
        assert page.evaluate("!(navigator.serviceWorker || navigator.locks || crypto.subtle)")
        expect(page.get_by_text("Offline play needs HTTPS.")).to_be_visible()
        start(page, "Knucklebones")
        assert place(page)
        page.reload()
        assert place(page)


def test_the_served_app_is_kept_only_by_choice(pages, tmp_path):
    pages.allow(*UNREACHABLE)
    with Server(tmp_path) as server:
        page = pages.open("/", base_url=server.url, settings={"autoRoll": True})
        start(page, "Knucklebones")
        place(page)
        page.goto("/")
        assert page.evaluate(f"{_REGISTRATION}.then(Boolean)") is False
        button(page, "Settings").click()
        page.get_by_label("Keep on this device").check()
        assert_ready(page)
        routes = ["/api/games", "/healthz", "/openapi.json"]
        answers = "paths => Promise.all(paths.map(p => fetch(p).then(r => r.ok, () => false)))"
        assert all(page.evaluate(answers, routes))
        assert not any(page.goto(route).from_service_worker for route in routes)

    page.goto("/")
    assert not any(page.evaluate(answers, routes))
    start(page, "Knucklebones")
    assert place(page)
    page.reload()
    assert place(page)

    page.goto("/")
    button(page, "Settings").click()
    page.get_by_label("Keep on this device").uncheck()
    eventually(lambda: not page.evaluate(f"{_REGISTRATION}.then(Boolean)"))
    eventually(lambda: not stored_files(page))
