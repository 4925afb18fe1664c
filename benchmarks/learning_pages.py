"""How quick My games is with a long list, and how quick the analysis board is on a phone.

Run: python -m benchmarks.learning_pages [--games N]

Each figure is the CPU time of the page's main thread in headless Chromium.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from playwright.sync_api import Page, sync_playwright

from tests.support.browser import Pages, launch
from tests.support.history import add_games
from tests.support.serving import serving, spread


def stopwatch(page: Page) -> Callable[[list[float]], AbstractContextManager[None]]:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def now() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    @contextmanager
    def timed(times: list[float]) -> Iterator[None]:
        start = now()
        yield
        page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")
        times.append(now() - start)

    return timed


def my_games(pages: Pages, count: int) -> None:
    page = pages.open("/review", "phone")
    times: list[float] = []
    add_games(page, count)
    timed = stopwatch(page)
    for _ in range(7):
        link = page.wait_for_selector("a[href='/games']")
        with timed(times):
            link.evaluate("link => link.click()")
            page.wait_for_selector(".games-progress")
        page.go_back()
    print(f"My games, opening with {count:,} games: {spread(times)}")


def analysis_board(pages: Pages) -> None:
    page, rng = pages.open("/analysis", "phone"), random.Random(0)
    times: list[float] = []
    page.wait_for_selector(".dice-picker")
    timed = stopwatch(page)
    for move in range(16):
        with timed(times):
            page.keyboard.press(str(rng.randint(1, 6)))
            page.wait_for_selector(".chance")
        page.keyboard.press("abc"[move // 2 % 3])
        page.wait_for_selector(".chance", state="detached")
    print(f"Analysis board, from a roll to its best column: {spread(times)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    count = parser.parse_args().games
    with serving() as (server, _), sync_playwright() as playwright:
        pages = Pages(launch(playwright), server)
        my_games(pages, count)
        analysis_board(pages)
        pages.close()


if __name__ == "__main__":
    main()
