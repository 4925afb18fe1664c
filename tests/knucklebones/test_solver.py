"""The last layers of the table, solved for real and checked against the plain rules."""

import json
import os
import random
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

import numpy as np
import psutil
import pytest

from dicearena.errors import DiceArenaError
from dicearena.knucklebones import engine
from dicearena.knucklebones.engine import blocks, layers, pairs, solver
from dicearena.knucklebones.engine.tablebase import Tablebase, table_folder
from dicearena.knucklebones.notation import read_position, write_position
from dicearena.knucklebones.rules import FACES
from tests.support.command import COMMAND, dicearena, refusal
from tests.support.equities import reference_decisions

SOLVED = (18, 17, 16, 15)
LATE = "12/34/456:345/126/12"
"""A position of layer 15."""
SOLVE_LAYER_15 = """
import pathlib, sys
from dicearena.knucklebones.engine.solver import solve_layer
solve_layer(pathlib.Path(sys.argv[1]), 15, 8, lambda done: None)
"""


def ignore(_):
    pass


@pytest.fixture(scope="module")
def solved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("table")
    for layer in SOLVED:
        solver.solve_layer(folder, layer, 2, ignore)
    return folder


@pytest.fixture
def partial(solved, tmp_path, monkeypatch):
    """The user's table, with its last layers solved."""
    monkeypatch.setenv("DICEARENA_HOME", str(tmp_path))
    return shutil.copytree(solved, table_folder())


@pytest.fixture
def whole(partial, monkeypatch):
    """A table that is whole for a game whose only layers are those solved."""
    monkeypatch.setattr("dicearena.knucklebones.engine.tablebase.LAYERS", SOLVED)
    monkeypatch.setattr(solver, "LAYERS", range(SOLVED[-1], SOLVED[0] + 1))
    return partial


def stored(table, state):
    """The table's equity of the player on turn."""
    return 1 - table.after_move(pairs.MIRRORED[pairs.encode(state)][None])[0]


def flip_a_bit(path, at):
    data = bytearray(path.read_bytes())
    data[at] ^= 1
    path.write_bytes(data)


def test_the_table_has_a_place_for_every_position():
    assert len(pairs.PAIRS) == 3067
    assert sum(map(len, blocks.BLOCKS)) == 45_760
    for layer in (0, 1, 2, 3, 17, 18):
        positions = [
            np.stack(np.meshgrid(*map(np.flatnonzero, groups[:, None] == blocks.GROUP_OF)), -1)
            for groups in blocks.BLOCKS[layer]
        ]
        positions = np.unique(
            np.sort(np.concatenate([p.reshape(-1, 3) for p in positions])), axis=0
        )
        found, entries = blocks.locate(positions)
        assert set(found) == {layer}
        assert len(set(entries)) == len(positions)
        assert entries.max() < blocks.ENTRIES[layer]


@pytest.mark.parametrize("layer", SOLVED)
def test_every_equity_follows_from_the_next_by_the_plain_rules(solved, layer, full):
    table, rng = Tablebase(solved), random.Random(layer)
    for _ in range(20_000 if full else 300):
        groups = rng.choice(blocks.BLOCKS[layer])
        position = [blocks.GROUP_START[g] + rng.randrange(blocks.GROUP_SIZE[g]) for g in groups]
        state = pairs.decode(rng.sample(position, 3))
        if state.over:
            expected = {0: 1, None: 0.5, 1: 0}[state.winner]
            assert stored(table, state) == expected, write_position(state)
        else:
            expected = sum(
                max(1 - stored(table, state.place(die, column).after) for column in state.legal)
                for die in FACES
            )
            assert stored(table, state) == pytest.approx(expected / 6, abs=2e-5)


def test_the_number_of_threads_does_not_change_the_table(partial, solved):
    solver.solve_layer(partial, 16, 1, ignore)
    again, before = (layers.layer_path(folder, 16).read_bytes() for folder in (partial, solved))
    assert again == before


def test_the_engine_uses_a_whole_table(whole, solved):
    state = read_position(LATE)
    assert engine.analyse(state, 1).exact
    assert engine.equity(state) == pytest.approx(stored(Tablebase(solved), state), abs=2e-5)


def test_a_partial_table_is_named_once_and_not_used(partial, caplog):
    assert not any(engine.analyse(read_position(LATE), die).exact for die in FACES)
    (warning,) = caplog.messages
    assert f"{partial} has 4 of its 19 layers" in warning


def test_a_running_engine_notices_that_the_table_has_become_whole(whole):
    layers.layer_path(whole, 15).unlink()
    os.utime(whole, (0, 0))
    assert not engine.analyse(read_position(LATE), 1).exact
    solver.solve_layer(whole, 15, 2, ignore)
    assert engine.analyse(read_position(LATE), 1).exact


def damage_the_entry(path):
    after = pairs.encode(read_position(LATE).place(3, 0).after)
    (layer,), (entry,) = blocks.locate(pairs.MIRRORED[after][None])
    assert layer == 15
    flip_a_bit(path, 4096 + 2 * entry)


