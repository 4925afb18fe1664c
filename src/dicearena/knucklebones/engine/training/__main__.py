"""Train the network from the solved table, and write it over the one in the package.

Example: python -m dicearena.knucklebones.engine.training --seed 1
"""

import argparse
from pathlib import Path
from statistics import fmean

from dicearena.cores import use_one_blas_thread
from dicearena.errors import DiceArenaError

_STEPS_PER_LINE = 200


def main() -> None:
    use_one_blas_thread()

    from dicearena.knucklebones.engine.network import WEIGHTS
    from dicearena.knucklebones.engine.tablebase import table_folder
    from dicearena.knucklebones.engine.training.samples import WholeTable
    from dicearena.knucklebones.engine.training.schedule import Training

    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=1_600_000, help="to draw positions from")
    parser.add_argument("--steps", type=int, default=12_000)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    if options.seed < 0 or min(options.games, options.steps) < 1:
        parser.error("the seed must be 0 or more, and games and steps 1 or more")
    if not options.out.parent.is_dir():
        parser.error(f"there is no folder {options.out.parent}")
    try:
        table = WholeTable(table_folder())
    except (DiceArenaError, OSError) as error:
        parser.error(f"run `dicearena solve` first: {error}")
    training = Training(table, options.games, options.seed)
    for start in range(0, options.steps, _STEPS_PER_LINE):
        numbers = range(start, min(start + _STEPS_PER_LINE, options.steps))
        error_now = fmean(training.step(number, options.steps) for number in numbers) ** 0.5
        print(f"step {numbers.stop} of {options.steps}: RMS error {error_now:.5f}", flush=True)
    training.learner.network.save(options.out)
    print(f"Wrote {options.out}")


if __name__ == "__main__":
    main()
