"""Open the database, play one sitting, and say how to go on with it."""

import asyncio
from collections.abc import Awaitable, Callable

from dicearena.cli.terminal.sitting import Sitting
from dicearena.hosting.database_host import DatabaseHost
from dicearena.hosting.host import Host
from dicearena.records.wording import describe_result
from dicearena.tables.showing import record_of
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
        print(f"Saved. To go on: dicearena play {table.setup.game} --table {table.id}")
    elif not told:
        print(describe_result(record_of(table)))
    return table
