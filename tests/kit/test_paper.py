"""Templates and cards, read back from the files."""

import io
from xml.etree import ElementTree

import ezdxf
import numpy as np
import pypdfium2
import pytest

from dicearena.kit import Options
from dicearena.kit.build import set_model
from dicearena.kit.knucklebones.sizes import CARD, FLOOR, Sizes

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


@pytest.fixture(scope="module")
def knucklebones(options):
    return set_model("knucklebones", options)


@pytest.fixture(scope="module")
def files(knucklebones, options):
    return knucklebones.paper_files("k") | set_model("highdice", options).paper_files("h")


def pages_of(content):
    return list(pypdfium2.PdfDocument(content))


def words_of(content):
    return " ".join(" ".join(p.get_textpage().get_text_range() for p in pages_of(content)).split())


def outlines(page):
    """The width and height of each path, without its line's thickness."""
    paths = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])
    return [
        ((right - left) / MM - 0.4, (top - bottom) / MM - 0.4)
        for left, bottom, right, top in (path.get_bounds() for path in paths)
    ]


def test_every_template_matches_the_lid(knucklebones, files, options):
    (lid,) = (part for part in knucklebones.parts if part.name == "lid")
    wall = lid.solid.slice(FLOOR + 1)
    width, length = 2 * np.array((wall.hull() - wall).bounds()[2:])
    height = Sizes(options).lining[1].width
    assert lid.size[2] - FLOOR - options.foam - height == pytest.approx(8), "the bare rim"
    expected = [(length, width), *[(length, height)] * 2, *[(width - 2 * options.foam, height)] * 2]

    svg = ElementTree.fromstring(files["k-foam.svg"])
    assert "0 0 {width} {height}".format(**svg.attrib).replace("mm", "") == svg.get("viewBox")
    assert svg.get("width").endswith("mm")
    dxf = ezdxf.read(io.StringIO(files["k-foam.dxf"].decode()))
    assert dxf.units == ezdxf.units.MM
    drawn = [
        [(float(rect.get("width")), float(rect.get("height"))) for rect in svg],
        [np.ptp(line.get_points("xy"), axis=0) for line in dxf.modelspace() if line.closed],
    ]
    for paper in PAPERS:
        pages = pages_of(files[f"k-foam-{paper}.pdf"])
        drawn.append([size for page in pages for size in outlines(page) if min(size) > 5])
    for sizes in drawn:
        assert np.array(sizes) == pytest.approx(np.array(expected), abs=0.02)


@pytest.mark.parametrize("name", ["k-foam", "h-stickers"])
def test_each_true_size_page_has_a_true_ruler(files, name):
    for paper in PAPERS:
        for page in pages_of(files[f"{name}-{paper}.pdf"]):
            bounds = [p.get_bounds() for p in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])]
            marks = [left / MM for left, _, right, _ in bounds if right - left < MM]
            assert np.diff(marks[:101]) == pytest.approx(1, abs=0.001)
            assert np.diff(marks[101:]) == pytest.approx([25.4] * 4, abs=0.001)


def test_there_are_stickers_for_sixteen_dice(files, options):
    sizes = [size for page in pages_of(files["h-stickers-a4.pdf"]) for size in outlines(page)]
    assert sum(np.allclose(size, 0.8 * options.die, atol=0.02) for size in sizes) == 16 * 6


def test_pages_have_their_papers_size_and_keep_off_its_margins(files):
    for name, content in files.items():
        if name.endswith(".pdf"):
            for page in pages_of(content):
                paper = PAPERS[name.removesuffix(".pdf").rpartition("-")[2]]
                assert np.array(page.get_size()) / MM == pytest.approx(paper, abs=0.01)
                ink = page.render(scale=1 / MM, grayscale=True).to_numpy().squeeze() < 250
                assert ink.sum() == ink[10:-10, 10:-10].sum() > 0, name


def test_the_cards_are_one_page_and_carry_the_rules_numbers():
    knucklebones = set_model("knucklebones", Options()).paper_files("k")
    highdice = set_model("highdice", Options()).paper_files("h")
    table = "1 die 1 2 3 4 5 6 2 dice 4 8 12 16 20 24 3 dice 9 18 27 36 45 54"
    for paper in PAPERS:
        rules, boards = (knucklebones[f"k-{name}-{paper}.pdf"] for name in ("rules", "boards"))
        card = highdice[f"h-rules-{paper}.pdf"]
        assert [len(pages_of(each)) for each in (rules, boards, card)] == [1, 1, 1]
        assert table in words_of(rules)
        assert table in words_of(boards)
        assert "Build 1 point KUGO 3 points Diamond 5 points" in words_of(card)


def test_the_card_folds_to_its_size_and_has_the_table_and_the_tips(files):
    (page,) = pages_of(files["k-card-a4.pdf"])
    assert any(np.allclose(size, np.multiply(CARD, 2), atol=0.02) for size in outlines(page))
    words = words_of(files["k-card-a4.pdf"])
    assert {"3×", "9", "18", "27", "36", "45", "54"} < set(words.split())
    assert "single dice too" in words
