"""The real languages, as players meet them."""

import re

from playwright.sync_api import expect

from tests.support.command import dicearena
from tests.support.pages import OPEN_COLUMNS, button
from tests.support.static_site import FileServer


def test_two_players_at_one_table_each_read_their_own_language(pages, server):
    table = server.table(seats=("human", "invite"))
    table.join()
    tokens, seen = table.tokens, {}
    for seat, locale in enumerate(["de-AT", "zh-CN"]):
        table.tokens = [token if index == seat else None for index, token in enumerate(tokens)]
        seen[locale] = pages.open(f"/table/{table.id}", "phone", table=table, locale=locale)
    table.tokens = tokens
    table.play(moves=2)
    table.act({"type": "resign"}, 0)
    # The server words these names, and the page the button.
    expect(seen["de-AT"].locator(".stage")).to_contain_text("Spieler 2")
    expect(seen["zh-CN"].locator(".stage")).to_contain_text("玩家 1")
    expect(button(seen["de-AT"], "Revanche")).to_be_visible()


def test_the_switch_changes_the_language_for_good_and_says_who_translated(pages):
    page = pages.open("/", "phone")
    button(page, "Settings").click()
    page.get_by_label("Language").select_option(label="Español")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    later = page.context.new_page()
    later.goto("/")
    button(later, "Ajustes").click()
    expect(later.get_by_role("dialog")).to_contain_text("ningún hablante nativo")


def test_with_no_server_python_speaks_the_language_and_no_other_is_downloaded(pages):
    with FileServer() as site:
        options = {"base_url": site.origin, "service_workers": "block", "locale": "pt-BR"}
        page = pages.open(site.url, "phone", settings={"autoRoll": True}, **options)
        page.locator(".game-cover button").first.click()
        page.wait_for_selector(OPEN_COLUMNS)
        page.get_by_role("button", name="Treinador").click()
        expect(page.locator(".stage")).to_contain_text(re.compile("[Cc]oluna"))
        catalogues = re.findall(r"[/.](de|es|fr|pt.BR|zh.CN)-", " ".join(site.sent))
        assert set(catalogues) == {"pt_BR", "pt-BR"}
        assert page.workers[0].evaluate("dicearena.device._language") == "pt-BR"


def test_the_terminal_writes_numbers_as_the_language_does(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEARENA_HOME", str(tmp_path))
    review = dicearena("review", "-", "--lang", "de", stdin="game: knucklebones\n4a 4b 4b 1a 6c")
    assert re.search(r"\d\N{NO-BREAK SPACE}%", review.stdout)
    assert not re.search(r"\d%|\d\.\d", review.stdout)
