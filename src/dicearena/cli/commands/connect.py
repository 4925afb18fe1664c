import sys
from typing import Annotated

import typer

from dicearena.cli.bot_help import BOT_HELP
from dicearena.errors import DiceArenaError
from dicearena.records.record import read_game_name


def command(
    url: Annotated[str, typer.Argument(metavar="URL", help="A server, or a tournament's link.")],
    game: Annotated[str, typer.Argument(metavar="GAME", help="knucklebones or highdice.")],
    bot: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    name: Annotated[
        str | None, typer.Option(help="Its profile's name; by default the function's.")
    ] = None,
    key: Annotated[
        str | None,
        typer.Option(envvar="DICEARENA_KEY", help="The key of a program's profile that exists."),
    ] = None,
    code: Annotated[str | None, typer.Option(help="The server's code for members.")] = None,
    seek: Annotated[
        bool, typer.Option("--seek", help="Also post a challenge in the lobby.")
    ] = False,
) -> None:
    """Let a bot play on a server: it takes challenges and enters tournaments.

    Example: dicearena connect https://dice.example.org knucklebones mine.py:choose --name Mine
    """
    import asyncio

    from dicearena.client.connection import Connection
    from dicearena.client.links import read_link
    from dicearena.client.program import Program, key_of, profile_of
    from dicearena.matches.bot_files import read_bot
    from dicearena.matches.playing import check_match

    link, kind = read_link(url), read_game_name(game)
    player = read_bot(kind, bot)
    check_match(kind, player, player, games=1)
    connection, out = Connection(link.origin), sys.stdout

    def say(line: str) -> None:
        print(line, file=out, flush=True)

    async def run() -> None:
        usual = player if isinstance(player, str) else player.function
        secret = key or await key_of(connection, name or usual, code)
        profile = await profile_of(connection, secret)
        if not (profile and profile["program"]):
            raise DiceArenaError("that key opens no program's profile", code="no_profile")
        say(f"{profile['name']} can be challenged at {link.origin}/player/{profile['id']}")
        connection.on_change = lambda: say(
            "Connected again." if connection.connected else "The connection is lost. Trying again."
        )
        await Program(connection, secret, kind, player, say).run(link.tournament, seek)

    asyncio.run(run())
