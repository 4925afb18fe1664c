"""A real Chromium, and pages in it that fail their test on an error or a request elsewhere."""

import json
import shutil
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
INSECURE_HOST = "dice.test"
"""A made-up name that the browser maps to loopback, so that pages on it are not secure."""
DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "landscape": {"viewport": {"width": 740, "height": 360}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1280, "height": 800}},
    "zoomed": {"viewport": {"width": 640, "height": 400}, "device_scale_factor": 2},
}
PATIENCE_MS = 60_000

_ARGUMENTS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    # Only WebGL needs the emulated GPU. Drawing whole pages on it takes five times the CPU.
    "--disable-gpu-compositing",
    "--disable-background-networking",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_NO_WEBGL = """{
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
    };
}"""


def launch(playwright):
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    return playwright.chromium.launch(executable_path=next(found, None), args=_ARGUMENTS)


class Pages:
    """Opens pages, each in a browser context of its own: as if on another device."""

    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.contexts = []
        self.faults = []
        self.expected = []

    def open(self, path="/", device="laptop", *, webgl=False, settings=None, table=None, **options):
        """Animation and sound are off unless `settings` say otherwise.

        The page holds the tokens of `table`. Other options are those of Playwright's contexts.
        """
        options = {"base_url": self.server.url, **DEVICES[device], **options}
        stored = {"settings": {"animation": "off", "sound": False, **(settings or {})}}
        if table:
            stored[f"seat.{table.id}"] = {"tokens": table.tokens}
        items = [{"name": f"dicearena.{k}", "value": json.dumps(v)} for k, v in stored.items()]
        state = {"origins": [{"origin": options["base_url"], "localStorage": items}]}
        context = self.browser.new_context(storage_state=state, **options)
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if not webgl:
            context.add_init_script(_NO_WEBGL)
        host = urlsplit(options["base_url"]).netloc
        context.on("console", self._check_console)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("request", lambda request: self._check_host(request.url, host))
        page = context.new_page()
        if path:
            page.goto(path)
        return page

    def allow(self, *parts):
        """Errors that hold one of these are meant: the browser logs each refused request."""
        self.expected += parts

    def close(self):
        faults = [fault for fault in self.faults if not any(p in fault for p in self.expected)]
        for context in self.contexts:
            context.close()
        assert not faults

    def _check_console(self, line):
        # For a page with no icon of its own, such as JSON, the browser may get round to asking.
        if line.type == "error" and not line.location["url"].endswith("/favicon.ico"):
            self.faults.append(line.text)

    def _check_host(self, url, host):
        if url.startswith(("http", "ws")) and urlsplit(url).netloc != host:
            self.faults.append(f"a request to another host: {url}")


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def pages(browser, server):
    opened = Pages(browser, server)
    yield opened
    opened.close()


def assert_accessible(page):
    """axe-core finds nothing serious on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
    assert not [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]


def assert_fits(page):
    """Nothing has to be scrolled to."""
    assert page.evaluate(
        """({scrollWidth, scrollHeight} = document.documentElement,
            [Math.max(scrollWidth - innerWidth, 0), Math.max(scrollHeight - innerHeight, 0)])"""
    ) == [0, 0]


def assert_no_sideways_scrolling(page):
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def swipe_quickly(page, x, y):
    """A finger goes 100 pixels down in 20 ms, by its own clock, however busy the machine is."""
    screen, start = page.context.new_cdp_session(page), time.time()
    for step, kind in enumerate(["touchStart", "touchMove", "touchMove", "touchEnd"]):
        points = [] if kind == "touchEnd" else [{"x": x, "y": y + 50 * step}]
        touch = {"type": kind, "touchPoints": points, "timestamp": start + step / 100}
        screen.send("Input.dispatchTouchEvent", touch)
