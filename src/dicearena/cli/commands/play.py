import io
import os
import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from dicearena.cli.bot_help import BOT_HELP
from dicearena.cli.language_option import LanguageOption, choose_language
from dicearena.errors import DiceArenaError
from dicearena.highdice.notation import read_house_rule
from dicearena.highdice.rules import HouseRule
from dicearena.language import speaking, t
from dicearena.records import write_record
from dicearena.records.record import read_game_name


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="knucklebones or highdice.")],
    bot: Annotated[str, typer.Option(metavar="LEVEL", help=BOT_HELP)] = "easy",
    friend: Annotated[bool, typer.Option("--friend", help="Two people take turns.")] = False,
    name: Annotated[list[str] | None, typer.Option(help="A player's name; twice for two.")] = None,
    rule: Annotated[
        list[str] | None,
        typer.Option(help=f"A house rule: {', '.join(map(repr, map(str, HouseRule)))}."),
    ] = None,
    resume: Annotated[bool, typer.Option("--continue", help="Go on with the last game.")] = False,
    table: Annotated[str | None, typer.Option(metavar="ID", help="Go on with that game.")] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Plain lines, as from a pipe.")] = False,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the record to a new file.")
    ] = None,
    lang: LanguageOption = None,
) -> None:
    """Play in the terminal. Every move is saved.

    Example: dicearena play knucklebones --bot hard --name Ada
    """
    from dicearena.bots import find_bot
    from dicearena.cli.terminal.playing import play
    from dicearena.cli.terminal.sitting import Sitting
    from dicearena.tables.games import GAMES
    from dicearena.tables.occupants import Bot, Person
    from dicearena.tables.planning import plan_table
    from dicearena.tables.showing import record_of

    with speaking(choose_language(lang)):
        kind, seats = (
            read_game_name(game),
            (Person.HUMAN, Person.HUMAN if friend else Bot(bot.lower())),
        )
        find_bot(GAMES[kind].bots, bot.lower())
        if name and len(name) > len(seats):
            raise DiceArenaError(
                t("a game has two players, so give --name at most twice"), code="too_many_names"
            )
        rules, utc_offset = map(read_house_rule, rule or ()), time.localtime().tm_gmtoff // 60
        setup = plan_table(kind, seats, name or (), house_rules=rules, utc_offset=utc_offset)
        if record:
            _check_new(record)
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        has_screen = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        left = play(
            lambda host: (
                Sitting.resume(host, kind, table) if resume or table else Sitting.begin(host, setup)
            ),
            in_lines=plain or not has_screen,
        )
        if record:
            _save(write_record(record_of(left)), record)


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