DAMAGE = {
    "fails its checksum": damage_the_entry,
    "has the wrong length": lambda path: os.truncate(path, 100_000),
    "has a damaged header": lambda path: path.write_bytes(b""),
    "has format 0, not 1": lambda path: flip_a_bit(path, 12),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_layer_is_named_and_set_aside(whole, caplog, cause):
    path = layers.layer_path(whole, 15)
    DAMAGE[cause](path)
    assert not any(engine.analyse(read_position(LATE), 3).exact for _ in range(2))
    (warning,) = caplog.messages
    assert f"{path} {cause}" in warning
    assert not path.exists()
    assert path.with_suffix(".damaged").exists()


def test_solving_again_mends_only_the_damaged_layer(whole, solved):
    path = layers.layer_path(whole, 16)
    flip_a_bit(path, -1)
    warnings = []
    assert solver.missing_layers(whole, warnings.append, ignore) == [16]
    assert str(path) in warnings[0]
    solver.solve_layer(whole, 16, 2, ignore)
    assert path.read_bytes() == layers.layer_path(solved, 16).read_bytes()
    assert len(list(whole.iterdir())) == len(SOLVED)


def test_the_format_of_a_layer_is_stable(solved):
    data = layers.layer_path(solved, 18).read_bytes()
    assert data[:16] == b"DICEARENA-KB\x01\x00\x12\x00"
    assert len(data) == 4096 + 2 * (8192 + 4)
    texts = ("././.:././.", "414/./66:5/33/.", LATE, "123/456/12:66/33/55")
    places = blocks.locate(np.array([pairs.encode(read_position(text)) for text in texts]))
    assert np.column_stack(places).tolist() == [
        [0, 0],
        [5, 1854307],
        [15, 10673659],
        [11, 323499325],
    ]


@pytest.mark.parametrize(
    ("needs", "word"), [(solver.Needs(10**18, 0), "disk"), (solver.Needs(0, 10**18), "memory")]
)
def test_a_solve_that_cannot_finish_is_refused(tmp_path, needs, word):
    with pytest.raises(DiceArenaError, match=f"needs 1000000000.0 GB of {word}"):
        solver.check_room(tmp_path, needs)


def peak_memory(process):
    """The most resident memory that a process is seen to hold until it ends."""
    peak, watched = 0, psutil.Process(process.pid)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, watched.memory_info().rss)
        time.sleep(0.01)
    assert process.returncode == 0
    return peak


def disk_used(folder):
    return sum(path.stat().st_size for path in folder.iterdir())


def test_solving_takes_no_more_disk_and_memory_than_predicted(partial):
    layers.layer_path(partial, 15).unlink()
    before, needs = disk_used(partial), solver.needs([15], threads=8)
    peak = peak_memory(subprocess.Popen([sys.executable, "-c", SOLVE_LAYER_15, partial]))
    assert disk_used(partial) - before == needs.disk
    assert layers.layer_bytes(16) < peak <= needs.memory


def test_the_prediction_for_a_whole_solve_is_within_the_limits():
    needs = solver.needs(blocks.LAYERS, threads=8)
    assert needs.disk < 11e9
    assert needs.memory < 6e9


def start_solving(folder):
    """The real command, once it is part of the way through layer 14."""
    process = subprocess.Popen(
        [*COMMAND, "solve", "--threads=1"], stderr=subprocess.PIPE, text=True
    )
    line = process.stderr.readline()
    part = layers.layer_path(folder, 14).with_suffix(".part")
    while process.poll() is None and not (part.exists() and part.stat().st_size):
        time.sleep(0.01)
    return process, line


def test_a_killed_solve_resumes_and_a_second_one_is_refused(partial):
    with solver.claimed(partial):
        assert "another `dicearena solve` is at work" in refusal(dicearena("solve"))
    for stop in (subprocess.Popen.kill, lambda process: process.send_signal(signal.SIGINT)):
        process, line = start_solving(partial)
        with process:
            stop(process)
            farewell = process.stderr.read()
        assert line.startswith("15 of 19 layers to solve. This needs 10.2 GB of disk"), line
    assert process.returncode == 130
    assert "again to resume" in farewell
    assert {path.name for path in partial.iterdir()} == {f"layer-{n}.bin" for n in SOLVED}


@pytest.mark.full
def test_the_whole_solve_gives_the_reference_answers(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEARENA_HOME", str(tmp_path))
    try:
        command, needs = (
            [*COMMAND, "solve", "--json", "--threads=8"],
            solver.needs(blocks.LAYERS, 8),
        )
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            assert peak_memory(process) <= needs.memory
            answer = json.load(process.stdout)
        assert disk_used(table_folder()) == needs.disk
        assert answer["equity"] == pytest.approx(0.50903, abs=1e-5)
        for state, die, columns in reference_decisions():
            analysis = engine.analyse(state, die)
            assert analysis.exact
            assert analysis.columns == pytest.approx(columns, abs=1e-4)
    finally:
        shutil.rmtree(table_folder(), ignore_errors=True)
