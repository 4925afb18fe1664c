"""The static app's addresses and links, from Python's own file server."""

import io
import re
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from dicearena.cli.site.contents import site_files
from dicearena.cli.site.folder import publish
from tests.support.browser import Pages, assert_accessible, assert_no_sideways_scrolling
from tests.support.pages import button
from tests.support.server import eventually

SERVER = "https://dice.example.org"
PLAIN, FULL = "/my%20games/", "/my%20games/v2.0/"
RECORD = "game: knucklebones\nplayers: Ada, Ben\n\n4c 6c 5a 6c 2a 5a"
WORKER = "path => navigator.serviceWorker.controller?.scriptURL.includes(`${path}sw.js`)"
TARGETS = "links => links.map(link => link.getAttribute('href'))"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """Two copies, one inside the other. The inner one has a server's link and the sets."""
    root = tmp_path_factory.mktemp("host")
    publish(site_files(None, kits=False), root / "my games")
    publish(site_files(SERVER, kits=True), root / "my games" / "v2.0")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root)) as http:
        threading.Thread(target=http.serve_forever, daemon=True).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{http.server_port}", root=root)
        http.shutdown()


@pytest.fixture
def pages(browser, host):
    opened = Pages(browser, host)
    yield opened
    opened.close()


def open_lightly(pages, path, device="laptop"):
    """Python never arrives and nothing is cached, which saves seconds at each load."""
    page = pages.open(None, device, service_workers="block")
    page.context.route("**/runtime/*", lambda _: None)
    page.goto(path)
    return page


def link(page, name):
    return page.get_by_role("link", name=name)


def test_an_anchor_survives_a_reload_a_new_tab_and_back(pages, host):
    page = open_lightly(pages, PLAIN + "index.html")
    link(page, "Tutorials and tools").click()
    link(page, "Strategy guide").click()
    link(page, "Tip 3").click()
    tip = page.get_by_role("heading", name="Tip 3")
    expect(tip).to_be_in_viewport()
    expect(tip).to_be_focused()
    assert re.fullmatch(rf"{host.url}{PLAIN}index.html#/guide#[\w-]+", page.url)
    page.reload()
    expect(tip).to_be_in_viewport()

    other = page.context.new_page()
    other.goto(link(page, "Tip 5").evaluate("link => link.href"))
    expect(other.get_by_role("heading", name="Tip 5")).to_be_in_viewport()
    other.goto(page.url)  # Only the fragment differs, so the page stays.
    expect(other.get_by_role("heading", name="Tip 3")).to_be_in_viewport()

    page.go_back()
    expect(page.get_by_role("heading", name="Strategy guide")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("heading", name="Learn")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Dice Arena")).to_be_visible()
    page.goto(PLAIN + "index.html#/nowhere")
    expect(page.get_by_role("heading", name="There is no such page")).to_be_visible()


@pytest.mark.full
def test_queries_and_a_pasted_record_survive_a_reload(pages):
    page = pages.open(PLAIN + "#/analysis?position=44/./.:./33/%2E")
    button(page, "Die 3").click()
    expect(page).to_have_url(re.compile(r"/#/analysis\?position=44/.*&die=3$"))
    page.reload()
    expect(page.get_by_role("button", name="the best choice")).to_contain_text("Column B")

    page.goto(PLAIN + "#/review")
    page.get_by_label("Record").fill(RECORD)
    button(page, "Review it").click()
    button(page, "Next move").click()
    expect(page).to_have_url(re.compile(r"/#/review/pasted\?"))
    move = page.get_by_role("region", name="The selected move")
    shown = move.inner_text()
    page.reload()
    expect(move).to_have_text(shown, use_inner_text=True)


def test_no_link_leads_nowhere_and_nothing_needs_a_server(pages):
    page = pages.open(PLAIN, "phone", service_workers="block")
    link(page, "Tutorials and tools").wait_for()
    targets = page.locator("a").evaluate_all(TARGETS)
    screens = [target for target in targets if target.startswith("#/")]
    assert len(screens) == 7
    assert all(page.request.get(file).ok for file in targets if file not in screens)
    for screen in screens:
        page.locator(f'a[href="{screen}"]').click()
        back = page.locator(".bar").get_by_role("link", name="Start screen")
        back.wait_for()
        found = page.locator("a").evaluate_all(TARGETS)
        assert all(target.startswith("#/") and "/kit" not in target for target in found), screen
        back.click()

    button(page, "Play a friend").first.tap()
    expect(page.get_by_label("A friend on this device")).to_be_checked()
    expect(page.get_by_text("A friend far away")).to_have_count(0)
    button(page, "Start the game").tap()
    expect(page).to_have_url(re.compile(r"/#/table/\w+$"))
    button(page, "Menu").tap()
    menu = page.get_by_role("dialog")
    expect(menu).to_contain_text("Resign")
    expect(menu).not_to_contain_text(re.compile("Invite|another device"))

    page.goto(PLAIN + "#/analysis?position=44/./.:./33/%2E&die=3")
    expect(page.get_by_role("button", name="the best choice")).to_contain_text("Column B")


def test_a_second_copy_links_to_its_server_and_has_the_sets(pages):
    page = open_lightly(pages, FULL, "phone")
    expect(link(page, "Play online at dice.example.org")).to_have_attribute(
        "href", f"{SERVER}/lobby"
    )
    assert_no_sideways_scrolling(page)
    button(page, "Play a friend").first.tap()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("A friend far away").tap()
    expect(link(dialog, "Play online")).to_have_attribute("href", SERVER)
    expect(button(dialog, "Start the game")).to_have_count(0)
    page.keyboard.press("Escape")

    link(page, "Printable sets").tap()
    expect(page.get_by_role("table", name="Parts to print")).to_be_visible()
    page.get_by_label("High Dice").tap()
    expect(page.get_by_role("table", name="Parts to print")).to_contain_text(re.compile("[Pp]uck"))
    with page.expect_download() as download:
        link(page, "Download the set").tap()
    names = zipfile.ZipFile(io.BytesIO(download.value.path().read_bytes())).namelist()
    assert names
    assert all(name.startswith("highdice") for name in names)
    assert_accessible(page)


@pytest.mark.full
def test_two_copies_each_start_as_themselves_with_no_network(pages):
    page = pages.open(None)
    for path in (PLAIN, FULL):
        page.goto(path)
        eventually(lambda path=path: page.evaluate(WORKER, path), 120)
    page.context.set_offline(True)
    pages.allow("ERR_INTERNET_DISCONNECTED")
    for path, links in ((PLAIN, 0), (FULL, 2)):
        page.goto(path)
        expect(link(page, "Scorekeeper")).to_be_visible()
        expect(link(page, re.compile("Play online|Printable"))).to_have_count(links)


def test_a_page_opened_as_a_file_says_that_it_needs_a_host(pages, host):
    pages.allow("file:", "Failed to load resource")
    page = pages.open(PLAIN)
    notice = page.get_by_text("cannot start from a file")
    expect(page.get_by_role("heading", name="Dice Arena")).to_be_visible()
    expect(notice).to_be_hidden()
    page.goto((host.root / "my games" / "index.html").as_uri())
    expect(notice).to_be_visible()
