"""Streams that never end or take nothing, and arguments as people and other shells give them."""

import subprocess
from pathlib import Path

import pytest

from dicearena.cli.app import run
from dicearena.cli.commands import kit
from dicearena.errors import DiceArenaError
from dicearena.kit import Options
from tests.support.command import COMMAND, dicearena, json_lines, refusal

RECORD = "game: knucklebones\n4a"


def redirected(redirection, *arguments):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *COMMAND, *arguments]
    return subprocess.run(
        command, input=RECORD, capture_output=True, text=True, timeout=120, check=False
    )


@pytest.mark.parametrize(
    "arguments", [["play", "knucklebones", "--plain"], ["score", "-"], ["analyse", "-"]]
)
def test_endless_input_is_refused(arguments):
    assert "standard input" in refusal(redirected("</dev/zero", *arguments))


@pytest.mark.parametrize(
    "arguments",
    [
        ["--help"],
        ["score", "-"],
        ["analyse", "././.:././.", "1"],
        ["play", "knucklebones"],
        ["serve", "--no-browser", "--port", "0"],
    ],
)
def test_a_full_disk_gets_one_line(arguments):
    line = refusal(redirected(">/dev/full", *arguments))
    assert line == "dicearena: cannot write the output: No space left on device"


@pytest.mark.parametrize(
    ("redirection", "file", "status"),
    [(">&-", "-", 0), ("2>&-", "missing.txt", 2), ("2>/dev/full", "missing.txt", 2)],
)
def test_the_exit_status_holds_with_nowhere_to_write(redirection, file, status):
    result = redirected(redirection, "score", file)
    assert (result.returncode, result.stdout, result.stderr) == (status, "", "")


def test_a_pattern_that_the_shell_left_is_expanded(tmp_path):
    (folder := tmp_path / "club [2]").mkdir()
    for name, move in (("w2.txt", "2a"), ("w1.txt", "1a"), ("x.txt", "6a")):
        (folder / name).write_text(f"game: knucklebones\n{move}")
    scored = json_lines(dicearena("score", "--json", folder / "w*.txt"))
    assert [game["scores"][0] for game in scored] == [1, 2]
    assert "z*.txt" in refusal(dicearena("score", folder / "z*.txt"))


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        (["--die", "15,9", "--clearance", ",25"], Options(die=15.9, clearance=0.25)),
        (["--die", "18mm", "--foam", "3 MM"], Options(die=18, foam=3)),
        (["--die", "0.5in", "--bed", "25,6cm"], Options(die=12.7, bed=256)),
    ],
)
def test_a_length_may_have_a_decimal_comma_and_a_unit(typed, options, monkeypatch):
    asked = []
    monkeypatch.setattr(kit, "write_set", lambda *given: asked.append(given) or [])
    assert run(["kit", "highdice", "--out", "set", "--json", *typed]) == 0
    assert asked == [("highdice", Path("set"), options)]


def test_what_is_no_length_is_refused_with_an_example():
    with pytest.raises(DiceArenaError, match=r"--die.*'big' is not a length, as in 16"):
        run(["kit", "highdice", "--out", "set", "--die", "big"])


def test_a_skill_may_have_a_decimal_comma_or_be_a_percentage(tmp_path, capsys):
    (file := tmp_path / "game.txt").write_text("game: highdice\nout skull")
    for skill in (["0.7", "0.4"], ["0,7", "40%"], ["0.5", "0.5"]):
        assert run(["odds", str(file), "--json", "--skill", *skill]) == 0
    plain, typed, even = capsys.readouterr().out.splitlines()
    assert plain == typed != even
