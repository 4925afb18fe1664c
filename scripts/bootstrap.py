"""What `run` and `test` share: find uv, or fetch it into the checkout."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"


def find_uv() -> str:
    """The path of uv: the one on PATH, else the checkout's own, fetched on first use."""
    if found := shutil.which("uv") or _in_tools("uv"):
        return found
    print("Fetching uv into .tools (once) ...", file=sys.stderr, flush=True)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"]
    if _succeeds(sys.executable, "-m", "pip", "--version"):
        subprocess.call([sys.executable, *install, "--target", str(TOOLS)], stdout=sys.stderr)
    elif _succeeds(sys.executable, "-m", "venv", str(TOOLS)) and (python := _in_tools("python")):
        subprocess.call([python, *install], stdout=sys.stderr)
    return _in_tools("uv") or sys.exit(
        "Could not fetch uv. Check the network and that this Python has pip or venv "
        "(on Debian: apt install python3-venv), or install uv yourself."
    )


def _in_tools(program: str) -> str | None:
    folders = os.pathsep.join(str(TOOLS / name) for name in ("bin", "Scripts"))
    return shutil.which(program, path=folders)


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def environment_program(name: str) -> str:
    """The path of a program in the checkout's environment."""
    return str(ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin") / name)


def sync(*options: str) -> None:
    """Bring the checkout's environment, and with it the built web app, up to date."""
    environment = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(ROOT / ".venv")}
    environment.pop("VIRTUAL_ENV", None)
    if (ROOT / ".venv").exists():
        options = (*options, "--quiet")
    command = [find_uv(), "sync", "--frozen", "--inexact", "--compile-bytecode", *options]
    if status := subprocess.call(command, cwd=ROOT, env=environment):
        sys.exit(status)
