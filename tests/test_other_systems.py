"""What differs on systems that the tests do not run on, as far as it can be staged here."""

import socket
import subprocess
import sys
import tomllib
from contextlib import ExitStack, suppress

import pytest
from packaging.requirements import Requirement

from scripts.bootstrap import ROOT
from tests.support.command import dicearena, refusal
from tests.support.server import Server, ok


def staged(folder, code):
    """An environment in which every Python process first runs `code`."""
    (folder / "sitecustomize.py").write_text(code)
    return {"PYTHONPATH": str(folder), "DICEARENA_HOME": str(folder)}


@pytest.fixture
def bare(tmp_path):
    return staged(tmp_path, "import sys; sys.modules.update(rapier3d=None, numba=None)")


@pytest.mark.parametrize(
    ("platform", "machine", "python", "asked"),
    [
        ("linux", "x86_64", "3.11", {"numba", "rapier3d"}),
        ("linux", "aarch64", "3.11", {"numba", "rapier3d"}),
        ("linux", "armv7l", "3.11", set()),
        ("darwin", "arm64", "3.11", {"numba", "rapier3d"}),
        ("darwin", "x86_64", "3.11", set()),
        ("win32", "AMD64", "3.11", {"numba", "rapier3d"}),
        ("win32", "ARM64", "3.11", set()),
        ("win32", "ARM64", "3.12", {"numba"}),
    ],
)
def test_a_system_is_asked_only_for_what_is_built_for_it(platform, machine, python, asked):
    system = {"sys_platform": platform, "platform_machine": machine, "python_version": python}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = map(Requirement, project["dependencies"])
    names = {need.name for need in needs if not need.marker or need.marker.evaluate(system)}
    assert names & {"numba", "rapier3d"} == asked


def test_without_rapier_and_numba_the_server_plays_knucklebones_and_keeps_score(bare, tmp_path):
    with Server(tmp_path, env=bare) as server:
        table = server.table(seats=("human", "bot:master"))
        assert table.play()["over"]
        ok(table.get("/review"))
        assert len(ok(server.http.get("/api/throws/foam"))["throws"]) == 12
        assert not server.table("highdice", mode="entered").view()["over"]
        refused = server.http.post("/api/tables", json={"game": "highdice", "seats": ["human"] * 2})
        assert "rapier3d, is not installed" in refused.json()["detail"]
    assert server.errors == ""


@pytest.mark.parametrize(
    ("arguments", "missing"),
    [
        (["play", "highdice"], "rapier3d"),
        (["match", "highdice", "easy", "easy", "--games", 2], "rapier3d"),
        (["solve"], "numba"),
    ],
)
def test_a_command_names_the_package_that_it_lacks(bare, arguments, missing):
    assert missing in refusal(dicearena(*arguments, env=bare))


def test_the_knucklebones_environment_needs_neither(bare):
    program = "from dicearena.envs import knucklebones_v0 as k; e = k.env(); e.reset(); e.step(0)"
    subprocess.run([sys.executable, "-c", program], env=bare, check=True)


def test_the_loop_for_windows_serves_and_turns_away_what_it_cannot_watch(tmp_path):
    as_windows = staged(
        tmp_path,
        "from dicearena.server import connections as c\n"
        "chosen = c.loop_and_protocol('win32')\n"
        "c.loop_and_protocol, c.CappedHttp.most_connections = lambda _: chosen, 3\n",
    )
    with Server(tmp_path, env=as_windows) as server, ExitStack() as held:
        address, answered = ("127.0.0.1", server.port), 0
        for _ in range(4):
            client = held.enter_context(socket.create_connection(address, timeout=60))
            with suppress(ConnectionError):
                client.sendall(b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
                answered += client.recv(100).startswith(b"HTTP/1.1 200")
        assert answered == 2  # The third is the connection of `server.http`.
        assert server.table().play(moves=2)["version"] > 2
    assert server.errors == ""
