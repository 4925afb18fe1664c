from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from dicearena.cli.language_option import LanguageOption, choose_language
from dicearena.cli.output import JsonFlag, print_json
from dicearena.errors import DiceArenaError
from dicearena.language import speaking, t

if TYPE_CHECKING:
    from dicearena.cli.terminal.past_games import PastGame


def command(
    number: Annotated[
        int | None,
        typer.Argument(
            metavar="N", min=1, help="Go on with that game, or review it if it is over."
        ),
    ] = None,
    review: Annotated[
        bool, typer.Option("--review", help="Review it, even if unfinished.")
    ] = False,
    limit: Annotated[
        int, typer.Option(metavar="N", min=1, max=10**6, help="The most to list.")
    ] = 20,
    plain: Annotated[bool, typer.Option("--plain", help="Go on in plain lines.")] = False,
    lang: LanguageOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List your past games, and go on with one or review it.

    Example: dicearena games 1
    """
    from dicearena.cli.terminal.past_games import past_games

    with speaking(choose_language(lang, as_json)):
        games = past_games(min(number or limit, 10**6))
        if number is None:
            _list(games, as_json)
        elif number > len(games):
            raise DiceArenaError(
                t("there is no game {number} in the list", number=number),
                code="no_game_to_continue",
            )
        elif review or games[-1].over:
            _review(games[-1], as_json)
        else:
            _go_on(games[-1], plain)


def _list(games: list["PastGame"], as_json: bool) -> None:
    from dicearena.records.wording import describe_result

    for number, game in enumerate(games, 1):
        record, when = game.record, datetime.fromtimestamp(game.at).strftime("%Y-%m-%d %H:%M")
        if as_json:
            about = {"game": record.game, "players": record.players, "scores": record.scores}
            print_json(
                {
                    "number": number,
                    **about,
                    "over": game.over,
                    "table": game.table,
                    "link": game.link,
                }
            )
        else:
            result = describe_result(game.shown)
            print(f"{number:>2}  {when}  {result}  {game.link or ''}".rstrip())
    if not as_json:
        hint = t(
            "To go on with a game, or review a finished one: {command}", command="dicearena games N"
        )
        print(hint if games else t("You have played no games here yet."))


def _review(game: "PastGame", as_json: bool) -> None:
    from dataclasses import asdict

    from dicearena.cli.review_page import print_review
    from dicearena.reviews import review_record

    if game.link and not game.over:
        raise DiceArenaError(t("there is no help in an online game until it ends"), code="no_help")
    if as_json:
        print_json(asdict(review_record(game.record)))
    else:
        print_review(t("Review"), game.shown, review_record(game.shown), every_move=False)


def _go_on(game: "PastGame", plain: bool) -> None:
    from dicearena.cli.terminal import playing
    from dicearena.cli.terminal.local import LocalSitting
    from dicearena.client.links import read_link

    if game.link:
        playing.play(playing.at(read_link(game.link)), plain)
    else:
        playing.play(
            playing.here(lambda host: LocalSitting.resume(host, game.record.game, game.table)),
            plain,
        )
