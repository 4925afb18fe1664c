"""Games that the page hosts itself. Python is slow to start, so each test checks several things."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dicearena.cli.site.contents import site_files
from dicearena.cli.site.folder import publish
from dicearena.tables.proof import verify_text
from tests.support.browser import INSECURE_HOST, assert_accessible
from tests.support.device import Worker
from tests.support.pages import OPEN_COLUMNS, button, result
from tests.support.server import eventually, ok

SUPPORT = Path(__file__).parents[1] / "support"
AUTO = {"autoRoll": True}
NO_ROOM = """() => { IDBObjectStore.prototype.add = new Proxy(IDBObjectStore.prototype.add, {
    apply(...call) {
        if (self.full) throw new DOMException("", "QuotaExceededError");
        return Reflect.apply(...call);
    },
}); self.full = true; }"""
STALL_AND_DIE = """void setTimeout(() => {
    for (const end = Date.now() + 2500; Date.now() < end; );
    close();
})"""
NO_STORAGE = 'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };'
EMPTY_THE_DATABASE = "new Promise(go => indexedDB.deleteDatabase('dicearena').onsuccess = go)"


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    publish(site_files(None, kits=False), folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as files:
        threading.Thread(target=files.serve_forever, daemon=True).start()
        yield files.server_port
        files.shutdown()


def open_app(pages, port, host="127.0.0.1"):
    """A phone that has yet to go to the app."""
    url = f"http://{host}:{port}"
    return pages.open(None, "phone", settings=AUTO, base_url=url, service_workers="block")


def shown(page):
    """The table's version, once the page waits for a move."""
    expect(page.locator(OPEN_COLUMNS).first).to_be_visible()
    return int(page.locator(".stage").get_attribute("data-version"))


def place(page):
    before = shown(page)
    page.locator(OPEN_COLUMNS).first.press("Enter")
    eventually(lambda: shown(page) > before)


def table_id(page):
    expect(page.locator(".stage")).to_be_attached()
    return page.url.rsplit("/", 1)[1]


def placed(worker, table):
    events = [update["event"] for update in worker.ask("events", table, body=0)]
    return [(event["seat"], event["column"]) for event in events if event["type"] == "placed"]


def test_two_tabs_with_no_locks_full_storage_and_the_store_contract(pages, port, server):
    page = open_app(pages, port, INSECURE_HOST)
    page.goto("/")
    assert page.evaluate("[isSecureContext, 'locks' in navigator]") == [False, False]
    page.get_by_role("button", name="Play Knucklebones").tap()
    table, worker = table_id(page), Worker(page)
    place(page)
    assert worker.python("import sys; 'numpy' in sys.modules") is False

    other = page.context.new_page()
    other.goto(page.url)
    place(other)
    eventually(lambda: shown(page) == shown(other))

    # Both tabs move at once, to different columns. One of the moves counts, and both show it.
    before, version = placed(worker, table), shown(page)
    other.locator(OPEN_COLUMNS).first.evaluate(
        "column => { new BroadcastChannel('go').onmessage = () => column.click() }"
    )
    page.locator(OPEN_COLUMNS).last.evaluate(
        "column => { new BroadcastChannel('go').postMessage(0); column.click() }"
    )
    eventually(lambda: shown(page) == shown(other) > version)
    after = placed(worker, table)
    assert [seat for seat, _ in after[len(before) :]] == [0, 1]
    assert after == placed(Worker(other), table)
    assert page.locator(".boards").inner_text() == other.locator(".boards").inner_text()
    other.close()

    version = shown(page)
    worker.script.evaluate(NO_ROOM)
    page.locator(OPEN_COLUMNS).first.press("Enter")
    expect(page.get_by_text("This device’s storage is full")).to_be_visible()
    expect(page.locator(".stage")).to_have_attribute("data-version", str(version))
    assert worker.ask("view", table)["version"] == version
    worker.script.evaluate("self.full = false")
    eventually(lambda: shown(page) > version)
    expect(page.locator(".readiness")).to_have_count(0)
    assert len(placed(worker, table)) == len(after) + 2

    page.get_by_role("link", name="Start screen").tap()
    assert_same_as_on_the_server(worker, server)
    assert_store_contract(worker)


