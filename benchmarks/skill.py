"""How well the skill page measures Knucklebones bots, and the rivals' figures for that page.

Run: python -m benchmarks.skill [--games N]
     python -m benchmarks.skill --rivals    # after a rival's play has changed
"""

import argparse
import json
from statistics import fmean

from dicearena.rivals import RIVALS
from tests.support.skill import LEVELS, RIVAL_LOSSES, covered, in_order, loss, play, trials

SEED = 1


def measure(games: int) -> None:
    played = {level: play(level, games, SEED) for level in LEVELS}
    for size in (1, 3, 10, 20):
        tried = trials(played, size)
        print(f"{games // size} runs of {size}: in the right order {in_order(tried):.1%}")
        for bot, (found, level) in tried.items():
            margin = fmean(each["high"] - each["low"] for each in found) / 2
            moved = fmean(each.get("trend", "steady") != "steady" for each in found)
            print(
                f"  {bot}: loss {loss(played[bot]):.4f}, level {level:.0f} ± {margin:.0f}, "
                f"covered {covered(found, level):.1%}, false trend {moved:.1%}"
            )


def write_rivals(games: int) -> None:
    losses = {rival: round(loss(play(rival, games, SEED)), 4) for rival in RIVALS}
    RIVAL_LOSSES.write_text(json.dumps(losses, indent=2) + "\n")
    print(losses)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="for each bot: 2,000, or 300 with --rivals")
    parser.add_argument("--rivals", action="store_true")
    options = parser.parse_args()
    if options.rivals:
        write_rivals(options.games or 300)
    else:
        measure(options.games or 2000)


if __name__ == "__main__":
    main()
