"""The main jobs in Firefox and WebKit. The other browser tests use Chromium."""

from selenium.webdriver import Keys

from dicearena.records import read_record
from tests.support.games import random_knucklebones
from tests.support.server import Table

RESULT = '[aria-label="Result"]'
MOST_MOVES = 400


def table_of(visitor, server):
    visitor.wait(lambda: visitor.path.count("/") == 2)
    return Table(server, visitor.path.rpartition("/")[2], ())


def shown_view(visitor, table, ready):
    """The view, once the page shows it and is `ready` for a move, or shows the result."""

    def shown():
        view = table.view()
        version = visitor.run("return document.querySelector('[data-version]')?.dataset.version")
        if version != str(view["version"]):
            return None
        return (visitor.text(RESULT) if view["over"] else ready(view)) and view

    return visitor.wait(shown)


def test_knucklebones_against_a_bot_and_its_review(visitor, server):
    visitor.open("/")
    visitor.press("Play")
    table = table_of(visitor, server)
    for move in range(MOST_MOVES):
        visitor.wait(lambda: visitor.offers("Throw the die") or visitor.text(RESULT))
        view = table.view()
        if view["over"]:
            break
        visitor.keys("r") if move else visitor.press("Throw the die")
        if move == 3:
            visitor.reload()
        column = "ABC"[view["legal"][0]["column"]]
        visitor.control(f"Column {column}")
        visitor.keys(column.lower()) if move else visitor.press(f"Column {column}")
    visitor.sees({0: "Victory", 1: "Defeat", None: "A draw"}[view["winner"]], RESULT)

    visitor.press("Review")
    visitor.sees("Knucklebones review", "h1")
    if view["winner"] is not None:
        visitor.sees(f"won, {max(view['scores'])} to {min(view['scores'])}")
    visitor.press("Next move")
    visitor.sees("Move ", '[aria-label="The selected move"]')


def test_high_dice_between_two_people(visitor, server):
    table = server.table("highdice")
    visitor.store(f"seat.{table.id}", {"tokens": table.tokens})
    visitor.open(f"/table/{table.id}")

    def ready(view):
        if view["highdice"]["fallen"]:
            return visitor.offers("Keep")
        return visitor.run("return !!document.querySelector('[data-aiming]')")

    for move in range(MOST_MOVES):
        view = shown_view(visitor, table, ready)
        if view["over"]:
            break
        if view["highdice"]["fallen"]:
            visitor.keys("k" if move % 3 else "g")
        else:
            visitor.keys("n", Keys.ARROW_UP, Keys.ENTER)
        visitor.wait(lambda before=view: table.view()["version"] > before["version"])
    visitor.sees("No die is left", RESULT)
    for seat, score in enumerate(view["scores"]):
        assert visitor.text(f'[data-seat="{seat}"] .hd-total') == str(score)


def test_the_scorekeeper_keeps_a_whole_game(visitor, server):
    games = (list(random_knucklebones(seed)) for seed in range(20))
    moves = min((game for game in games if game[-1].after.winner == 0), key=len)
    visitor.open("/scorekeeper")
    visitor.fill("Your name", "Ada")
    visitor.fill("Other player", "Ben")
    visitor.press("Keep score")
    table = table_of(visitor, server)
    for number, move in enumerate(moves):
        column, name = "ABC"[move.column], ["Ada", "Ben"][move.player]
        if number == 2:
            visitor.reload()
        visitor.control(f"Rolled {move.die}")
        visitor.keys(str(move.die)) if number else visitor.press(f"Rolled {move.die}")
        visitor.control(f"Column {column}")
        visitor.keys(column.lower()) if number else visitor.press(f"Column {column}")
        visitor.sees(f"{name} put a {move.die} in {column}")
    visitor.sees("Ada wins, {} to {}".format(*moves[-1].after.scores))
    assert list(read_record(table.record().encode()).moves) == moves
