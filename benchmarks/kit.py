"""What a printable set costs: to generate, and with --slice, to print.

Run: python -m benchmarks.kit [--slice DIE...] [--fit]

--slice compares the estimates with PrusaSlicer, for sets of these sizes of die. With --fit it also
prints the rates that suit them best, for `kit/estimate.py`. Check those on other sizes.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import psutil

from dicearena.kit import Options
from dicearena.kit.build import set_model
from dicearena.kit.estimate import amounts, estimate
from dicearena.kit.meshes import mesh_files
from dicearena.kit.model import Part
from tests.support.slicer import sliced

GAMES = ("knucklebones", "highdice")


def generate(game: str, die: int, folder: Path) -> None:
    command = ["-m", "dicearena", "kit", game, "--out", str(folder), "--die", str(die)]
    start, peak, cpu = time.perf_counter(), 0, 0.0
    with psutil.Popen([sys.executable, *command], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            try:
                peak = max(peak, process.memory_info().rss)
                cpu = sum(process.cpu_times()[:2])
            except psutil.Error:
                break
            time.sleep(0.005)
    if process.returncode:
        sys.exit(process.returncode)
    wall = time.perf_counter() - start
    print(f"{game}, {die} mm: {cpu:.1f} s of CPU, {wall:.1f} s in all, {peak / 1e6:.0f} MB")


def compare(game: str, die: float, folder: Path) -> list[tuple[Part, tuple[float, float]]]:
    """Print each part's estimate beside the slicer's figures. Gives those for one copy."""
    model = set_model(game, Options(die, bed=250))

    def slice_one(part: Part) -> tuple[float, float]:
        file = folder / f"{part.name}.stl"
        file.write_bytes(mesh_files(part, part.name)[file.name])
        return sliced(file, part.infill)

    parts = model.fit_test, *model.parts
    with ThreadPoolExecutor(2) as threads:
        found = list(zip(parts, threads.map(slice_one, parts), strict=True))
    rows = {part.name: (*estimate(part), *(part.count * np.array(real))) for part, real in found}
    rows["the set"] = tuple(np.sum(list(rows.values())[1:], axis=0))
    for name, (grams, hours, real_grams, real_hours) in rows.items():
        print(
            f"{game}, {die:g} mm, {name}: {real_grams:.1f} g, {real_hours:.2f} h;"
            f" estimated {grams / real_grams - 1:+.0%}, {hours / real_hours - 1:+.0%}"
        )
    return found


def fit(sets: list[list[tuple[Part, tuple[float, float]]]]) -> None:
    """By least squares of the relative errors of each part, and three times those of each set."""
    shapes, reals, weights = [], [], []
    for found in sets:
        shape = np.array([amounts(part) for part, _ in found])
        real = np.array([real for _, real in found])
        counts = np.array([0, *(part.count for part, _ in found[1:])])  # Without the fit test.
        shapes += [*shape, counts @ shape]
        reals += [*real, counts @ real]
        weights += [1] * len(found) + [3]
    for name, real in zip(("GRAMS", "HOURS"), np.array(reals).T, strict=True):
        rates = np.linalg.lstsq(np.array(shapes) * (weights / real)[:, None], weights)[0]
        print(name, "=", tuple(float(f"{rate:.3g}") for rate in rates))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slice", type=float, nargs="+", help="needs prusa-slicer on the PATH")
    parser.add_argument("--fit", action="store_true")
    options, found = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as folder:
        for game in GAMES:
            for die in options.slice or (16, 25):
                if options.slice:
                    found.append(compare(game, die, Path(folder)))
                else:
                    generate(game, die, Path(folder))
    if options.fit:
        fit(found)


if __name__ == "__main__":
    main()
