import sys
import time
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from dicearena.cli.output import JsonFlag, complain, print_json
from dicearena.cli.progress import progress_bar
from dicearena.cores import core_count
from dicearena.errors import NotInstalledError
from dicearena.home import writable_data_folder


def command(
    threads: Annotated[
        int | None,
        typer.Option(min=1, max=256, metavar="N", help="Cores to use; all by default."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Solve Knucklebones, so that every chance shown is exact.

    The table takes 10.2 GB of disk and a few minutes to build; playing does not need it. Run the
    command again to resume after a stop, or to check and mend a finished table.

    Example: dicearena solve --threads 2
    """
    from dicearena.knucklebones.engine import solver
    from dicearena.knucklebones.engine.blocks import ENTRIES
    from dicearena.knucklebones.engine.pairs import encode
    from dicearena.knucklebones.engine.tablebase import Tablebase, table_folder
    from dicearena.knucklebones.rules import State

    writable_data_folder()
    folder = table_folder()
    with solver.claimed(folder):
        with progress_bar("Checking", sum(ENTRIES)) as advance:
            missing = solver.missing_layers(folder, complain, advance)
        if missing:
            try:
                _solve(folder, missing, threads or core_count())
            except KeyboardInterrupt:
                _tell("Stopped. Finished layers are kept: run `dicearena solve` again to resume.")
                raise
        equity = 1 - float(Tablebase(folder).after_move(encode(State())[None])[0])
    if as_json:
        print_json({"equity": round(equity, 6), "folder": str(folder)})
    else:
        print(f"Knucklebones is solved. The first player's chance to win is {equity:.3%}.")
        print(f"The table is in {folder}. Delete that folder to get the space back.")


def _solve(folder: Path, layers: list[int], threads: int) -> None:
    from dicearena.knucklebones.engine import solver
    from dicearena.knucklebones.engine.blocks import ENTRIES, LAYERS

    if not find_spec("numba"):
        raise NotInstalledError(
            "solving needs numba, which is not installed: it has no current build for Intel Macs. "
            f"Playing needs no table, and one solved elsewhere can be copied to {folder}"
        )
    needed = solver.needs(layers, threads)
    solver.check_room(folder, needed)
    _tell(
        f"{len(layers)} of {len(LAYERS)} layers to solve. This needs "
        f"{solver.gigabytes(needed.disk)} of disk in {folder} and "
        f"{solver.gigabytes(needed.memory)} of memory."
    )
    total, done, began = sum(ENTRIES[layer] for layer in layers), 0, time.monotonic()
    with progress_bar("Solving", total) as advance:
        for layer in layers:
            solver.solve_layer(folder, layer, threads, advance)
            done += ENTRIES[layer]
            if not sys.stderr.isatty():  # A log gets lines in place of the bar.
                left = (time.monotonic() - began) * (total - done) / done
                estimate = f", about {left:.0f} s left" if 0.05 < done / total < 1 else ""
                _tell(f"Layer {layer} solved: {done / total:.0%} done{estimate}.")


def _tell(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
