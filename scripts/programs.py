"""The programs that the tests need beside Python packages, installed where that is possible."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from bootstrap import environment_program


def ensure_chromium() -> None:
    if shutil.which("chromium") or shutil.which("chromium-browser") or _apt_install("chromium"):
        return
    subprocess.check_call([environment_program("playwright"), "install", "chromium"])


def ensure_postgres() -> None:
    """Put PostgreSQL's server programs on PATH. Debian keeps them out of it."""
    if not (_debian_postgres() or shutil.which("initdb") or _apt_install("postgresql")):
        sys.exit("The tests need PostgreSQL: install it, and put `initdb` and `pg_ctl` on PATH.")
    if folder := _debian_postgres():
        os.environ["PATH"] = f"{folder}{os.pathsep}{os.environ['PATH']}"


def ensure_slicer() -> None:
    if not (shutil.which("prusa-slicer") or _apt_install("prusa-slicer")):
        sys.exit("`--full` slices the printable sets: install `prusa-slicer` and put it on PATH.")


def _debian_postgres() -> Path | None:
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((program.parent for program in found), default=None)


def _apt_install(package: str) -> bool:
    """Install a Debian package if this is root on such a system, and say whether that worked."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return False
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.call(["apt-get", "update", "-qq"], env=environment)
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", package]
    return subprocess.call(install, env=environment) == 0