def assert_same_as_on_the_server(worker, server):
    """The same secret and choices give the same events, and each side verifies the other's."""
    there, entropy = server.table(names=["Zoë", "Ben"]), {"entropy": "ab" * 8}
    ok(there.post("/entropy", entropy, seat=1))
    end = there.play(lambda view: view["legal"][view["version"] % len(view["legal"])])
    secret = bytes.fromhex(end["proof"]["secret"])
    worker.python(f"import secrets; secrets.token_bytes = lambda _: {secret!r}")
    body = {"game": "knucklebones", "seats": ["human"] * 2, "names": ["Zoë", "Ben"]}
    made = worker.ask("create", body=body)
    here, tokens = made["id"], made["tokens"]
    view = worker.ask("addEntropy", here, tokens[1], entropy)
    while not view["over"]:
        action = view["legal"][view["version"] % len(view["legal"])]
        turn = {"version": view["version"], "action": action}
        view = worker.ask("act", here, tokens[view["turn"]], turn)
    events = [update["event"] for update in worker.ask("events", here, body=0)]
    assert events == [update["event"] for update in ok(there.get("/events"))]
    assert verify_text(worker.ask("record", here)).fair is True
    verify = f"from dicearena.tables.proof import verify_text; verify_text({there.record()!r}).fair"
    assert worker.python(verify) is True


def assert_store_contract(worker):
    sources = [(SUPPORT / f"{name}.py").read_text("utf-8") for name in ("stores", "store_contract")]
    checks = worker.python(
        "\n".join(sources).replace("from tests.support.stores import SECRET, write", "")
        + "\nimport js\nfrom dicearena.browser.store import IndexedStore"
        + "\nawait js.dicearena.device.host.background.close()\nlen(CHECKS)"
    )
    assert checks > 0
    for check in range(checks):
        worker.script.evaluate(EMPTY_THE_DATABASE)
        worker.python(f"await CHECKS[{check}](IndexedStore(js.dicearena.logs))")


def test_a_broken_download_a_dead_worker_and_a_clock_that_stops_with_it(pages, port):
    pages.allow("net::ERR_FAILED")
    page = open_app(pages, port)
    page.add_init_script("navigator.storage.persist = async () => (window.askedToKeep = true)")
    page.context.route("**/runtime/stdlib-*", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        page.goto("/")
    page.context.route("**/runtime/app-*", lambda route: route.fulfill(body="cut short"), times=1)
    page.get_by_role("button", name="Options").first.tap()
    page.get_by_role("radio", name="1 day").check()
    button(page, "Start the game").press("Enter")
    expect(page.get_by_role("dialog").get_by_text("The download broke off")).to_be_visible()
    assert_accessible(page)
    button(page, "Try again").tap()
    expect(page.get_by_role("progressbar", name="Getting the game ready")).to_be_visible()
    table, worker = table_id(page), Worker(page)
    place(page)
    assert page.evaluate("askedToKeep")

    # The worker stops for longer than an outage must last, and then dies.
    before, view = placed(worker, table), worker.ask("view", table)
    with page.expect_event("worker"):
        worker.script.evaluate(STALL_AND_DIE)
    worker = Worker(page)
    assert worker.ask("view", table)["deadline"] >= view["deadline"] + 2
    place(page)
    assert placed(worker, table)[:-2] == before


def test_with_storage_blocked_a_game_is_played_in_memory(pages, port):
    page = open_app(pages, port)
    page.context.route(
        "**/assets/worker-*.js",
        lambda route: route.fulfill(response=(got := route.fetch()), body=NO_STORAGE + got.text()),
    )
    page.goto("/")
    page.get_by_role("button", name="Play Knucklebones").tap()
    expect(page.get_by_text("a game is lost when you close or reload this page")).to_be_visible()
    button(page, "Play on").tap()
    place(page)
    button(page, "Menu").tap()
    expect(button(page, "Invite someone to watch")).to_have_count(0)
    button(page, "Resign").press("Enter")
    page.get_by_role("dialog", name="Resign?").get_by_role("button", name="Resign").press("Enter")
    result(page).get_by_role("button", name="dice").press("Enter")
    expect(page.get_by_text("The dice were fair")).to_be_visible()
    expect(page.get_by_role("dialog")).not_to_contain_text("server")


def test_without_webassembly_the_page_says_so_and_still_lists_the_bots(pages, port):
    page = open_app(pages, port)
    page.add_init_script("delete window.WebAssembly")
    page.goto("/")
    expect(page.get_by_role("alert").filter(has_text="They need WebAssembly")).to_be_visible()
    expect(page.get_by_role("button", name="Play Knucklebones")).to_contain_text("Pip")
    assert not page.workers
