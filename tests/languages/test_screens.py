"""A walk through every screen and dialog.

In the pseudo-language, plain letters have bypassed the catalogue. In a real one, all must fit.
"""

from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from playwright.sync_api import expect

from dicearena.language import PSEUDO
from tests.support.browser import Pages
from tests.support.club import Player, matched
from tests.support.games import flick_at_a_die
from tests.support.pseudo_language import accent, plain_words
from tests.support.server import Server

SCREENS = Path(__file__).parents[2] / "web/src/screens"
LOCALES = SCREENS.parents[1] / "locales"
NAMES = ["Ада", "Боб"]
GAMES = ["knucklebones", "highdice"]
CLUB = {"lobby", "profile", "player", "leaderboard", "tournaments", "tournament"}
DIALOGS = [
    *("Menu", "Settings", "How to play Knucklebones", "How to play High Dice", "Combos"),
    *("Invite someone to watch", "Move to another device", "Resign?", "Check the dice"),
    *("The last moves", "This position", "Played with real dice", "Forget this game?"),
    *("Knucklebones", "High Dice"),
]


def read(file):
    with file.open("rb") as text:
        return {m.id: m.string for m in read_po(text) if not m.context and not m.pluralizable}


def translations():
    """By language, the longest first."""
    found = {file.stem.replace("_", "-"): read(file) for file in LOCALES.glob("*.po")}
    return dict(sorted(found.items(), key=lambda item: -sum(map(len, item[1].values()))))


class Walk:
    def __init__(self, pages, language=PSEUDO, say=accent):
        pages.allow("Failed to load resource")
        size = {} if language == PSEUDO else {"viewport": {"width": 360, "height": 740}}
        self.page = pages.open(None, locale=language, settings={"autoRoll": True}, **size)
        self.say, self.clipped = say, {}
        self.page.add_init_script(path=Path(__file__).with_name("walk.js"))
        self.bypasses, self.dialogs, self.screens = {}, set(), set()

    def visit(self, path, ready, *first, table=None):
        """Open the page, press the buttons named `first`, and then one of every kind."""
        page = self.page
        if table:
            page.evaluate(
                "([id, tokens]) => localStorage[`dicearena.seat.${id}`] = JSON.stringify({tokens})",
                [table.id, table.tokens],
            )
        page.goto(path)
        expect(page.locator(ready).first).to_be_attached()
        for name in first:
            page.get_by_role("button", name=self.say(name)).first.click()
        if ready != ".mishap":  # Its one button reloads the page.
            page.evaluate("walk.explore()")
        seen = page.evaluate("walk.seen()")
        self.bypasses |= {text: path for text in seen["texts"] if plain_words(text)}
        self.clipped |= dict.fromkeys(seen["clipped"], path)
        self.dialogs |= set(seen["dialogs"])
        self.screens.add(path.split("?")[0].split("/")[1] or "start")


def in_mid_game(server, game, seats=("human", "human"), **options):
    table = server.table(game, seats, names=[NAMES[0], None], **options)
    if "invite" in seats:
        table.join(name=NAMES[1])
    table.play(flick_at_a_die, moves=7)
    return table


def through_the_games(walk, server):
    walk.visit("/nowhere", ".mishap")
    for game in GAMES:
        table = in_mid_game(server, game, ("human", "bot:easy"))
        walk.visit(f"/table/{table.id}", ".stage", table=table)
        online = in_mid_game(server, game, ("human", "invite"), clock=600, best_of=3)
        online.tokens[1] = None
        walk.visit(f"/table/{online.id}", ".stage", table=online)
        online.act({"type": "resign"}, 0)
        walk.visit(f"/table/{online.id}", ".result", "Check the dice")
        walk.visit(f"/review/{online.id}", ".review-moments")
        walk.visit(f"/tutorial/{game}", ".lesson")
        real = server.table(game, mode="entered", names=NAMES)
        walk.visit(f"/scorekeeper/{real.id}", "main button", table=real)
        walk.visit(f"/guide/{game}", "main h2")
        walk.visit(f"/kit/{game}", "main input")
        walk.visit(f"/games/{game}", ".games-list", "Forget this game")
        walk.visit(f"/skill/{game}", ".skill-level, .skill-none")
    invited = server.table(seats=("human", "invite"), names=[NAMES[0], None])
    walk.visit(f"/table/{invited.id}", "main input")
    walk.visit(f"/table/{invited.id}", "main input[readonly], main button", table=invited)
    walk.visit("/table/0", ".mishap")
    walk.visit("/rivals", ".rival-card")
    walk.visit("/learn", ".learn")
    walk.visit("/practice", ".stage")
    walk.visit("/daily", ".daily-week")
    walk.visit("/daily/knucklebones", ".puzzle")
    walk.visit("/daily/highdice", ".daily-flicks")
    walk.visit("/training", ".training-theme")
    walk.visit("/training/blocking", ".puzzle")
    walk.visit("/analysis?position=41/./6:5/33/.&die=3", "main button")
    for path in ("/guide", "/review", "/scorekeeper", "/"):
        walk.visit(path, "main *")


def test_no_text_bypasses_the_catalogue(pages, server):
    walk = Walk(pages)
    through_the_games(walk, server)
    assert walk.bypasses == {}
    assert walk.screens | CLUB >= {folder.name for folder in SCREENS.iterdir()}
    assert {accent(title) for title in DIALOGS} <= walk.dialogs
    expect(walk.page.locator("html")).to_have_attribute("lang", "en-XA")


def through_the_club(walk, server):
    ada, bob, eve = (Player(server, name) for name in [*NAMES, "Ева"])
    table = matched(ada, bob)
    bob.resign(table.id)
    eve.post("/api/challenges", {"game": "highdice", "opponent": ada.id})
    cup = {"name": "Кубок", "game": "knucklebones", "format": "round robin"}
    tournament = "/tournament/" + ada.post("/api/tournaments", cup).json()["id"]
    for player in (bob, eve):
        player.post(f"/api{tournament.replace('ment', 'ments')}/join")

    walk.visit("/profile", "main input")
    ada.sign_in(walk.page)
    walk.visit(f"/table/{table.id}", ".result-rating")
    walk.visit("/leaderboard", ".club-table")
    walk.visit(f"/player/{bob.id}", ".player-head")
    walk.visit("/tournaments", ".club-list")
    walk.visit(tournament, ".tournament-next")
    walk.visit(f"{tournament}/screen", ".big-title")
    walk.visit("/lobby", ".lobby-challenges")
    walk.visit("/profile", ".profile-name")


def test_no_text_of_the_club_bypasses_the_catalogue(browser, tmp_path):
    with Server(tmp_path) as server:
        pages = Pages(browser, server)
        through_the_club(walk := Walk(pages), server)
        pages.close()
    assert walk.bypasses == {}
    assert walk.screens >= CLUB


@pytest.mark.parametrize("way", [through_the_games, through_the_club])
def test_the_longest_language_fits_a_small_phone(browser, tmp_path, way, full):
    """With --full, every language does."""
    clipped = {}
    for language, words in list(translations().items())[: None if full else 1]:
        with Server(tmp_path / language) as server:
            pages = Pages(browser, server)
            way(walk := Walk(pages, language, words.get), server)
            expect(walk.page.locator("html")).to_have_attribute("lang", language)
            pages.close()
        clipped |= walk.clipped
    assert clipped == {}
