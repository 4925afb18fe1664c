"""Write the figures of the strategy guide to web/src/guide/GAME.json. A seed repeats them.

Example: python -m benchmarks.guide highdice
"""

import argparse
import importlib
import json
from pathlib import Path

from dicearena.records.record import TITLES

GUIDE = Path(__file__).parents[2] / "web" / "src" / "guide"
SEED = 1
_WIDTH = 100


def as_json(value: object, indent: str = "") -> str:
    """JSON with whatever is short on one line, so that a changed figure shows in a diff."""
    flat, inner = json.dumps(value), indent + "  "
    if len(flat) + len(indent) <= _WIDTH:
        return flat
    if isinstance(value, dict):
        items = [f"{json.dumps(str(key))}: {as_json(item, inner)}" for key, item in value.items()]
        brackets = "{}"
    elif isinstance(value, list | tuple) and not all(isinstance(n, int | float) for n in value):
        items, brackets = [as_json(item, inner) for item in value], "[]"
    else:
        return flat
    lines = ",\n".join(inner + item for item in items)
    return f"{brackets[0]}\n{lines}\n{indent}{brackets[1]}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.guide", description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(TITLES), help="default: both")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=GUIDE, help="the folder to write to")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    for game in [options.game] if options.game else TITLES:
        figures = importlib.import_module(f"benchmarks.guide.{game}").figures(options.seed)
        path = options.out / f"{game}.json"
        path.write_text(as_json(figures) + "\n", "utf-8", newline="\n")
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
