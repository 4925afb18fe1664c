import numpy as np
import pytest

from dicearena.knucklebones.engine import pairs
from dicearena.knucklebones.notation import read_position
from dicearena.puzzles.mining import difficulty, traits
from dicearena.puzzles.mining.__main__ import main
from dicearena.puzzles.pool import load

SMALL = ["--days", "3", "--games", "40", "--highdice-games", "4", "--per-theme", "1"]


def test_a_seed_gives_one_pool(tmp_path):
    def mine(seed):
        main([*SMALL, "--estimates", "--seed", seed, "--out", str(tmp_path / "pool.json")])
        return load(tmp_path / "pool.json")

    pool = mine("1")
    assert (len(pool.days), pool.exact) == (3, False)
    assert pool == mine("1") != mine("2")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([], "dicearena solve"), (["--estimates", "--games", "2", "--days", "99"], "of 99 days")],
)
def test_a_pool_that_cannot_keep_its_promises_is_not_written(arguments, cause, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([*SMALL, *arguments, "--out", str(tmp_path / "pool.json")])
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("position", "die", "order", "themes"),
    [
        ("5/./.:./55/.", 5, (1, 0, 2), ("destroy-or-build",)),
        ("5/./.:./55/.", 5, (0, 1, 2), ("destroy-or-build",)),
        ("5/./.:./55/.", 5, (2, 1, 0), ()),
        ("66/./123:././.", 1, (1, 0), ("blocking",)),
        ("././.:666/234/12", 6, (0, 1, 2), ("ending",)),
        ("././.:666/234/12", 5, (0, 1, 2), ()),
    ],
)
def test_themes(position, die, order, themes):
    state = read_position(position)
    assert traits.themes([state.place(die, column) for column in order]) == themes


def test_an_answer_is_hard_when_another_looks_far_better():
    after, _ = pairs.place(pairs.encode(read_position("././.:666/./.")), np.array(6))
    assert [difficulty.of_columns(after, best) for best in (0, 1)] == [1, 5]
    assert difficulty.of_looks([[4, 4]], 0) == 3
