"""The programs that the tests need beside Python packages, installed where that is possible."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from bootstrap import TOOLS, environment_program


def ensure_chromium() -> None:
    if shutil.which("chromium") or shutil.which("chromium-browser") or _apt_install("chromium"):
        return
    subprocess.check_call([environment_program("playwright"), "install", "chromium"])


def try_other_browsers() -> None:
    """Install Firefox and WebKit with their drivers if this is root. The tests name what lacks."""
    if not _is_root():
        return
    programs = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
    if not shutil.which("firefox"):
        programs["firefox-esr"] = "firefox-esr"
    if missing := [package for program, package in programs.items() if not shutil.which(program)]:
        _apt_install(*missing)
    _from_conda_forge("geckodriver")


def ensure_postgres() -> None:
    """Put PostgreSQL's server programs on PATH. Debian keeps them out of it."""
    if not (_debian_postgres() or shutil.which("initdb") or _apt_install("postgresql")):
        sys.exit("The tests need PostgreSQL: install it, and put `initdb` and `pg_ctl` on PATH.")
    if folder := _debian_postgres():
        os.environ["PATH"] = f"{folder}{os.pathsep}{os.environ['PATH']}"


def ensure_systemd() -> None:
    """Only its checker of units is run, and only on Linux."""
    if sys.platform == "linux" and not (shutil.which("systemd-analyze") or _apt_install("systemd")):
        sys.exit("The tests check the systemd unit: put `systemd-analyze` on PATH.")


def ensure_slicer() -> None:
    if not (shutil.which("prusa-slicer") or _apt_install("prusa-slicer")):
        sys.exit("`--full` slices the printable sets: install `prusa-slicer` and put it on PATH.")


def ensure_pgbouncer() -> None:
    found = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not (found or _apt_install("pgbouncer")):
        sys.exit("`--full` plays behind PgBouncer: install it, and put `pgbouncer` on PATH.")


def ensure_actionlint() -> None:
    if not _from_conda_forge("actionlint"):
        sys.exit("`--full` checks the Pages workflow: install `actionlint` and put it on PATH.")


def _from_conda_forge(program: str) -> bool:
    """Fetch a program that Debian lacks into the checkout, and say whether it is at hand."""
    folder = TOOLS / program
    if shutil.which(program) or shutil.which(program, path=folder / "bin"):
        return True
    if not (micromamba := shutil.which("micromamba")):
        return False
    create = ["create", "--quiet", "--yes", "--prefix", str(folder)]
    return subprocess.call([micromamba, *create, "--channel", "conda-forge", program]) == 0


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _debian_postgres() -> Path | None:
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((program.parent for program in found), default=None)


def _apt_install(*packages: str) -> bool:
    """Install Debian packages if this is root on such a system, and say whether that worked."""
    if not (_is_root() and shutil.which("apt-get")):
        return False
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.call(["apt-get", "update", "-qq"], env=environment)
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    return subprocess.call(install, env=environment) == 0
