"""Output that commands share: JSON lines for programs, and a one-line error message."""

import json
import sys
from contextlib import suppress
from typing import Annotated

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object for each input.")]


def print_json(value: object) -> None:
    print(json.dumps(value))


def complain(error: object) -> None:
    with suppress(OSError):  # With nowhere to complain, the exit status still tells.
        print("dicearena:", *str(error).splitlines(), file=sys.stderr)
