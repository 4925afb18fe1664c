from playwright.sync_api import expect

from tests.support.layout import UPRIGHT
from tests.support.server import ok


def test_each_try_again_lines_up_the_shot_that_it_takes_back(pages):
    page = pages.open("/practice")
    page.get_by_role("button", name="Fine aim").click()
    power = page.get_by_role("slider", name="Power")
    stage = page.locator(".stage")
    for weak in ("2", "3"):
        power.fill(weak)
        version = stage.get_attribute("data-version")
        page.get_by_role("button", name="Flick").click()
        expect(stage).not_to_have_attribute("data-version", version)
        expect(power).to_have_value("75")
    for weak in ("3", "2"):
        page.get_by_role("button", name="Try again").click()
        expect(power).to_have_value(weak)


def test_the_last_shot_of_a_game_is_tried_again(pages, server):
    table = server.table("highdice", ("human", "human"), mode="practice")
    while not (view := table.view())["over"]:
        game = view["highdice"]
        if game["fallen"]:
            move = {"type": "keep", "die": game["fallen"][0]["id"]}
        else:
            move = ok(table.post("/advice", seat=view["turn"]))
        table.act(move, view["turn"], view["version"])
    page = pages.open(f"/table/{table.id}", "phone", table=table, viewport=UPRIGHT)
    result = page.get_by_role("region", name="Result")
    expect(result).to_be_visible()
    page.get_by_role("button", name="Try again").tap()
    expect(page.get_by_role("button", name="Fine aim")).to_be_visible()
    expect(result).to_have_count(0)
