import io
import sys
from datetime import UTC, date, datetime, timedelta

import pytest

from dicearena.cli.app import run
from dicearena.errors import DiceArenaError
from dicearena.puzzles.pool import load
from tests.support.command import dicearena, json_lines

ASKED = ["daily", "knucklebones", "--date", "2027-01-31"]
PUZZLES = load().on(date(2027, 1, 31))


def test_json_has_what_analyse_takes_and_gives():
    (day,) = json_lines(dicearena(*ASKED, "--json"))
    assert day["date"] == "2027-01-31"
    assert [each["position"] for each in day["puzzles"]] == [each.position for each in PUZZLES]
    lines = "".join(f"{each['position']} {each['die']}\n" for each in day["puzzles"])
    analyses = json_lines(dicearena("analyse", "-", "--json", stdin=lines))
    assert [each["best"] for each in analyses] == [each["best"] for each in day["puzzles"]]


@pytest.mark.parametrize("hours", [14, -12])
def test_the_default_is_the_local_day(hours):
    def today():
        return (datetime.now(UTC) + timedelta(hours=hours)).date().isoformat()

    before = today()
    (day,) = json_lines(dicearena("daily", "knucklebones", "--json", env={"TZ": f"XXX{-hours}"}))
    assert day["date"] in (before, today())


@pytest.mark.parametrize("day", ["0001-01-01", "2028-02-29", "2027-1-5", "9999-12-31"])
def test_any_date_answers(day, capsys):
    assert run(["daily", "knucklebones", "--date", day]) == 0
    assert "Puzzle 5 of 5" in capsys.readouterr().out


def test_answers_are_shown_only_when_asked_for(capsys):
    run(ASKED)
    hidden = capsys.readouterr().out
    assert all(puzzle.position in hidden for puzzle in PUZZLES)
    assert "%" not in hidden
    assert "is best" not in hidden
    run([*ASKED, "--answers"])
    said = [line[:17] for line in capsys.readouterr().out.splitlines() if "is best" in line]
    assert said == [f"Column {'ABC'[puzzle.best]} is best." for puzzle in PUZZLES]


def test_a_terminal_asks_before_it_tells(capsys, monkeypatch):
    def play(*typed):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{each}\n" for each in typed)))
        for stream in (sys.stdin, sys.stdout):
            monkeypatch.setattr(stream, "isatty", lambda: True)
        assert run(ASKED) == 0
        return capsys.readouterr().out

    *firsts, last = PUZZLES
    wrong = last.columns.index(min(each for each in last.columns if each is not None))
    shown = play("what?", *("abc"[puzzle.best] for puzzle in firsts), wrong + 1)
    assert (shown.count("Right."), shown.count("Not quite.")) == (4, 1)
    assert shown.endswith("You found 4 of 5.\n")
    assert "%" not in play("q") + play()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["knucklebones", "--date", "2027-02-30"], "not a date"),
        (["knucklebones", "--date", "31-01-27"], "not a date"),
        (["knucklebones", "--date", ""], "not a date"),
        (["highdice"], "web app"),
        (["chess"], "chess"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(DiceArenaError, match=cause):
        run(["daily", *arguments])
