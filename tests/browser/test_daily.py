from datetime import date, datetime

from playwright.sync_api import expect

from dicearena.puzzles import pool
from tests.support.browser import INSECURE_HOST, assert_accessible, assert_fits
from tests.support.layout import UPRIGHT


def travel(page, session, time, zone):
    page.clock.set_system_time(datetime.fromisoformat(time))
    session.send("Emulation.setTimezoneOverride", {"timezoneId": zone})


def answer(page, place, column):
    expect(page.get_by_text(f"Position {place + 1} of 5")).to_be_visible()
    page.keyboard.press("abc"[column])
    page.get_by_role("button", name="See the result" if place == 4 else "Next position").click()


def flick(page):
    """A weak flick, with whatever falls kept."""
    ready = page.locator('[data-aiming], .hd-choice[aria-disabled="false"], .daily-summary').first

    def move(button):
        version = page.locator(".stage").get_attribute("data-version")
        button.click()
        page.locator(f'.stage[data-version="{version}"]').wait_for(state="detached")
        ready.wait_for()

    ready.wait_for()
    power = page.get_by_role("slider", name="Power")
    if not power.count():
        page.get_by_role("button", name="Fine aim").click()
    power.fill("1")
    move(page.get_by_role("button", name="Flick", exact=True))
    while (keep := page.locator(".hd-choice.keep")).count():
        move(keep)


def test_a_streak_lasts_over_midnight_and_the_date_line(pages, server):
    plain_http = server.url.replace("127.0.0.1", INSECURE_HOST)
    page = pages.open(None, viewport=UPRIGHT, base_url=plain_http)
    session = page.context.new_cdp_session(page)
    travel(page, session, "2027-01-03T23:50-08:00", "America/Los_Angeles")
    page.goto("/daily/knucklebones?date=2027-01-04")
    expect(page.get_by_text("This day has not begun where you are.")).to_be_visible()

    page.goto("/daily")
    page.get_by_role("region", name="Knucklebones").get_by_role("link", name="Play").click()
    puzzles = pool.load().on(date(2027, 1, 3))
    best = [puzzle.best for puzzle in puzzles]
    wrong = next(c for c, chance in enumerate(puzzles[0].columns) if chance and c != best[0])
    answer(page, 0, wrong)
    travel(page, session, "2027-01-04T00:10-08:00", "America/Los_Angeles")
    page.goto("/daily")
    page.get_by_role("link", name="Finish yesterday").click()
    for place in range(1, 5):
        answer(page, place, best[place])
    expect(page.get_by_role("heading", name="4 of 5 right")).to_be_visible()
    assert_fits(page)
    page.evaluate("addEventListener('copy', e => { window.copied = e.target.value })")
    page.get_by_role("button", name="Copy the result").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "2027-01-03\n○●●●● 4 of 5 right\n" in page.evaluate("copied")

    # The flight leaves on the 4th and lands on the 6th, so this player has no 5th.
    page.goto("/daily/highdice")
    for _ in range(5):
        flick(page)
    expect(page.get_by_text("You have played 2 days in a row.")).to_be_visible()
    travel(page, session, "2027-01-06T21:00+11:00", "Australia/Sydney")
    page.goto("/daily/highdice")
    flick(page)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_role("heading", name="Flick 2 of 5")).to_be_visible()
    other.close()
    for _ in range(4):
        flick(page)
    page.get_by_role("link", name="Streak and other days").click()
    expect(page.get_by_role("heading", name="3 days in a row")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    stored = page.evaluate("Object.keys(localStorage)")
    assert not [key for key in stored if key.startswith("dicearena.game.")]
