import json

import pytest

from tests.support.command import dicearena, json_lines, refusal

POSITION = "./442/1:2/11/6"


def test_a_program_gets_each_column():
    (answer,) = json_lines(dicearena("analyse", POSITION, 5, "--json"))
    columns = pytest.approx([0.55497, None, 0.5321], abs=0.01)
    assert answer == {"columns": columns, "best": 0, "exact": False}


def test_a_person_is_told_that_it_is_an_estimate():
    title, a, b, c = dicearena("analyse", POSITION, 5).stdout.splitlines()
    assert title.endswith("chance to win (estimated)")
    assert (a.split()[-1], b.split()) == ("best", ["b", "full"])
    assert "gives up" in c


def test_a_bad_line_is_named_and_the_rest_are_answered():
    lines = f"\ufeff{POSITION} 5\r\n\n{POSITION} 7\n{POSITION}\n././.:././.\t1"
    result = dicearena("analyse", "-", "--json", stdin=lines)
    assert result.returncode == 2
    assert [len(json.loads(line)["columns"]) for line in result.stdout.splitlines()] == [3, 3]
    seven, no_die = result.stderr.splitlines()
    assert "line 3: a die shows 1 to 6" in seven
    assert "line 4: write a position and a die" in no_die


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (f"{POSITION} 7", "1 to 6"),
        (POSITION, "give the die"),
        ("1111/./.:././. 1", "has 4 dice"),
        ("1/./.:1/./. 1", "on both sides"),
        ("././.:123/123/123 1", "already over"),
        ("- 3", "its own die"),
        ("-", "too long"),
    ],
)
def test_bad_input_is_refused(arguments, cause):
    assert cause in refusal(dicearena("analyse", *arguments.split(), stdin="1" * 5000))
