"""The terminal game: through a pipe, and on a screen of 80 by 24."""

import re
import signal
import subprocess

import pytest

from dicearena.records import read_record_file, write_record
from dicearena.records.wording import describe_result
from dicearena.tables.showing import record_of, view_of
from tests.support.command import COMMAND, dicearena, json_lines, refusal
from tests.support.terminal import on_screen


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEARENA_HOME", str(tmp_path))


def test_a_piped_game_asks_again_after_a_typo_or_a_full_column_and_reaches_its_end(tmp_path):
    file = tmp_path / "game.txt"
    typed = "d\n" + "a\n" * 40 + "A\r\n b\nc\n" * 100
    result = dicearena("play", "knucklebones", "--name", "Zoë", "--record", file, stdin=typed)
    record = read_record_file(file)
    assert (result.returncode, result.stderr, record.over) == (0, "", True)
    assert "No: 'd' is not a column" in result.stdout
    assert "No: column a is full." in result.stdout
    assert set(record.players) == {"Zoë", "Easy bot"}
    assert result.stdout.splitlines()[-1] == describe_result(record)


def test_the_end_of_the_input_saves_the_game_to_be_continued():
    first = dicearena("play", "knucklebones", "--friend", stdin="a\nb\n")
    table = re.search(r"--table (\w+)", first.stdout)[1]
    assert first.returncode == 0
    for how in (["--continue"], ["--table", table]):
        again = dicearena("play", "knucklebones", *how)
        assert again.stdout.splitlines()[-5:] == first.stdout.splitlines()[-5:]


def test_high_dice_is_played_to_its_end_in_lines(tmp_path):
    file = tmp_path / "game.txt"
    typed = "1 80\nkeep\n1 65 left 1\ngamble\n" * 1000
    result = dicearena("play", "High Dice", "--rule", "edge puck", "--record", file, stdin=typed)
    record = read_record_file(file)
    assert (result.returncode, record.over, record.house_rules) == (0, True, {"edge puck"})
    assert "Player 1, which target" in result.stdout
    assert result.stdout.count(" knocks off ") == write_record(record).count("\nout ")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "unknown game"),
        (["knucklebones", "--bot", "genius"], "choose random, easy"),
        (["highdice", "--continue"], "no game of High Dice to continue"),
        (["highdice", "--table", "nothing"], "no such table"),
        (["knucklebones", "--record", __file__], "needs a new file"),
    ],
)
def test_bad_input_is_refused(arguments, cause):
    assert cause in refusal(dicearena("play", *arguments))


def test_ctrl_c_at_a_question_ends_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "play", "knucklebones"], text=True, **pipes) as game:
        next(line for line in game.stdout if "which column" in line)
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stderr.read()) == (130, "")


def test_a_whole_game_of_knucklebones_on_the_screen_and_a_rematch():
    async def script(press, sitting):
        assert "[b]Ada rolls" in await press()
        assert "The move is taken back." in (await press("a") and await press("u"))
        while not sitting.table.over:
            screen = await press("abc"[view_of(sitting.table).legal[0].column])
        ended = sitting.table
        assert "Knucklebones:" in screen
        assert f"{view_of(ended).scores[0]}  [b]Ada" in screen
        await press("r")
        assert sitting.table.started.seat == 1 - ended.started.seat

    on_screen("knucklebones", "bot:easy", script)


def test_high_dice_on_the_screen_is_aimed_with_the_keys():
    async def script(press, sitting):
        straight = await press()
        assert "topple the tower" in straight
        assert await press("shift+left") != straight
        assert await press("tab") == straight
        assert "95%" in await press("up")
        while not view_of(sitting.table).highdice.fallen:
            screen = await press("tab", "up", "up", "space")
        assert "keep or gamble?" in screen
        await press("g")
        assert record_of(sitting.table).moves[-1].rolled
        assert "again to resign" in await press("x")
        await press("x")
        assert sitting.table.forfeit.reason == "resign"

    on_screen("highdice", "human", script)


def test_in_lines_help_helps_and_the_end_has_a_review():
    typed = "help\nrules\nhint\n" + "a\nb\nc\n" * 100
    said = dicearena("play", "knucklebones", stdin=typed).stdout
    for words in ("hint: ask the coach", "Match to multiply.", "\nReview: "):
        assert words in said
    assert "<b>" not in said
    assert "No: 'h" not in said


def test_the_screen_has_keys_for_the_rules_the_coach_and_the_review():
    async def script(press, sitting):
        before = await press()
        assert "? rules, h hint" in before
        assert "Match to multiply." in await press("question_mark")
        assert await press("a", "escape") == before
        assert await press("h") != before
        await press("a")
        assert sitting.table.helped
        await press("x", "x")
        assert "Review: Knucklebones" in await press("v")

    on_screen("knucklebones", "bot:easy", script)


def test_past_games_are_listed_continued_and_reviewed():
    assert "no games" in dicearena("games").stdout
    dicearena("play", "knucklebones", "--name", "Ada", stdin="a\n")
    dicearena("play", "knucklebones", "--friend", stdin="a\nb\nresign\n")
    listed = json_lines(dicearena("games", "--json"))
    assert [(game["over"], "Ada" in game["players"]) for game in listed] == [
        (True, False),
        (False, True),
    ]
    assert dicearena("games", 1).stdout.startswith("Review: Knucklebones")
    assert "Ada, which column?" in dicearena("games", 2).stdout
    assert "no game 3" in refusal(dicearena("games", 3))
