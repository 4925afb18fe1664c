"""What the web app costs a player: the script to load, and the wait after letting a puck go.

Run: python -m benchmarks.browser [--flicks N]

With no graphics card, Chromium draws WebGL on the processor, which makes a frame slow to show.
"""

import argparse
import gzip
import statistics
import tempfile

from playwright.sync_api import Response, sync_playwright

from tests.support.browser import Pages, launch
from tests.support.highdice_player import Hand, nearest_die_angle, play_by_api, wait_for_turn
from tests.support.server import Server

# Nothing is drawn at rest, so the first drawing after the release is the puck's first movement.
STOPWATCH = """{
    let released, report;
    addEventListener("pointerup", (event) => { released = event.timeStamp; }, true);
    window.startWatch = () => { window.lap = new Promise((done) => { report = done; }); };
    for (const [kind, call] of [
        [WebGL2RenderingContext, "drawArrays"], [CanvasRenderingContext2D, "drawImage"],
    ]) {
        const draw = kind.prototype[call];
        kind.prototype[call] = function (...parts) {
            if (released) {
                const [from, drawn] = [released, performance.now() - released];
                requestAnimationFrame(() => report([drawn, performance.now() - from]));
                released = undefined;
            }
            return draw.apply(this, parts);
        };
    }
}"""


def script_size(pages: Pages, name: str, path: str, ready: str, **options: object) -> None:
    page = pages.open(None, "phone", webgl=True, **options)
    answers: list[Response] = []
    page.on("response", lambda answer: answers.append(answer))
    page.goto(path, wait_until="networkidle")
    page.wait_for_selector(ready)
    scripts = [answer for answer in answers if answer.url.endswith(".js")]
    size = sum(len(gzip.compress(script.body())) for script in scripts)
    print(f"{name}: {size / 1000:.1f} kB of gzipped script in {len(scripts)} files")
    page.close()


def release_to_movement(pages: Pages, flicks: int, webgl: bool) -> None:
    """The same shot after the break, taken back each time. The first one warms up."""
    table = pages.server.table("highdice", mode="practice")
    view = play_by_api(table, lambda view: view["first"] is not None)
    page = pages.open(None, "phone", webgl=webgl, table=table, settings={"animation": "normal"})
    page.add_init_script(STOPWATCH)
    page.goto(f"/table/{table.id}")
    hand, laps = Hand(page), []
    for _ in range(1 + flicks):
        wait_for_turn(pages.server, page)
        page.wait_for_timeout(1500)
        hand.pull(nearest_die_angle(view), 100)
        page.evaluate("startWatch()")
        page.wait_for_timeout(300)
        hand.up()
        laps.append(page.evaluate("lap"))
        table.act({"type": "undo"})
    drawn, shown = zip(*laps[1:], strict=True)
    print(
        f"Release to movement, {'WebGL' if webgl else 'flat'}, {flicks} flicks: drawn after a "
        f"median of {statistics.median(drawn):.0f} ms (worst {max(drawn):.0f}); "
        f"next frame after {statistics.median(shown):.0f} ms"
    )
    page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--flicks", type=int, default=15)
    flicks = parser.parse_args().flicks
    with tempfile.TemporaryDirectory() as home, Server(home) as server, sync_playwright() as tool:
        pages = Pages(launch(tool), server)
        script_size(pages, "Start page", "/", "h1")
        table = server.table("highdice")
        script_size(pages, "High Dice table", f"/table/{table.id}", "[data-aiming]", table=table)
        for webgl in (False, True):
            release_to_movement(pages, flicks, webgl)
        pages.close()


if __name__ == "__main__":
    main()
