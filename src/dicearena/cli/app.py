"""Gather the commands, and turn a usage mistake into the one line that other bad input gets."""

import importlib
import io
import os
import pkgutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from dicearena.cli import commands
from dicearena.errors import DiceArenaError


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit status."""
    if sys.stdin is None:  # It was closed, which reads as empty.
        sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # It was closed, so nobody wants what is written there.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show a player's name shows an escape in its place.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _build_app(arguments[0] if arguments else "")(
            arguments or ["serve"], prog_name="dicearena", standalone_mode=False
        )
    except typer.Abort:
        return 130
    except typer.TyperException as error:
        raise DiceArenaError(f"{error.format_message()} (see --help)") from error
    return status if isinstance(status, int) else 0


def _build_app(asked: str = "") -> typer.Typer:
    """With only the command that is asked for, if it is one: importing the rest takes time."""
    app = typer.Typer(
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [asked] if asked in names else names:
        command = importlib.import_module(f"{commands.__name__}.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name, short_help=(command.__doc__ or "").partition("\n")[0])(command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"dicearena {version('dicearena')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Knucklebones and High Dice. With no command, serve them and open the browser.

    Example: dicearena play knucklebones
    """
