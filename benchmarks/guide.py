"""Write the figures of the strategy guide to web/src/guide/GAME.json. A seed repeats them.

Example: python -m benchmarks.guide highdice
"""

import argparse
import importlib
from pathlib import Path

from dicearena.records.record import TITLES
from tests.support.guide.files import GUIDE, as_json

SEED = 1


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.guide", description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(TITLES), help="default: both")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=GUIDE, help="the folder to write to")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    for game in [options.game] if options.game else TITLES:
        figures = importlib.import_module(f"tests.support.guide.{game}").figures(options.seed)
        path = options.out / f"{game}.json"
        path.write_text(as_json(figures) + "\n", "utf-8", newline="\n")
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
