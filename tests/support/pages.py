"""What a player does and sees at a table's page."""

from playwright.sync_api import expect

from tests.support.server import Table, eventually

OPEN_COLUMNS = 'button.column[aria-disabled="false"]'
_DICE_ON_SHOW = """[0, 1].map(seat =>
    [...document.querySelectorAll(`[data-seat="${seat}"] .column`)].map(column =>
        [...column.querySelectorAll(".die")].map(die => die.querySelectorAll("circle").length)))"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def result(page):
    return page.get_by_role("region", name="Result")


def table_of(page, server):
    """The table that the page shows, with the tokens that it holds."""
    expect(page.locator(".stage")).to_be_attached()
    table_id = page.url.rsplit("/", 1)[1]
    kept = page.evaluate("id => JSON.parse(localStorage[`dicearena.seat.${id}`])", table_id)
    return Table(server, table_id, kept["tokens"])


def assert_shows(page, table):
    """The page comes to show the server's boards, counted pip by pip, and its totals."""
    stage = page.locator(".stage:has(.boards)")
    eventually(lambda: int(stage.get_attribute("data-version")) == table.view()["version"])
    view = table.view()
    boards = view["knucklebones"]["boards"]
    assert page.evaluate(_DICE_ON_SHOW) == [[c["dice"] for c in board] for board in boards]
    near = int(page.locator(".board.near").get_attribute("data-seat"))
    scores = [view["scores"][seat] for seat in (1 - near, near)]
    totals = ["1 point" if score == 1 else f"{score} points" for score in scores]
    expect(page.locator(".plaque-total")).to_have_text(totals)


def wait_for_entropy(table, seats=1):
    """A page adds its randomness unasked, which changes the table's version."""
    return eventually(lambda: len(table.view()["proof"]["entropies"]) == seats)


_NOTE_NEXT_MOVE = """() => {
    window.answered = null;
    const [send, ask] = [WebSocket.prototype.send, window.fetch];
    WebSocket.prototype.send = function (text) {
        const move = JSON.parse(text);
        if (move.type === "act") this.addEventListener("message", ({ data }) => {
            const answer = JSON.parse(data);
            if (answer.id === move.id) window.answered = { ...move, ok: !answer.status };
        });
        send.call(this, text);
    };
    window.fetch = async (path, options) => {
        const answer = await ask(path, options);
        if (`${path}`.endsWith("/actions"))
            window.answered = { ...JSON.parse(options.body), ok: answer.ok };
        return answer;
    };
}"""


def sent(page, make_move):
    """The action that the page sends, by socket or by request, once the server has taken it."""
    page.evaluate(_NOTE_NEXT_MOVE)
    make_move()
    move = eventually(lambda: page.evaluate("window.answered"))
    assert move["ok"]
    return move["action"]
