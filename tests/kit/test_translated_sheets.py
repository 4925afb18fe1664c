"""The sheets in other languages. In the pseudo-language, no printed word stays in plain letters."""

import re
from xml.etree import ElementTree

import pypdfium2
import pytest
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

from dicearena.kit import KitError, Options, write_set
from dicearena.kit.build import PRINTED_LANGUAGES, set_files
from dicearena.kit.lettering import FONTS
from dicearena.language import LOCALES, PSEUDO, speaking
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


@pytest.mark.parametrize("language", sorted({*PRINTED_LANGUAGES} - {PSEUDO}))
def test_the_typeface_has_every_letter_of_a_printed_language(language):
    with (LOCALES / f"{language.replace('-', '_')}.po").open("rb") as file:
        letters = {letter for each in read_po(file) if each.id for letter in "".join(each.string)}
    assert {*map(ord, letters - {"\n"})} <= TTFont(FONTS / "Vera.ttf").getBestCmap().keys()


def test_a_language_with_no_typeface_gets_english_sheets():
    with speaking("zh-CN"):
        guide = set_files("knucklebones", Options())["knucklebones-guide-a4.pdf"]
    assert pypdfium2.PdfDocument(guide).get_metadata_value("Title").endswith("parts and assembly")
