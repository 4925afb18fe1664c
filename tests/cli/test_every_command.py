"""What all commands have in common."""

import os
import pkgutil
import subprocess
import sys
from importlib.metadata import version

import pytest

from dicearena.cli import commands
from dicearena.cli.app import run
from tests.support.command import COMMAND, dicearena, refusal

NAMES = [module.name for module in pkgutil.iter_modules(commands.__path__)]
HEAVY = {"numpy", "numba", "rapier3d", "fastapi", "sqlalchemy", "textual", "pydantic"}


def modules_after(code):
    listing = f"{code}\nimport sys\nprint(*sys.modules, file=sys.stderr)"
    result = subprocess.run([sys.executable, "-c", listing], capture_output=True, check=True)
    return set(result.stderr.decode().split())


def test_the_commands_are_those_of_the_manual():
    documented = """admin analyse connect daily games kit match odds play review score serve site
    solve verify"""
    assert documented.split() == NAMES


@pytest.mark.parametrize("name", NAMES)
def test_help_has_an_example(name, capsys):
    assert run([name, "--help"]) == 0
    assert f"dicearena {name} " in capsys.readouterr().out.partition("Example")[2]


def test_version():
    assert dicearena("--version").stdout == f"dicearena {version('dicearena')}\n"


def test_the_shell_completes_a_command():
    asked = {"_DICEARENA_COMPLETE": "complete_bash", "COMP_WORDS": "dicearena s", "COMP_CWORD": "1"}
    assert dicearena(env=asked).stdout.split() == ["score", "serve", "site", "solve"]


@pytest.mark.parametrize("arguments", [["scroe"], ["score"], ["score", "--jsno", "-"]])
def test_a_usage_mistake_gets_one_line(arguments):
    assert "--help" in refusal(dicearena(*arguments))


@pytest.mark.parametrize("arguments", [["--help"], ["score", "-"], ["play", "knucklebones"]])
def test_a_closed_pipe_ends_a_command_quietly(arguments):
    read_end, write_end = os.pipe()
    os.close(read_end)
    result = subprocess.run(
        [*COMMAND, *arguments],
        input=b"game: knucklebones",
        stdout=write_end,
        stderr=subprocess.PIPE,
        check=False,
    )
    os.close(write_end)
    assert result.stderr == b""


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["score", "-"], 2), (["analyse", "-"], 0), (["play", "knucklebones"], 0)],
)
def test_a_closed_standard_input_reads_as_empty(arguments, status):
    program = "import sys; sys.stdin = None; from dicearena.cli import main; main()"
    command = [sys.executable, "-c", program, *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, "Traceback" in result.stderr) == (status, False)


def test_a_name_that_the_console_cannot_show_is_escaped():
    record = "game: knucklebones\nplayers: Zoë 🎲, Ben"
    result = dicearena("score", "-", stdin=record, env={"PYTHONIOENCODING": "ascii"})
    assert r"Zo\xeb \U0001f3b2 0" in result.stdout


def test_help_and_score_load_nothing_heavy(tmp_path):
    (file := tmp_path / "game.txt").write_text("game: knucklebones\n4a")
    for arguments in (["--help"], ["score", str(file)]):
        assert not HEAVY & modules_after(f"from dicearena.cli.app import run; run({arguments})")


def test_the_server_starts_without_the_engines_and_its_jobs_without_the_server():
    start = "from dicearena.server.app import Settings, create_app; create_app(Settings())"
    assert not {"numpy", "numba", "rapier3d"} & modules_after(start)
    assert not {"fastapi", "sqlalchemy"} & modules_after("import dicearena.hosting.jobs")


def test_the_rules_load_neither_server_nor_compiler_nor_physics():
    loaded = modules_after("from dicearena import highdice, knucklebones, read_record")
    assert not (HEAVY | {"dicearena.server", "dicearena.physics"}) & loaded
