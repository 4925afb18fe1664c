"""The static app's downloads stay within their limits."""

import re

from tests.support.sizes import sizes_of_a_first_visit
from tests.support.static_site import FileServer


def test_a_first_visit_downloads_only_what_it_needs(pages):
    with FileServer() as site:
        sizes, sent = sizes_of_a_first_visit(pages, site)
    assert 0 < sizes["start page's script"] < 100_000 - sizes["largest catalogue"]
    assert sizes["first move"] <= 8_000_000
    assert sizes["all play"] <= 16_000_000
    packs = set(re.findall(r"runtime/(\w+)-", " ".join(sent)))
    assert packs == {"glue", "interpreter", "stdlib", "pydantic", "app"}
