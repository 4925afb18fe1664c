"""High Dice on Rapier's JavaScript build, under Pyodide in Node, beside its Python build.

Run: python -m benchmarks.highdice_builds [--games 200] [--flicks 500] [--timed 100]
"""

import argparse
import statistics
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from benchmarks.highdice_balance import median, ratio, share
from benchmarks.support import physics_work
from tests.support.flicks import drift_after, overlap_at_rest, overlap_in_flight
from tests.support.in_pyodide import in_pyodide

Given = TypeVar("Given")
Result = TypeVar("Result")


def on_both(work: Callable[[Given], Result], given: Given) -> Iterator[tuple[str, Result]]:
    """Both builds work at the same time, so that they meet the same load."""
    with ThreadPoolExecutor() as pool:
        in_node = pool.submit(in_pyodide, work, given, packs=["rapier", "numpy"])
        yield "Python build", work(given)
        yield "JavaScript build", in_node.result()


def compare_costs(count: int) -> None:
    flicks = [(game, event.aim) for game, event in physics_work.shots(count)]
    for build, (flick, trial) in on_both(physics_work.costs, flicks):
        print(f"{build}: {flick:.1f} ms of CPU for a flick, {trial:.1f} ms for a trial")


def compare_shots(count: int) -> None:
    for build, shots in on_both(physics_work.shots, count):
        flying = max(overlap_in_flight(game, event.motion) for game, event in shots)
        resting = max(overlap_at_rest(game.geometry, event) for game, event in shots)
        drift = max(drift_after(game.geometry, event) for game, event in shots)
        seconds = [event.motion.frames / event.motion.fps for _, event in shots]
        sounds = statistics.fmean(len(event.motion.impacts) for _, event in shots)
        print(f"{build}: {count} random flicks, with {sounds:.1f} sounds each")
        print(f"  deepest overlap: {10 * flying:.2f} mm in flight, {10 * resting:.3f} mm at rest")
        print(f"  furthest that a piece at rest then moves: {10 * drift:.2f} mm")
        print(f"  length: median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s")


def compare_games(count: int) -> None:
    for build, (games, memory) in on_both(physics_work.games, count):
        hits, flicks = [sum(game.hits) for game in games], [sum(game.flicks) for game in games]
        breaks = [game.break_flicks for game in games]
        print(f"{build}: {count} games of medium against itself")
        print("  flicks that score:", ratio(hits, flicks))
        print("  tower down within four flicks:", share([taken <= 4 for taken in breaks]))
        print(f"  flicks in the break: mean {statistics.fmean(breaks):.2f}, most {max(breaks)}")
        print("  median flicks:", median([sum(game.flicks) + game.break_flicks for game in games]))
        for played, (python, rapier) in memory.items():
            print(f"  memory after {played} games: Python {python:.0f} MB, Rapier {rapier:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="games to play, or 0")
    parser.add_argument("--flicks", type=int, default=500, help="random flicks to check, or 0")
    parser.add_argument("--timed", type=int, default=100, help="flicks to time, or 0")
    options = parser.parse_args()
    if options.games:
        compare_games(options.games)
    if options.timed:
        compare_costs(options.timed)
    if options.flicks:
        compare_shots(options.flicks)


if __name__ == "__main__":
    main()
