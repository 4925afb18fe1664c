"""Install as a user would: into a clean environment outside the checkout, with no Node."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tests.support.server
from scripts.bootstrap import ROOT, find_uv
from tests.support.command import dicearena, refusal
from tests.support.games import flick_at_a_die

BUILT = shutil.ignore_patterns("node_modules", "static", "__pycache__")
MAIN_JOBS = (
    "api",
    "cli/test_play.py",
    "hosting/test_guard.py",
    "hosting/test_migrations.py",
    "kit/test_command.py",
    "knucklebones/test_training.py",
    "library/test_envs.py",
    "reviews/test_routes.py",
)
"""Tests that between them use every dependency."""
full = pytest.mark.full


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Run a program where no Node and no environment of ours is on PATH."""
    folder = tmp_path_factory.mktemp("path")
    for program in filter(None, map(shutil.which, ("git", "sh", "env", "uname", "dirname", "sed"))):
        (folder / Path(program).name).symlink_to(program)
    clean = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}

    def run(*command, **env):
        result = subprocess.run(
            list(map(str, command)),
            cwd=folder,
            env={**clean, "PATH": str(folder), **env},
            capture_output=True,
            text=True,
            check=False,
        )
        assert result.returncode == 0, result.stdout + result.stderr

    return run


@pytest.fixture
def clone(tmp_path, run):
    """A repository of the sources as they are now, with nothing built."""
    folder = tmp_path / "clone"
    for name in ("src", "web", "scripts"):
        shutil.copytree(ROOT / name, folder / name, ignore=BUILT)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for arguments in (("init",), ("add", "."), (*identity, "commit", "-m", "Sources")):
        run("git", "-C", folder, *arguments)
    yield folder
    shutil.rmtree(tmp_path)


def package(source, clone, run):
    if source == "git":
        return f"git+{clone.as_uri()}"
    run(find_uv(), "build", f"--{source}", "--python", sys.executable, clone)
    return next((clone / "dist").glob("dicearena-*"))


def install(installer, package, folder, run):
    """The installed command."""
    if installer == "pip":
        run(sys.executable, "-m", "venv", folder)
        run(folder / "bin" / "pip", "install", "--no-compile", package)
    else:
        places = {"UV_TOOL_DIR": str(folder), "UV_TOOL_BIN_DIR": str(folder / "bin")}
        run(find_uv(), "tool", "install", "--python", sys.executable, package, **places)
    return folder / "bin" / "dicearena"


def master_has_flicked(table):
    events = (update["event"] for update in table.get("/events").json())
    return any(event["type"] == "flicked" and event["seat"] == 1 for event in events)


@pytest.mark.parametrize(
    ("source", "installer"),
    [
        ("git", "uv"),
        pytest.param("wheel", "pip", marks=full),
        pytest.param("wheel", "uv", marks=full),
        pytest.param("git", "pip", marks=full),
        pytest.param("sdist", "pip", marks=full),
        pytest.param("sdist", "uv", marks=full),
    ],
)
def test_an_installed_copy_serves_the_app_and_plays_master(
    source, installer, clone, run, tmp_path, monkeypatch
):
    command = [str(install(installer, package(source, clone, run), tmp_path / "env", run))]
    shutil.rmtree(clone)
    monkeypatch.chdir(tmp_path)
    for module in (tests.support.server, tests.support.command):
        monkeypatch.setattr(module, "COMMAND", command)

    with tests.support.server.Server(tmp_path / "home") as server:
        script = re.search(r'src="(/assets/[^"]+\.js)"', server.http.get("/").text)[1]
        assert server.http.get(script).status_code == 200
        assert server.table(seats=("human", "bot:master")).play()["over"]
        table = server.table("highdice", ("human", "bot:master"))
        while not master_has_flicked(table):
            assert not table.view()["over"]
            table.play(flick_at_a_die, moves=1)
    assert "Traceback" not in server.errors
    assert "[kit]" in refusal(dicearena("kit", "highdice", "--out", tmp_path / "set"))


@full
def test_the_main_jobs_work_on_the_lowest_versions_that_we_declare(clone, run, tmp_path):
    python, wheel = tmp_path / "env" / "bin" / "python", package("wheel", clone, run)
    add = (find_uv(), "pip", "install", "--python", python)
    lowest = ("--resolution", "lowest-direct", "--only-binary", ":all:", "--all-extras")
    run(find_uv(), "venv", "--python", sys.executable, tmp_path / "env")
    run(*add, *lowest, "--requirements", clone / "pyproject.toml")
    run(*add, wheel, "pytest", "httpx", "hypothesis", "playwright", "pypdfium2")
    tests = (ROOT / "tests" / name for name in MAIN_JOBS)
    run(python, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests, PATH=os.environ["PATH"])
