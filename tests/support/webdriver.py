"""Firefox and WebKit through Selenium, driven by the names and keys that a player uses.

A test that takes the `visitor` fixture runs once in each of them that is installed.
"""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.server import eventually

GECKODRIVER = Path(__file__).parents[2] / ".tools" / "geckodriver" / "bin"
"""Where `scripts/test` puts it."""
_NEEDS = {
    "Firefox": "firefox and geckodriver",
    "WebKit": "WebKitWebDriver, MiniBrowser and Xvfb",
}
_READY_CONTROL = r"""
    const [name] = arguments;
    const reach = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const nameOf = (control) =>
        control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent;
    const found = [...reach.querySelectorAll("button, a[href], input, textarea")].find((control) =>
        new RegExp(`^\\s*(${name})`).test(nameOf(control))
        && !control.matches(':disabled, [aria-disabled="true"]')
        && control.getClientRects().length
        && getComputedStyle(control.closest("label") ?? control).pointerEvents !== "none");
    return found?.matches("[type=radio], [type=checkbox]") ? found.labels[0] : found;
"""
_NOTE_FAULTS = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""


def _programs(browser):
    """The paths of what the browser needs, with None for what is missing."""
    which = shutil.which
    if browser == "Firefox":
        driver = which("geckodriver") or which("geckodriver", path=GECKODRIVER)
        return which("firefox-esr") or which("firefox"), driver
    places = ("lib/*/webkit2gtk-*/MiniBrowser", "libexec/webkit2gtk-*/MiniBrowser")
    found = (str(path) for place in places for path in Path("/usr").glob(place))
    return next(found, None), which("WebKitWebDriver"), which("Xvfb")


INSTALLED = [browser for browser in _NEEDS if all(_programs(browser))]


def pytest_collection_modifyitems(items):
    if not INSTALLED:
        items[:] = [item for item in items if "webdriver" not in item.fixturenames]


def pytest_terminal_summary(terminalreporter):
    for browser, needs in _NEEDS.items():
        if browser not in INSTALLED:
            terminalreporter.write_line(f"Not tested in {browser}, which needs {needs}.")


def _firefox(environment, binary, driver):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    for argument in ("-headless", "--width=900", "--height=800"):
        options.add_argument(argument)
    options.set_preference("fission.autostart", False)  # Fewer processes to start.
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    # With no proxy and no names, it reaches nothing but the loopback address that it is given.
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver, env=environment))


@contextmanager
def _webkit(environment, binary, driver, xvfb):
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    options.binary_location = binary
    options.add_argument("--automation")
    # It has no headless mode. Xvfb picks a free display, and prints its number.
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            # Drawing whole pages on an emulated GPU is slow.
            display["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            service = webdriver.WebKitGTKService(driver, env=environment | display)
            with webdriver.WebKitGTK(options, service) as browser:
                yield browser
        finally:
            screen.terminate()


_BROWSERS = [
    # With no graphics card, WebKit takes about twice as long as Firefox.
    pytest.param(name, marks=[pytest.mark.full] if name == "WebKit" else [])
    for name in INSTALLED
]


@pytest.fixture(scope="module", params=_BROWSERS)
def webdriver(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("SE_OFFLINE", "SE_AVOID_STATS"):
            patch.setenv(name, "true")
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            patch.delenv(name)
        environment = {**os.environ, "HOME": str(tmp_path_factory.mktemp("browser"))}
        start = _firefox if request.param == "Firefox" else _webkit
        with start(environment, *_programs(request.param)) as browser:
            yield browser


@pytest.fixture
def visitor(webdriver, server):
    opened = Visitor(webdriver, server.url)
    yield opened
    opened.leave()


class Visitor:
    """Somebody new to the site at `origin`. An uncaught error in a loaded page fails the test.

    A control's `name` is a regular expression for the start of its label.
    """

    def __init__(self, browser, origin, **settings):
        self.browser = browser
        self.origin = origin
        browser.get(f"{origin.rstrip('/')}/licences.txt")  # Any page that starts nothing.
        self.run("localStorage.clear()")
        self.store("settings", {"animation": "off", "sound": False, **settings})

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def store(self, key, value):
        self.run("localStorage.setItem(...arguments)", f"dicearena.{key}", json.dumps(value))

    def open(self, path):
        self.leave()
        self.browser.get(self.origin + path)
        self.run(_NOTE_FAULTS)

    def reload(self):
        self.open(self.path)

    def leave(self):
        faults = self.run("return window.faults ?? []")
        self.browser.get("about:blank")
        assert not faults

    @property
    def path(self):
        return self.browser.current_url.removeprefix(self.origin)

    def text(self, selector="body"):
        return self.run("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def wait(self, check):
        try:
            return eventually(check, pause=0.05)
        except AssertionError:
            raise AssertionError(f"it never happened, and the page says:\n{self.text()}") from None

    def sees(self, words, selector="body"):
        """Wait for the words, whatever case the style sheet gives them."""
        self.wait(lambda: words.lower() in self.text(selector).lower())

    def offers(self, name):
        """The control, if it would take a press now."""
        return self.run(_READY_CONTROL, name)

    def control(self, name):
        return self.wait(lambda: self.offers(name))

    def press(self, name):
        """One click, so that a press that misses is a failure."""
        control = self.control(name)
        self.run("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", control)
        control.click()

    def fill(self, name, text):
        field = self.control(name)
        field.clear()
        field.send_keys(text)

    def keys(self, *keys):
        from selenium.webdriver import ActionChains

        ActionChains(self.browser).send_keys(*keys).perform()
