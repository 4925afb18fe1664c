"""What a printable set costs: to generate, and with --slice, to print.

Run: python -m benchmarks.kit [--slice]
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from dicearena.kit import Options, write_set
from dicearena.kit.build import set_model

GAMES = ("knucklebones", "highdice")
SLICER = (
    "prusa-slicer --export-gcode --center 110,110 --nozzle-diameter 0.4 "
    "--layer-height 0.2 --first-layer-height 0.2 --perimeters 2 --top-solid-layers 4 "
    "--bottom-solid-layers 4 --skirts 0 --fill-pattern rectilinear --filament-density 1.24"
)
SOLID = ("die", "puck")
SECONDS = {"d": 86_400, "h": 3_600, "m": 60, "s": 1}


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


def slice_set(game: str, folder: Path) -> None:
    write_set(game, folder)
    gcode = folder / "part.gcode"
    for part in set_model(game, Options()).parts:
        infill = "100%" if part.name in SOLID else "15%"
        file = folder / f"{game}-{part.name}.stl"
        command = [*SLICER.split(), "--fill-density", infill, "-o", str(gcode), str(file)]
        subprocess.run(command, check=True, capture_output=True)
        notes = dict(re.findall(r"^; (.+?) = (.*)$", gcode.read_text("utf-8"), re.MULTILINE))
        grams = part.count * float(notes["total filament used [g]"])
        duration = re.findall(r"(\d+)(\w)", notes["estimated printing time (normal mode)"])
        hours = part.count * sum(int(number) * SECONDS[unit] for number, unit in duration) / 3_600
        print(f"{game}: {part.count} x {part.name}: {grams:.0f} g, {hours:.1f} h")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slice", action="store_true", help="needs prusa-slicer on the PATH")
    slicing = parser.parse_args().slice
    with tempfile.TemporaryDirectory() as folder:
        for game in GAMES:
            if slicing:
                slice_set(game, Path(folder))
            else:
                for die in (16, 25):
                    generate(game, die, Path(folder))


if __name__ == "__main__":
    main()
