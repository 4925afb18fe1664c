from typing import Annotated

import typer

from dicearena.cli.inputs import RecordFiles, for_each_record
from dicearena.cli.numbers import read_chance
from dicearena.cli.output import JsonFlag, print_json
from dicearena.errors import DiceArenaError
from dicearena.highdice.rules import State
from dicearena.records import HighDiceRecord, Record

SkillOption = Annotated[
    tuple[float, float],
    typer.Option(
        metavar="P0 P1",
        parser=read_chance,
        help="High Dice: each player's chance, from 0 to 1, that a flick knocks a die off.",
    ),
]


def command(files: RecordFiles, skill: SkillOption = (0.5, 0.5), as_json: JsonFlag = False) -> None:
    """High Dice: keep or gamble? Give a record that ends with a die to settle.

    Prints the chance to win after each choice, a draw counting half. With several dice waiting,
    it is for the one to settle first.

    Example: dicearena odds friday.txt --skill 0.6 0.4
    """
    from dicearena.highdice.odds.choices import best_settlement
    from dicearena.highdice.odds.skill import check_skill

    check_skill(skill)

    def report(name: str, record: Record) -> None:
        state = _choice(record)
        face, gamble, odds = best_settlement(state, skill)
        best = "gamble" if gamble else "keep"
        if as_json:
            place = {"player": state.turn, "face": face, "left": state.on_area}
            print_json({**odds._asdict(), "best": best, **place})
            return
        first = " first" if len(state.fallen) > 1 else ""
        print(
            f"{name}: {record.players[state.turn]} should {best} the {face}{first}. "
            f"Chance to win: keep {odds.keep:.1%}, gamble {odds.gamble:.1%} "
            f"({'exact' if odds.exact else 'an estimate'}; {state.on_area} left on the area)."
        )

    for_each_record(files, report)


def _choice(record: Record) -> State:
    if not isinstance(record, HighDiceRecord):
        raise DiceArenaError("odds are for High Dice: for Knucklebones, use analyse or review")
    if record.over:
        raise DiceArenaError("the game is over, so there is no die to keep or gamble")
    if not record.state.fallen:
        raise DiceArenaError(
            "no die is waiting to be kept or gambled: end the record with a line like 'out kugo'"
        )
    return record.state
