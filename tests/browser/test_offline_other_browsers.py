"""Playing with no network, in Firefox and WebKit."""

from tests.support.static_site import FileServer
from tests.support.webdriver import Visitor

RESULT = '[aria-label="Result"]'
MOST_MOVES = 400
_OPEN_COLUMN = """return document.querySelector('button.column[aria-disabled="false"]')"""
_VERSION = "return document.querySelector('[data-version]').dataset.version"


def test_a_whole_game_and_its_review_with_the_file_server_stopped(webdriver):
    with FileServer() as site:
        visitor = Visitor(webdriver, site.url, autoRoll=True)
        visitor.open("")
        visitor.press("Settings")
        visitor.press("Save for offline play")
        visitor.sees("Ready to play offline", "dialog")

    # The page and its worker began before the service worker did, and have no weights yet.
    visitor.run("location.hash = '#/analysis'")
    visitor.sees("%", ".analysis-controls")

    visitor.open("")
    visitor.sees("Ready to play offline")
    visitor.press("Play")
    for _ in range(MOST_MOVES):
        column = visitor.wait(lambda: visitor.run(_OPEN_COLUMN) or visitor.text(RESULT))
        if isinstance(column, str):
            break
        version = visitor.run(_VERSION)
        column.click()
        visitor.wait(lambda before=version: visitor.run(_VERSION) != before)
    visitor.press("Review")
    visitor.sees("Knucklebones review", "h1")
    visitor.press("Next move")
    visitor.sees("Move ", '[aria-label="The selected move"]')
    visitor.leave()
