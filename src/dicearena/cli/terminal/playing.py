"""Run the terminal game at a table of this machine or of a server, and say how to continue it."""

import asyncio
import io
import os
import sys
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack

from dicearena.cli.terminal.narration import describe_ending
from dicearena.cli.terminal.sitting import Sitting
from dicearena.client.links import Link
from dicearena.hosting.host import Host
from dicearena.language import t

Opener = Callable[[AsyncExitStack], Awaitable[Sitting]]


def here(sit_down: Callable[[Host], Awaitable[Sitting]]) -> Opener:
    from dicearena.hosting.database_host import DatabaseHost

    async def open_table(stack: AsyncExitStack) -> Sitting:
        return await sit_down(await stack.enter_async_context(DatabaseHost()))

    return open_table


def at(link: Link, name: str | None = None, watch: bool = False) -> Opener:
    from dicearena.cli.terminal.online import OnlineSitting
    from dicearena.hosting.background import Background

    async def open_table(stack: AsyncExitStack) -> Sitting:
        background = Background()
        stack.push_async_callback(background.close)
        return await OnlineSitting.open(link, name, watch, background)

    return open_table


def play(open_table: Opener, plain: bool, keep: Callable[[str], object] | None = None) -> None:
    """`keep` gets the record of the table as the players left it."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    has_screen = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"

    async def begin() -> Sitting:
        return await open_table(stack)

    with asyncio.Runner() as runner:
        stack = AsyncExitStack()
        try:
            sitting, told = runner.run(begin()), False
            try:
                if plain or not has_screen:
                    from dicearena.cli.terminal.lines import play_in_lines

                    told = play_in_lines(runner, sitting)
                else:
                    from dicearena.cli.terminal.screen import PlayApp

                    if fault := runner.run(PlayApp(sitting).run_async()):
                        raise fault
            finally:
                if not sitting.table.over:
                    print(t("Saved. To go on: {command}", command=sitting.way_back()))
            if sitting.table.over and not told:
                print(describe_ending(sitting.table))
            if keep:
                keep(runner.run(sitting.record()))
        finally:
            runner.run(stack.aclose())
