"""Plays High Dice through the real controls of a page."""

import math

from playwright.sync_api import expect

from tests.support.pages import middle
from tests.support.server import ok


def table_view(server, page):
    return ok(server.http.get(f"/api/tables/{page.url.rsplit('/', 1)[1]}"))


def flicks(server, page):
    updates = ok(server.http.get(f"/api/tables/{page.url.rsplit('/', 1)[1]}/events"))
    return [update["event"] for update in updates if update["event"]["type"] == "flicked"]


def nearest_die_angle(view):
    """From the puck on turn, which comes on as near to the middle of its edge as it can."""
    area, seat = view["highdice"]["area"], view["turn"]
    places = {piece["id"]: piece["pose"][0:3:2] for piece in area["pieces"]}
    if area["needs_edge"]:
        edge = min((min(max(0, low), high) for low, high in area["free_edge"]), key=abs)
        depth = area["geometry"]["edge_depth"]
        puck = edge * area["geometry"]["edge_reach"], -depth if seat else depth
    else:
        puck = places[16 + seat]
    dice = [place for piece, place in places.items() if piece < 16]
    x, z = min(dice, key=lambda place: math.dist(place, puck))
    return math.atan2(z - puck[1], x - puck[0])


def play_by_api(table, until):
    """Flick at the nearest die and keep everything, up to a view that `until` accepts."""
    while not until(view := table.wait_for_person()):
        flick = view["legal"][0]["type"] == "flick"
        table.act(
            {"type": "flick", "angle": nearest_die_angle(view), "power": 0.75}
            if flick
            else view["legal"][0]
        )
    return view


class Hand:
    """A finger on a phone, and a mouse elsewhere."""

    def __init__(self, page):
        self.page = page
        touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.screen = page.context.new_cdp_session(page) if touch else None

    def press(self, locator):
        locator.tap() if self.screen else locator.click()

    def down(self, x, y):
        if self.screen:
            return self._touch("touchStart", [{"x": x, "y": y}])
        self.page.mouse.move(x, y)
        return self.page.mouse.down()

    def move(self, x, y):
        if self.screen:
            return self._touch("touchMove", [{"x": x, "y": y}])
        return self.page.mouse.move(x, y)

    def up(self):
        self._touch("touchEnd", []) if self.screen else self.page.mouse.up()

    def middle(self, selector):
        return middle(self.page.locator(selector))

    def pull(self, angle, pixels, start=None):
        """Pull back against `angle`, as seen from above, and hold."""
        x, y = start or self.middle(".hd-opening")
        self.down(x, y)
        self.move(x - pixels * math.cos(angle), y - pixels * math.sin(angle))

    def _touch(self, kind, points):
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def wait_for_turn(server, page):
    """The view, once the page shows it and waits for the player, or shows the result."""
    ready = '[data-aiming], .hd-choice[aria-disabled="false"], .result'
    while True:
        page.locator(ready).first.wait_for()
        view = table_view(server, page)
        shown = page.locator(".stage").get_attribute("data-version") == str(view["version"])
        if shown and page.locator(ready).count():
            return view


def wait_for_move(page, view):
    expect(page.locator(".stage")).not_to_have_attribute("data-version", str(view["version"]))
