"""Each rival against the one below, and what each one's style amounts to. Times are CPU times.

Run: python -m benchmarks.rivals knucklebones|highdice [--scale N] [--seed S] [--only PART...]
"""

import argparse
import time

from benchmarks import rivals_highdice, rivals_knucklebones
from benchmarks.support.rivals import RUNGS

REPORTS = {"knucklebones": rivals_knucklebones.report, "highdice": rivals_highdice.report}
PARTS = [*(upper for upper, _ in RUNGS), "habits", "grades"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=REPORTS)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--only",
        nargs="+",
        choices=PARTS,
        default=PARTS,
        help="rungs, each by its upper rival; for Knucklebones also habits and grades",
    )
    options = parser.parse_args()
    REPORTS[options.game](options.scale, options.seed, options.only)
    print(f"\n{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
