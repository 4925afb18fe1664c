"""PrusaSlicer, with the settings that a set's guide gives."""

import re
import shutil
import subprocess
from pathlib import Path

SETTINGS = (
    "--nozzle-diameter 0.4 --layer-height 0.2 --first-layer-height 0.2 --perimeters 2 "
    "--top-solid-layers 4 --bottom-solid-layers 4 --skirts 0 --fill-pattern rectilinear "
    "--filament-density 1.24"
)
_SECONDS = {"d": 86_400, "h": 3_600, "m": 60, "s": 1}


def slicer(*arguments: object) -> str:
    program = shutil.which("prusa-slicer")
    assert program, "install prusa-slicer"
    done = subprocess.run(
        [program, *map(str, arguments)], capture_output=True, text=True, check=True
    )
    assert "warning" not in (done.stdout + done.stderr).lower(), done.stdout + done.stderr
    return done.stdout


def sliced(file: Path, infill: float = 0.15, *more: str) -> tuple[float, float]:
    """Its grams and hours."""
    gcode = file.with_suffix(".gcode")
    place = more or ("--center", "110,110")
    slicer(
        "--export-gcode",
        *SETTINGS.split(),
        "--fill-density",
        f"{infill:.0%}",
        *place,
        "-o",
        gcode,
        file,
    )
    notes = dict(re.findall(r"^; (.+?) = (.*)$", gcode.read_text("utf-8"), re.MULTILINE))
    gcode.unlink()
    duration = re.findall(r"(\d+)(\w)", notes["estimated printing time (normal mode)"])
    hours = sum(int(number) * _SECONDS[unit] for number, unit in duration) / 3_600
    return float(notes["total filament used [g]"]), hours
