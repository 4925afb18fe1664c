import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dicearena.cli.bot_help import BOT_HELP
from dicearena.cli.language_option import LanguageOption, choose_language
from dicearena.errors import DiceArenaError
from dicearena.highdice.notation import read_house_rule
from dicearena.highdice.rules import HouseRule
from dicearena.language import speaking, t
from dicearena.records.record import read_game_name

if TYPE_CHECKING:
    from dicearena.cli.terminal.sitting import Sitting
    from dicearena.hosting.host import Host


def command(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME", help="knucklebones or highdice; or the link of a table on a server."
        ),
    ],
    bot: Annotated[str, typer.Option(metavar="LEVEL", help=BOT_HELP)] = "easy",
    friend: Annotated[bool, typer.Option("--friend", help="Two people take turns.")] = False,
    name: Annotated[list[str] | None, typer.Option(help="A player's name; twice for two.")] = None,
    rule: Annotated[
        list[str] | None,
        typer.Option(help=f"A house rule: {', '.join(map(repr, map(str, HouseRule)))}."),
    ] = None,
    resume: Annotated[bool, typer.Option("--continue", help="Go on with the last game.")] = False,
    table: Annotated[str | None, typer.Option(metavar="ID", help="Go on with that game.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="With a link: take no seat.")] = False,
    plain: Annotated[bool, typer.Option("--plain", help="Plain lines, as from a pipe.")] = False,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the record to a new file.")
    ] = None,
    lang: LanguageOption = None,
) -> None:
    """Play in the terminal. Every move is saved.

    Example: dicearena play knucklebones --bot hard --name Ada
    """
    from dicearena.cli.terminal import playing
    from dicearena.client.links import is_link, read_link

    with speaking(choose_language(lang)):
        if record:
            _check_new(record)
        if is_link(game):
            if friend or rule or table or bot != "easy":
                message = t(
                    "a link’s table has its own players and rules: leave out the options for them"
                )
                raise DiceArenaError(message)
            opener = playing.at(read_link(game), name[0] if name else None, watch)
        else:
            opener = playing.here(
                _sit_down(game, bot, friend, name or [], rule or [], resume, table)
            )
        playing.play(opener, plain, partial(_save, file=record) if record else None)


def _sit_down(
    game: str,
    typed_bot: str,
    friend: bool,
    names: list[str],
    rules: list[str],
    resume: bool,
    table: str | None,
) -> Callable[["Host"], Awaitable["Sitting"]]:
    from dicearena.bots import find_bot
    from dicearena.cli.terminal.local import LocalSitting
    from dicearena.matches.bot_files import read_bot
    from dicearena.tables.games import GAMES
    from dicearena.tables.names import MAX_NAME
    from dicearena.tables.occupants import Bot, Occupant, Person
    from dicearena.tables.planning import plan_table

    kind = read_game_name(game)
    bot, own_bot = read_bot(kind, typed_bot), None
    opponent: Occupant = Person.HUMAN
    if len(names) > 2:
        message = t("a game has two players, so give --name at most twice")
        raise DiceArenaError(message, code="too_many_names")
    if isinstance(bot, str):
        find_bot(GAMES[kind].bots, bot)
        opponent = opponent if friend else Bot(bot)
    elif not friend:
        own_bot, names = bot, [*names, *["", bot.function[:MAX_NAME]][len(names) :]]
    house_rules, utc_offset = map(read_house_rule, rules), time.localtime().tm_gmtoff // 60
    setup = plan_table(
        kind, (Person.HUMAN, opponent), names, house_rules=house_rules, utc_offset=utc_offset
    )
    if resume or table:
        return lambda host: LocalSitting.resume(host, kind, table)
    return lambda host: LocalSitting.begin(host, setup, own_bot)


def _check_new(file: Path) -> None:
    if file.exists() or not file.parent.is_dir():
        message = t("--record needs a new file in a folder that exists: {file}", file=file)
        raise DiceArenaError(message, code="record_file_not_new")


def _save(text: str, file: Path) -> None:
    try:
        file.write_text(text, "utf-8")
    except OSError as error:
        message = t("cannot write {file}: {reason}", file=file, reason=error.strerror)
        raise DiceArenaError(message, code="unwritable_file") from error
