"""Short screens, and a check that parts of a page leave each other room."""

from tests.support.browser import assert_fits

UPRIGHT = {"width": 375, "height": 553}
SHORT = [UPRIGHT, {"width": 844, "height": 340}, {"width": 844, "height": 390}]


def assert_apart(page, *selectors):
    """Each is whole on the screen, and none covers another."""
    assert_fits(page)
    size = page.viewport_size
    edges = {}
    for selector in selectors:
        box = page.locator(selector).bounding_box()
        left, top = round(box["x"]), round(box["y"])
        right, bottom = int(box["x"] + box["width"]), int(box["y"] + box["height"])
        assert 0 <= left < right <= size["width"], selector
        assert 0 <= top < bottom <= size["height"], selector
        for other, (x0, y0, x1, y1) in edges.items():
            assert right <= x0 or x1 <= left or bottom <= y0 or y1 <= top, (selector, other, size)
        edges[selector] = left, top, right, bottom
