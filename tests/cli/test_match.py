import pytest

from dicearena.records import read_record_file
from tests.support.command import dicearena, json_lines, refusal


@pytest.mark.parametrize(
    ("game", "first", "games"), [("knucklebones", "hard", 120), ("highdice", "medium", 2)]
)
def test_a_seed_gives_the_same_games_on_any_number_of_cores(tmp_path, game, first, games):
    def play(processes):
        folder = tmp_path / f"on {processes}"
        options = ("--games", games, "--seed", 7, "--processes", processes, "--records", folder)
        (answer,) = json_lines(dicearena("match", game, first, "easy", *options, "--json"))
        return answer, [read_record_file(path) for path in sorted(folder.iterdir())]

    answer, records = play(2)
    assert (answer, records) == play(1)
    assert all(record.over and record.game == game for record in records)
    points = [0.5 if r.winner is None else r.players[r.winner] == first for r in records]
    assert answer["games"] == len(records) == games
    assert answer["low"] <= answer["score"] == sum(points) / games <= answer["high"]


def test_people_are_told_the_score_and_the_seed_that_repeats_it():
    arguments = ("match", "knucklebones", "Medium", "easy", "--games", 10)
    told = dicearena(*arguments).stdout
    assert told.startswith("medium against easy: ")
    assert dicearena(*arguments, "--seed", told.split("(seed ")[1].split(")")[0]).stdout == told


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("knucklebones boss easy", "no bot is called 'boss': choose random, easy, medium, hard"),
        ("highdice easy boss", "no bot is called 'boss'"),
        ("chess easy easy", "unknown game 'chess'"),
        ("knucklebones easy easy --games 0", "at least one game"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(arguments, cause):
    assert cause in refusal(dicearena("match", *arguments.split()))


def test_records_never_replace_other_files(tmp_path):
    kept = tmp_path / "knucklebones-1.txt"
    kept.write_text("mine")
    match = ("match", "knucklebones", "easy", "easy", "--games", 1, "--records")
    assert "already holds" in refusal(dicearena(*match, tmp_path))
    assert "cannot make the folder" in refusal(dicearena(*match, kept))
    assert kept.read_text() == "mine"
