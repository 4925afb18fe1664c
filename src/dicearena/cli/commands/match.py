import random
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dicearena.cli.bot_help import BOT_HELP
from dicearena.cli.output import JsonFlag, print_json
from dicearena.cli.progress import progress_bar
from dicearena.cores import core_count
from dicearena.errors import DiceArenaError
from dicearena.records import write_record
from dicearena.records.record import read_game_name

if TYPE_CHECKING:
    from dicearena.matches import MatchGame, MatchResult

_FIGURES = ("games", "score", "low", "high", "wins", "draws", "losses")


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="knucklebones or highdice.")],
    first: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    second: Annotated[str, typer.Argument(metavar="BOT", help="Its opponent.")],
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 100,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same games.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder to get one record a game.")
    ] = None,
    processes: Annotated[
        int | None, typer.Option(min=1, max=61, metavar="N", help="Cores to use; all by default.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Let two bots play, starting in turn, and print the first one's score.

    Example: dicearena match knucklebones master hard --games 1000 --seed 1
    """

    from dicearena.matches.bot_files import read_bot
    from dicearena.matches.playing import bot_names, check_match, play_match

    kind = read_game_name(game)
    bots = read_bot(kind, first), read_bot(kind, second)
    name = check_match(game, *bots, games)
    seed = random.randrange(1_000_000) if seed is None else seed
    if records:
        _prepare(records, name)
    with progress_bar("Playing", games) as advance:

        def on_game(finished: "MatchGame") -> None:
            if records:
                _save(records / f"{name}-{finished.number + 1:0{len(str(games))}}.txt", finished)
            advance(1)

        # Windows allows a pool no more than 61 processes.
        processes = processes or min(core_count(), 61)
        result = play_match(
            name, *bots, games=games, seed=seed, processes=processes, on_game=on_game
        )
    if as_json:
        print_json({**{figure: getattr(result, figure) for figure in _FIGURES}, "seed": seed})
    else:
        _print_result(bot_names(bots), result, seed)


def _prepare(folder: Path, game: str) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = any(folder.glob(f"{game}-[0-9]*.txt"))
    except OSError as error:
        raise DiceArenaError(f"cannot make the folder {folder} ({error.strerror})") from error
    if taken:
        raise DiceArenaError(f"{folder} already holds a match's records: name another folder")


def _save(path: Path, finished: "MatchGame") -> None:
    try:
        path.write_text(write_record(finished.record), encoding="utf-8", newline="\n")
    except OSError as error:
        raise DiceArenaError(f"cannot write {path} ({error.strerror})") from error


def _print_result(names: tuple[str, str], result: "MatchResult", seed: int) -> None:
    print(
        f"{names[0]} against {names[1]}: {result.wins} won, {result.draws} drawn, "
        f"{result.losses} lost (seed {seed})"
    )
    print(
        f"{names[0]} scores {result.score:.1%}; "
        f"with 95% confidence its true score is {result.low:.1%} to {result.high:.1%}"
    )
