"""`--lang`, and that no text of the terminal bypasses the catalogue.

The pseudo-language accents every letter of a message, so a word in plain letters did not come
from there. Only notation, commands and the user's own text may stay plain.
"""

import re
import sys

import pytest

from dicearena.cli.language_option import choose_language
from dicearena.language import PSEUDO
from dicearena.records import read_record_file
from dicearena.tables.showing import view_of
from tests.support.command import dicearena, json_lines, refusal
from tests.support.terminal import on_screen

KNUCKLEBONES = "game: knucklebones\n4a 3b 4a 1a 6c 6c 2b 5a\nresign 0\n"
HIGHDICE = "game: highdice\nout diamond plus\nkeep diamond\nkeep plus\nout skull\nkeep skull\n"
HIGH_DICE_NOTATION = {"out", "keep", "gamble", "build", "kugo", "diamond", "plus", "heart", "skull"}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEARENA_HOME", str(tmp_path))


def plain_words(text):
    """Single letters are keys and columns. What stands in quotes is typed by the user."""
    return set(re.findall("[A-Za-z]{2,}", re.sub(r"(?<!\w)'[^'\n]*'", "", text)))


@pytest.mark.parametrize(
    ("game", "typed"),
    [
        ("knucklebones", "what\nb\nundo\n" + "a\n" * 20 + "a\nb\nc\n" * 100),
        ("highdice", "99 5\n1 101\n" + "1 80\nkeep\n1 65 left 1\ngamble\n" * 1000),
    ],
    ids=["knucklebones", "highdice"],
)
def test_a_whole_game_in_lines_is_translated_and_its_record_is_not(game, typed, tmp_path):
    file = tmp_path / "game.txt"
    result = dicearena("play", game, "--lang", PSEUDO, "--record", file, stdin=typed)
    record = read_record_file(file)
    assert (result.returncode, record.over) == (0, True)
    assert plain_words(result.stdout) == set()
    assert set(record.players) == {"Player 1", "Easy bot"}


def test_a_whole_game_of_knucklebones_on_the_screen_is_translated():
    async def script(press, sitting):
        screens = [await press(), await press("a"), await press("u"), await press("x")]
        while not sitting.table.over:
            screens.append(await press("abc"[view_of(sitting.table).legal[0].column]))
        assert "ǫúíţ" in screens[-1], "the footer is shown"
        assert plain_words("\n".join(screens)) == set()

    on_screen("knucklebones", "bot:easy", script, names=(), language=PSEUDO)


@pytest.mark.parametrize("dice", [1, pytest.param(1000, marks=pytest.mark.full)])
def test_high_dice_on_the_screen_is_translated(dice):
    async def script(press, sitting):
        screens, settled = [await press()], 0
        while settled < dice and not sitting.table.over:
            if view_of(sitting.table).highdice.fallen:
                screens.append(await press("kg"[settled % 2]))
                settled += 1
            else:
                screens.append(await press("up", "up", "space"))
        screens += [await press("x"), await press("x")]
        assert sitting.table.over
        # Dice are drawn as XX, B1, K3 and D5, and may touch.
        assert [word for word in plain_words("\n".join(screens)) if word.strip("XBKD")] == []

    on_screen("highdice", "human", script, names=(), language=PSEUDO)


@pytest.mark.parametrize(
    ("record", "notation"),
    [(KNUCKLEBONES, set()), (HIGHDICE, HIGH_DICE_NOTATION)],
    ids=["knucklebones", "highdice"],
)
def test_a_review_is_translated(record, notation):
    result = dicearena("review", "-", "--moves", "--lang", PSEUDO, stdin=record)
    assert (result.returncode, "%" in result.stdout) == (0, True)
    assert plain_words(result.stdout) <= notation


def test_the_daily_puzzles_are_translated():
    shown = dicearena("daily", "--answers", "--lang", PSEUDO).stdout
    assert (shown.count("%") >= 10, plain_words(shown)) == (True, set())


def test_past_games_are_translated_with_their_default_names():
    dicearena("play", "knucklebones", stdin="a\n")
    shown = dicearena("games", "--lang", PSEUDO).stdout
    assert (shown[:3], plain_words(shown)) == (" 1 ", {"dicearena", "games"})
    (game,) = json_lines(dicearena("games", "--json", "--lang", PSEUDO))
    assert "Easy bot" in game["players"]


def test_json_keeps_its_keys_and_names_and_translates_its_sentences():
    (review,) = json_lines(dicearena("review", "-", "--json", "--lang", PSEUDO, stdin=KNUCKLEBONES))
    assert review["players"] == ["Player 1", "Player 2"]
    assert plain_words(review["verdict"]) <= {"Player"}
    assert not review["verdict"].isascii()


def test_a_refused_record_is_translated_with_its_line():
    line = refusal(dicearena("review", "-", "--lang", PSEUDO, stdin="game: knucklebones\n4a 9z"))
    assert plain_words(line) == {"dicearena"}
    assert " 2: " in line


@pytest.mark.parametrize(
    "command", [["play", "knucklebones"], ["review", "-"], ["kit", "highdice", "--out", "unused"]]
)
def test_an_unknown_language_is_refused_with_the_list(command):
    assert "unknown language 'tlh': choose en" in refusal(dicearena(*command, "--lang", "tlh"))


@pytest.mark.parametrize(
    ("environment", "terminal", "as_json", "expected"),
    [
        ({"LANG": "en_XA.UTF-8"}, True, False, PSEUDO),
        ({"LANG": "en_XA.UTF-8"}, False, False, "en"),
        ({"LANG": "en_XA.UTF-8"}, True, True, "en"),
        ({"LANG": "en_XA.UTF-8", "LC_ALL": "C"}, True, False, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "tlh:en_XA"}, True, False, PSEUDO),
        ({"LANG": "C.UTF-8", "LANGUAGE": "en_XA"}, True, False, "en"),
        ({"LANG": "tlh_QO"}, True, False, "en"),
    ],
)
def test_only_a_terminal_follows_the_locale(monkeypatch, environment, terminal, as_json, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    assert choose_language(None, as_json) == expected
