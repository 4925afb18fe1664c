"""The balance of High Dice and the ladder of its bots, with 95% intervals.

Run: python -m benchmarks.highdice_balance [--workers N] [--share 0.1] [--without master]
"""

import argparse
import math
import statistics
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from tests.support.balance import Result, play

PAIRINGS = (
    ("medium", "medium", 200),
    ("medium", "blaster", 200),
    ("medium", "keeper", 200),
    ("medium", "gambler", 200),
    ("easy", "random", 200),
    ("medium", "easy", 200),
    ("hard", "medium", 200),
    ("master", "hard", 60),
    ("master", "master", 60),
)
Z = 1.96


def share(values: Sequence[float]) -> str:
    """A mean of results from 0 to 1, with Wilson's interval."""
    mean, pull = statistics.fmean(values), Z**2 / len(values)
    middle = (mean + pull / 2) / (1 + pull)
    half = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return f"{mean:.3f} ({max(0, middle - half):.3f} to {middle + half:.3f})"


def ratio(tops: Sequence[int], bottoms: Sequence[int]) -> str:
    """A ratio of totals. The interval counts games, since the flicks of a game are related."""
    value = sum(tops) / sum(bottoms)
    errors = [top - value * bottom for top, bottom in zip(tops, bottoms, strict=True)]
    half = Z * math.hypot(*errors) / sum(bottoms)
    return f"{value:.3f} ({value - half:.3f} to {value + half:.3f})"


def median(values: Sequence[int]) -> str:
    ranked = sorted(values)
    rank = max(0, math.floor((len(ranked) - Z * math.sqrt(len(ranked))) / 2) - 1)
    return f"{statistics.median(ranked):g} ({ranked[rank]} to {ranked[-1 - rank]})"


def report(names: tuple[str, str], games: list[Result]) -> None:
    cpu = statistics.fmean(game.cpu for game in games)
    print(f"{names[0]} against {names[1]}: {len(games)} games, {cpu:.2f} s of CPU each")
    if names[0] != names[1]:
        print(f"  score of {names[0]}:", share([game.score for game in games]))
    print("  score of the first scoring flick:", share([game.first_scorer for game in games]))
    print("  over within one turn:", share([game.one_turn for game in games]))
    print("  median flicks:", median([sum(game.flicks) + game.break_flicks for game in games]))
    breaks = sorted(Counter(game.break_flicks for game in games).items())
    print("  flicks to fell the tower:", ", ".join(f"{n} in {times}" for n, times in breaks))
    for name in dict.fromkeys(names):
        seats = [seat for seat in (0, 1) if names[seat] == name]
        hits = [sum(game.hits[seat] for seat in seats) for game in games]
        flicks = [sum(game.flicks[seat] for seat in seats) for game in games]
        powers = [power for game in games for seat in seats for power in game.powers[seat]]
        times = [spent for game in games for seat in seats for spent in game.thinking[seat]]
        low, middle, high = statistics.quantiles(powers)
        print(f"  {name}: flicks that score {ratio(hits, flicks)}")
        print(f"    quartiles of power {low:.2f}, {middle:.2f}, {high:.2f}")
        print(f"    aims in {statistics.fmean(times):.3f} s of CPU, at most {max(times):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, help="processes (default: one for each core)")
    parser.add_argument("--share", type=float, default=1, help="play this share of the games")
    parser.add_argument("--without", nargs="+", default=[], help="leave out these bots")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers, get_context("spawn")) as pool:
        for number, (first, second, games) in enumerate(PAIRINGS):
            if first not in options.without and second not in options.without:
                seeds = range(10_000 * number, 10_000 * number + round(games * options.share))
                report((first, second), list(pool.map(partial(play, (first, second)), seeds)))


if __name__ == "__main__":
    main()
