"""How soon the light commands answer, and how fast the plain Knucklebones rules run."""

import random
import statistics
import subprocess
import sys
import time

from dicearena.knucklebones import State

RECORD = b"game: knucklebones\n4a 3b 4a 1a 6c"


def seconds_for(*arguments: str) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "dicearena", *arguments]
    subprocess.run(command, input=RECORD, capture_output=True, check=True)
    return time.perf_counter() - began


def moves_a_second(games: int = 20_000) -> float:
    """Random games through the public calls, the rolling and choosing included."""
    choose, moves, began = random.Random(0).choice, 0, time.process_time()
    for _ in range(games):
        state = State()
        while legal := state.legal:
            state = state.place(choose((1, 2, 3, 4, 5, 6)), choose(legal)).after
            moves += 1
    return moves / (time.process_time() - began)


if __name__ == "__main__":
    for arguments in (["--help"], ["score", "-"]):
        median = statistics.median(seconds_for(*arguments) for _ in range(11))
        print(f"dicearena {' '.join(arguments)}: {median:.2f} s (median of 11)")
    print(f"Knucklebones rules: {moves_a_second():,.0f} moves a second of CPU")
