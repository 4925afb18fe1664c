"""What the static app downloads, in gzipped bytes."""

import gzip
import re

from playwright.sync_api import expect

from tests.support.pages import OPEN_COLUMNS

CATALOGUE = re.compile(r"assets/[a-z]{2}(_[A-Z]{2})?-[\w-]+\.js")


def gzipped(files, paths):
    return sum(len(gzip.compress(files[path], 6)) for path in set(paths))


def sizes_of_a_first_visit(pages, site):
    """The sizes with the 3D table, and the paths that were sent until the first move."""
    options = {"base_url": site.origin, "service_workers": "block"}
    # The start page must come up while its worker does nothing.
    page = pages.open(None, "phone", **options)
    page.route("**/worker-*.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(site.url)
    expect(page.get_by_role("button", name="Play Knucklebones")).to_be_visible()
    start = [path for path in site.sent if path.endswith(".js")]
    page.close()
    page = pages.open(site.url, "phone", webgl=True, **options)
    page.get_by_role("button", name="Play Knucklebones").click()
    page.get_by_role("button", name="Throw the die").click()
    page.wait_for_selector(OPEN_COLUMNS)
    first_move = list(site.sent)
    page.close()
    sizes = {
        "start page's script": gzipped(site.files, start),
        "largest catalogue": max(
            gzipped(site.files, [path]) for path in site.files if CATALOGUE.search(path)
        ),
        "first move": gzipped(site.files, first_move),
        "all play": gzipped(site.files, site.files),
    }
    return sizes, first_move
