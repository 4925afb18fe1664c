"""The reference answers on Knucklebones equities, and how far the engine is from them."""

from dicearena.knucklebones.engine import analyse_rolls
from dicearena.knucklebones.notation import read_position
from dicearena.records import read_record
from tests.support.reference import DATA, cases


def reference_decisions():
    """Each is a state, a die, and the equity after each column."""
    lines = (DATA / "knucklebones-positions.tsv").read_text("utf-8").splitlines()[1:]
    return [
        (read_position(position), int(die), tuple(float(c) if c else None for c in columns))
        for position, die, *columns in (line.split("\t") for line in lines)
    ]


def reference_review_errors(games=None):
    """The error of each player's `luck` and `lost` in each game, summed by their definitions."""
    errors = {"luck": [], "lost": []}
    for case in cases("knucklebones-games")[:games]:
        sums = {"luck": [0, 0], "lost": [0, 0]}
        for move in read_record(case["record"]).moves:
            rolls = analyse_rolls(move.before)
            rolled = rolls[move.die - 1]
            sums["luck"][move.player] += rolled.equity - sum(roll.equity for roll in rolls) / 6
            sums["lost"][move.player] += rolled.lost(move.column)
        for name, pair in sums.items():
            errors[name] += [abs(a - b) for a, b in zip(pair, case[name], strict=True)]
    return errors
