"""The Knucklebones engine with no table: its errors, its speed, and with --solve, the solver's.

Errors are measured against the reference answers, and against the solved table where there is one.

Run: python -m benchmarks.knucklebones_engine [--solve]
"""

import argparse
import random
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
import psutil

from dicearena.knucklebones import engine
from dicearena.knucklebones.bots import LEVELS, choose
from dicearena.knucklebones.notation import write_position
from dicearena.knucklebones.rules import State
from dicearena.matches import MatchGame, play_match
from tests.support.engine import moves_of, no_table
from tests.support.equities import reference_decisions, reference_review_errors

GAMES_A_PAIRING = 100

Decision = tuple[State, int]


def fresh_decisions() -> list[Decision]:
    """From games between every two levels, which training has never seen."""
    games: list[MatchGame] = []
    for first in LEVELS:
        for second in LEVELS:
            play_match(
                "knucklebones",
                first,
                second,
                games=GAMES_A_PAIRING,
                seed=len(games),
                on_game=games.append,
            )
    return [(move.before, move.die) for game in games for move in moves_of(game)]


def report_errors(
    title: str, decisions: Sequence[Decision], truths: Sequence[Sequence[float | None]]
) -> None:
    with no_table():
        found = [engine.analyse(state, die) for state, die in decisions]
    truth = np.array(truths, float)
    off = abs(np.array([analysis.columns for analysis in found], float) - truth)
    lost = np.nanmax(truth, 1) - truth[np.arange(len(truth)), [analysis.best for analysis in found]]
    print(
        f"{title}, {len(truth)} decisions: gives up {lost.mean():.6f}, at worst {lost.max():.4f}; "
        f"off by {np.nanmean(off):.5f}, at worst {np.nanmax(off):.4f}"
    )


def report_move_times(decisions: Sequence[Decision]) -> None:
    rng, times = random.Random(0), []
    for state, die in decisions:
        began = time.process_time()
        choose("master", state, die, rng)
        times.append(1000 * (time.process_time() - began))
    print(f"A master move: {np.mean(times):.2f} ms of CPU, 99% in {np.percentile(times, 99):.2f}")


def report_command(*arguments: str, stdin: str = "") -> None:
    """Run a command, and print its CPU time with its children's, and its own peak memory."""
    command = [sys.executable, "-m", "dicearena", *arguments]
    me, began, peak = psutil.Process(), time.perf_counter(), 0
    before = sum(me.cpu_times()[2:4])
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        assert process.stdin
        process.stdin.write(stdin.encode())
        process.stdin.close()
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, watched.memory_info().rss)
            time.sleep(0.02)
    if process.returncode:
        sys.exit(process.returncode)
    cpu = sum(me.cpu_times()[2:4]) - before
    wall = time.perf_counter() - began
    print(f"{' '.join(arguments)}: {cpu:.1f} s of CPU, {wall:.1f} s in all, {peak / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solve", action="store_true", help="also solve, in a temporary folder")
    options = parser.parse_args()
    reference = reference_decisions()
    report_errors("Reference", [case[:2] for case in reference], [case[2] for case in reference])
    with no_table():
        for name, errors in reference_review_errors().items():
            print(f"A game's {name}: off by {np.mean(errors):.4f}, at worst {max(errors):.4f}")
        decisions = fresh_decisions()
        report_move_times(decisions[-4000:])
        lines = "".join(f"{write_position(state)} {die}\n" for state, die in decisions[-4000:])
        report_command("analyse", "-", "--json", stdin=lines)
        report_command("match", "knucklebones", "master", "master", "--games", "1500")
        if options.solve:
            with no_table():
                report_command("solve")
    if engine.analyse(State(), 1).exact:
        truths = [engine.analyse(state, die).columns for state, die in decisions]
        report_errors("Solved table", decisions, truths)


if __name__ == "__main__":
    main()
