"""Mine the puzzles from games between bots, and write them over those in the package.

Example: python -m dicearena.puzzles.mining --seed 1
"""

import argparse
import random
from datetime import date
from pathlib import Path

from dicearena.cores import use_one_blas_thread
from dicearena.errors import DiceArenaError
from dicearena.puzzles.pool import FILE, Pool

_FIRST_DAY = date(2026, 12, 1)


def main(arguments: list[str] | None = None) -> None:
    use_one_blas_thread()

    from dicearena.knucklebones.engine import analyse
    from dicearena.knucklebones.engine.network import Network
    from dicearena.knucklebones.rules import State
    from dicearena.puzzles.mining.choices import find_choices
    from dicearena.puzzles.mining.dealing import deal
    from dicearena.puzzles.mining.positions import candidates, confirm

    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--days", type=int, default=1130)
    parser.add_argument("--games", type=int, default=5500, help="of Knucklebones")
    parser.add_argument("--highdice-games", type=int, default=500)
    parser.add_argument("--per-theme", type=int, default=30, help="at each difficulty")
    parser.add_argument("--estimates", action="store_true", help="do without the solved table")
    parser.add_argument("--out", type=Path, default=FILE)
    options = parser.parse_args(arguments)
    if min(options.days, options.games, options.highdice_games, options.per_theme) < 1:
        parser.error("days, games and puzzles for each theme must be 1 or more")
    if not options.out.parent.is_dir():
        parser.error(f"there is no folder {options.out.parent}")
    if not (options.estimates or analyse(State(), 1).exact):
        parser.error("run `dicearena solve` first")
    network = Network.load()
    try:
        days, by_theme = deal(
            candidates(options.seed, options.games, network),
            lambda candidate: confirm(candidate, network),
            options.days,
            options.per_theme,
            random.Random(f"dealing {options.seed}"),
        )
    except DiceArenaError as error:
        parser.error(str(error))
    # Asked again, since the engine falls back on estimates once it meets damage in the table.
    exact = analyse(State(), 1).exact
    if not (options.estimates or exact):
        parser.error("the solved table is damaged: run `dicearena solve` again")
    choices = find_choices(options.seed, options.highdice_games, (options.per_theme + 1) // 2)
    Pool(_FIRST_DAY, exact, days, by_theme, choices).save(options.out)
    print(f"Wrote {len(days)} days and {len(by_theme) + len(choices)} by theme to {options.out}")


if __name__ == "__main__":
    main()
