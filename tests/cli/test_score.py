import pytest

from tests.support.command import dicearena, json_lines, refusal
from tests.support.reference import cases


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
def test_every_reference_game_gives_its_stated_result(game, tmp_path):
    games = cases(f"{game}-games")
    files = [tmp_path / f"{number}.txt" for number in range(len(games))]
    for file, case in zip(files, games, strict=True):
        file.write_text(case["record"], "utf-8")
    for answer, case in zip(json_lines(dicearena("score", "--json", *files)), games, strict=True):
        assert (answer["game"], answer["over"]) == (game, True)
        assert (answer["scores"], answer["winner"]) == (case["scores"], case["winner"])
        assert answer.get("lines") == case.get("lines")


def test_an_unfinished_game_says_who_is_to_play():
    result = dicearena("score", "-", stdin="game: knucklebones\nplayers: Ada, Ben\n4a")
    assert result.stdout.endswith("Knucklebones: Ada 4, Ben 0. Not finished: Ben to play.\n")


def test_a_bad_file_is_named_and_does_not_stop_the_others(tmp_path):
    bad, good = tmp_path / "bad.txt", tmp_path / "good.txt"
    bad.write_text("game: knucklebones\n4a\n9z")
    good.write_text("game: knucklebones\n4a")
    result = dicearena("score", "--json", bad, good)
    assert f"{bad}: line 3: '9z' is not a move" in refusal(result)
    assert '"scores": [4, 0]' in result.stdout


def test_a_missing_file_is_named(tmp_path):
    assert "lost.txt: cannot be read" in refusal(dicearena("score", tmp_path / "lost.txt"))
