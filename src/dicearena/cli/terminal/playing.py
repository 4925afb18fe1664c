"""Open the database, run the terminal game, and print how to continue it."""

import asyncio
from collections.abc import Awaitable, Callable

from dicearena.cli.terminal.narration import describe_ending
from dicearena.cli.terminal.sitting import Sitting
from dicearena.hosting.database_host import DatabaseHost
from dicearena.hosting.host import Host
from dicearena.language import t
from dicearena.tables.table import Table


def play(sit_down: Callable[[Host], Awaitable[Sitting]], in_lines: bool) -> Table:
    """The table as the players left it."""

    async def begin(host: Host) -> Sitting:
        await host.__aenter__()
        return await sit_down(host)

    with asyncio.Runner() as runner:
        host = DatabaseHost()
        try:
            sitting = runner.run(begin(host))
            told = in_lines and not sitting.table.over
            if in_lines:
                from dicearena.cli.terminal.lines import play_in_lines

                play_in_lines(runner, sitting)
            else:
                from dicearena.cli.terminal.screen import PlayApp

                runner.run(PlayApp(sitting).run_async())
        finally:
            runner.run(host.__aexit__())
    table = sitting.table
    if not table.over:
        command = f"dicearena play {table.setup.game} --table {table.id}"
        print(t("Saved. To go on: {command}", command=command))
    elif not told:
        print(describe_ending(table))
    return table
