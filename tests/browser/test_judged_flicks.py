import random

from playwright.sync_api import expect

from tests.support.games import flick_at_a_die
from tests.support.layout import UPRIGHT
from tests.support.pages import button, table_of
from tests.support.server import eventually, ok


def test_a_flick_is_judged_tried_again_and_returned_to(pages, server):
    table, rng = server.table("highdice", ("human", "human")), random.Random(0)
    while (view := table.view())["highdice"]["moves"] < 4 or view["highdice"]["fallen"]:
        table.act(flick_at_a_die(view, rng))
    table.act(flick_at_a_die(view, rng))
    table.act({"type": "resign"})
    flick = ok(table.get("/events", after=view["version"]))[0]
    odds = ok(table.get(f"/flicks/{flick['version']}"))

    page = pages.open(f"/review/{table.id}", "phone", viewport=UPRIGHT)
    button(page, "Judge this flick").tap()
    dialog = page.get_by_role("dialog", name=f"Move {view['highdice']['moves'] + 1}:")
    for row, aim in ("As played", "played"), ("Best found", "best"):
        expect(dialog.get_by_role("row", name=row)).to_contain_text(f"{odds[aim]['hits']} of 30")
        expect(dialog.locator(f"svg [data-aim={aim}] .hd-line")).to_be_in_viewport()
    expect(dialog).to_contain_text("An estimate, from 30 trials")

    button(page, "Try this flick").tap()
    page.wait_for_url("**/table/*")
    again = table_of(page, server)
    before = again.view()
    assert before["highdice"] == view["highdice"]
    button(page, "Flick").tap()
    shot = eventually(lambda: ok(again.get("/events", after=before["version"])))[0]["event"]
    assert (shot["seat"], shot["aim"]) == (flick["event"]["seat"], flick["event"]["aim"])

    page.get_by_role("link", name="Back to the review").tap()
    expect(dialog).to_be_visible()
    button(page, "Close").tap()
    button(page, "Judge the flicks at the tower").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Topples it")
    expect(page.get_by_role("dialog")).to_contain_text("An estimate, from 10 trials")
