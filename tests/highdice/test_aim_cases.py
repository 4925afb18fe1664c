"""The browser repeats four calculations while a player aims. Both sides check one file of cases.

After a change to one of them in Python, run this file to write the cases again. The browser's
`aim.test.ts` then fails until `aim.ts` follows.
"""

import json
import random
from dataclasses import asdict
from pathlib import Path

from dicearena.highdice.aiming import run_to_edge
from dicearena.highdice.geometry import GEOMETRY, edge_point, nearest_free, tremor_at
from dicearena.sides import SEATS

CASES = Path(__file__).parents[2] / "web/src/highdice/aim.cases.json"


def cases():
    rng = random.Random(1)
    free = [[-1, -0.5], [0, 0.25], [0.75, 0.875]]
    runs = [[rng.randint(-15, 15), rng.randint(-15, 15), turn / 2] for turn in range(-6, 7)]
    runs += [[16, 0, 0], [16, 0, 3], [0, 0, 0]]
    return {
        "geometry": asdict(GEOMETRY),
        "tremor": [[step / 10, tremor_at(GEOMETRY, step / 10)] for step in range(11)],
        "edge": [[seat, at, *edge_point(GEOMETRY, seat, at)] for seat in SEATS for at in (-1, 0.3)],
        "free": free,
        "nearest": [[step / 4, nearest_free(free, step / 4)] for step in range(-4, 5)],
        "run": [[x, z, angle, run_to_edge(GEOMETRY, complex(x, z), angle)] for x, z, angle in runs],
    }


def rounded(value):
    return json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 6))


def test_the_cases_that_the_browser_checks_are_what_python_computes():
    assert json.loads(CASES.read_text(encoding="utf-8")) == rounded(cases())


if __name__ == "__main__":
    CASES.write_text(json.dumps(rounded(cases())), encoding="utf-8")
    print("Written. Now run: npm --prefix web run format")
