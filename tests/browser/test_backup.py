"""A backup carries games between the served app and the static one. Vitest checks the merging."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect

from dicearena.cli.site.contents import site_files
from dicearena.cli.site.folder import publish
from tests.support.browser import assert_accessible, assert_no_sideways_scrolling
from tests.support.pages import OPEN_COLUMNS, button
from tests.support.server import eventually

SHORT_PHONE = {"width": 375, "height": 553}


@contextmanager
def static_app(folder):
    publish(site_files(None, kits=False), folder)
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as files:
        Thread(target=files.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{files.server_port}"
        finally:
            files.shutdown()


def move(page):
    """Place a die, and give the boards once the bot has answered."""
    version = page.locator(".stage:has(.boards)")
    page.locator(OPEN_COLUMNS).first.wait_for()
    before = version.get_attribute("data-version")
    page.locator(OPEN_COLUMNS).first.click()
    expect(version).not_to_have_attribute("data-version", before)
    return boards(page)


def boards(page):
    page.locator(OPEN_COLUMNS).first.wait_for()
    return page.locator(".column").evaluate_all(
        "columns => columns.map(column => column.querySelectorAll('.die circle').length)"
    )


def save(page, path):
    button(page, "Backup").click()
    with page.expect_download() as download:
        button(page, "Save a file").click()
    download.value.save_as(path)
    return path


def restore(page, path):
    with page.expect_file_chooser() as chooser:
        button(page, "Restore").click()
    chooser.value.set_files(path)
    return page.get_by_role("dialog")


def test_a_game_goes_to_another_device_and_comes_back(pages, server, tmp_path):
    on_server = server.table("highdice")
    settings = {"autoRoll": True, "name": "Zoë 🎲"}
    laptop = pages.open(f"/table/{on_server.id}", table=on_server, settings=settings)
    eventually(lambda: laptop.evaluate("id => localStorage[`dicearena.game.${id}`]", on_server.id))
    laptop.evaluate("localStorage['dicearena.keptOnDevice'] = true")
    laptop.goto("/")
    laptop.get_by_role("button", name="Play Knucklebones").click()
    left_at = move(laptop)
    laptop.go_back()
    laptop.get_by_role("link", name="My games").click()
    file = save(laptop, tmp_path / "laptop.json")
    expect(laptop.get_by_role("dialog")).to_contain_text("Your backup has 2 games")
    cut = tmp_path / "cut.json"
    cut.write_bytes(file.read_bytes()[:1000])

    with static_app(tmp_path / "site") as origin:
        games = f"{origin}/#/games"
        phone = pages.open(games, "phone", base_url=origin, viewport=SHORT_PHONE)
        button(phone, "Restore a backup").tap()
        expect(restore(phone, cut)).to_contain_text("This file is cut short")
        told = restore(phone, file)
        expect(told).to_contain_text("1 game was added.")
        expect(told).to_contain_text(f"left out, because it is kept on the server at {server.url}")
        assert_accessible(phone)
        assert_no_sideways_scrolling(phone)
        button(phone, "Close").tap()
        phone.get_by_role("link", name="Play on").tap()
        assert boards(phone) == left_at
        played_to = move(phone)
        phone.goto(games)
        later = save(phone, tmp_path / "phone.json")

    expect(restore(laptop, later)).to_contain_text("1 game was brought up to date.")
    expect(restore(laptop, file)).to_contain_text("It had nothing to add.")
    button(laptop, "Close").click()
    laptop.get_by_role("link", name="Play on").click()
    assert boards(laptop) == played_to
