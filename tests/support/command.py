"""Run the real `dicearena` command."""

import json
import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "dicearena"]


def dicearena(*arguments, stdin="", env=None, timeout=240):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
        timeout=timeout,
        check=False,
    )


def json_lines(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def refusal(result):
    """The one line of a refused command."""
    assert result.returncode == 2, result.stdout + result.stderr
    (line,) = result.stderr.splitlines()
    return line
