"""How long it takes to judge a flick, on a server and under Pyodide in Node.

Run: python -m benchmarks.flick_odds [--games 3] [--every 6]
"""

import argparse
import statistics

from benchmarks.highdice_builds import on_both
from benchmarks.support import flick_work


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--every", type=int, default=6, help="judge one scoring flick in so many")
    arguments = parser.parse_args()
    flicks = []
    for seed in range(arguments.games):
        played = flick_work.flicks_of_game(seed)
        flicks += [flick for flick in played if flick[0].breaking]
        flicks += [flick for flick in played if not flick[0].breaking][:: arguments.every]
    for build, judged in on_both(flick_work.judge, flicks):
        for kind, breaking in ("at the tower", True), ("scoring", False):
            pairs = zip(judged, flicks, strict=True)
            chosen = [each for each, (game, _) in pairs if game.breaking == breaking]
            seconds = [taken for taken, _ in chosen]
            own = statistics.fmean(odds.played.hits / odds.trials for _, odds in chosen)
            best = statistics.fmean(odds.best.hits / odds.trials for _, odds in chosen)
            print(
                f"{build}, {len(chosen)} {kind}: median {statistics.median(seconds):.2f} s, "
                f"worst {max(seconds):.2f} s; played {own:.0%}, best found {best:.0%}"
            )


if __name__ == "__main__":
    main()
