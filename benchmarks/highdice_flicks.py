"""Random High Dice flicks: how far pieces overlap, what a flick costs, and how faces fall.

Run: python -m benchmarks.highdice_flicks [--flicks 10000]
"""

import argparse
import statistics
import time
from collections import Counter
from itertools import islice

from dicearena.highdice import simulation
from dicearena.highdice.events import Aim
from dicearena.highdice.game import Game
from dicearena.highdice.geometry import face_up
from dicearena.highdice.rules import Face
from tests.support.flicks import json_size, overlap_at_rest, overlap_in_flight, random_flicks


def _spread(values: list[float], unit: str) -> str:
    cuts = statistics.quantiles(values, n=100, method="inclusive")
    return f"median {cuts[49]:.3g}, 99th percentile {cuts[98]:.3g}, most {max(values):.3g} {unit}"


def _cpu_ms(game: Game, aim: Aim, recorded: bool) -> float:
    start = time.process_time()
    simulation.flick(game, aim, 0, recorded=recorded)
    return 1000 * (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flicks", type=int, default=10_000)
    flying, resting, seconds, sizes, bare, recorded = ([] for _ in range(6))
    faces: Counter[Face] = Counter()
    unturned = 0
    for number, (game, event) in enumerate(islice(random_flicks(), parser.parse_args().flicks)):
        flying.append(10 * overlap_in_flight(game, event.motion))
        resting.append(10 * overlap_at_rest(game.geometry, event))
        seconds.append(event.motion.frames / event.motion.fps)
        sizes.append(json_size(event) / 1000)
        if number % 10 == 0:
            bare.append(_cpu_ms(game, event.aim, False))
            recorded.append(_cpu_ms(game, event.aim, True))
        if not game.breaking:
            before = {piece.id: face_up(piece.pose) for piece in game.pieces}
            faces.update(die.face for die in event.fallen)
            unturned += sum(die.face == before[die.id] for die in event.fallen)
    print("overlap in flight:", _spread(flying, "mm"))
    print("overlap at rest:", _spread(resting, "mm"))
    print("length:", _spread(seconds, "s"))
    print("event as JSON:", _spread(sizes, "kB"))
    print("bare simulation:", _spread(bare, "ms of CPU"))
    print("with frames and sounds:", _spread(recorded, "ms of CPU"))
    total = faces.total()
    chi_square = sum((faces[face] - total / 6) ** 2 / (total / 6) for face in Face)
    print(f"{total} dice off:", ", ".join(f"{face} {faces[face] / total:.1%}" for face in Face))
    print(f"chi-square {chi_square:.1f}; fair dice stay under 11.1 in 95% of runs")
    print(f"showing the face that was up before the flick: {unturned / total:.1%}")


if __name__ == "__main__":
    main()
