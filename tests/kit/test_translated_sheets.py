"""Under the pseudo-language, no printed word stays in plain letters but the names of files."""

import re
from xml.etree import ElementTree

import pypdfium2
import pytest

from dicearena.kit import KitError, Options, write_set
from dicearena.language import PSEUDO, speaking
from tests.support.command import dicearena


def plain_words(text):
    return set(re.findall("[A-Za-z]{2,}", text))


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
def test_the_sheets_are_translated(game, tmp_path):
    result = dicearena("kit", game, "--out", tmp_path, "--lang", PSEUDO)
    assert plain_words(result.stdout.splitlines()[-1]) == {game, "guide", "pdf"}
    sheets = list(tmp_path.glob("*-a4.pdf"))
    assert len(sheets) >= 3
    for sheet in sheets:
        pages = pypdfium2.PdfDocument(sheet.read_bytes())
        text = " ".join(page.get_textpage().get_text_range() for page in pages)
        assert "é" in text or "í" in text, sheet.name
        text += " " + pages.get_metadata_value("Title")
        assert plain_words(re.sub(rf"{game}-[\w.-]+|--[\w-]+", "", text)) == set(), sheet.name
    for template in tmp_path.glob("*.svg"):
        assert plain_words(" ".join(ElementTree.parse(template).getroot().itertext())) == set()


@pytest.mark.parametrize(
    ("sizes", "code"),
    [
        ({"die": 9.5}, "die_out_of_range"),
        ({"clearance": 2}, "clearance_out_of_range"),
        ({"bed": 5000}, "bed_out_of_range"),
        ({"foam": 0}, "foam_out_of_range"),
        ({"die": 25, "bed": 150}, "bed_too_small"),
        ({"bed": 100}, "bed_too_small"),
    ],
)
def test_a_refusal_has_its_code_and_is_translated(sizes, code, tmp_path):
    with speaking(PSEUDO), pytest.raises(KitError) as refused:
        write_set("knucklebones", tmp_path, Options(**sizes))
    assert (refused.value.code, plain_words(str(refused.value))) == (code, set())
