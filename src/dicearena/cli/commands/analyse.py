import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from dicearena.cli.output import JsonFlag, complain, print_json
from dicearena.errors import DiceArenaError, NotationError
from dicearena.knucklebones.notation import read_die, read_position
from dicearena.knucklebones.rules import COLUMN_NAMES

if TYPE_CHECKING:
    from dicearena.knucklebones.engine import Analysis

_LONGEST_LINE = 1000


def command(
    position: Annotated[
        str,
        typer.Argument(
            metavar="POSITION",
            help="The mover's columns, a colon, and the opponent's. "
            "With -, each line of standard input has a position and a die.",
        ),
    ],
    die: Annotated[str | None, typer.Argument(metavar="DIE", help="The roll, 1 to 6.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Print the mover's chance to win after each column of a Knucklebones position.

    Columns are joined by /, and . is an empty one. A draw counts as half a win.

    Example: dicearena analyse 414/./66:5/33/. 3
    """
    if position != "-":
        if die is None:
            raise NotationError("give the die after the position, as in 414/./66:5/33/. 3")
        _report(position, die, as_json)
        return
    if die is not None:
        raise NotationError("with -, each line of standard input gives its own die")
    failed = False
    for number, words in _lines():
        try:
            if len(words) != 2:
                raise NotationError("write a position and a die, as in 414/./66:5/33/. 3")
            _report(words[0], words[1], as_json)
        except DiceArenaError as error:
            complain(f"standard input: line {number}: {error}")
            failed = True
        sys.stdout.flush()  # A program may wait for this answer before it asks again.
    if failed:
        raise typer.Exit(2)


def _lines() -> Iterator[tuple[int, list[str]]]:
    """The number and the words of each line that has any."""
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(_LONGEST_LINE), b""), 1):
        if len(line) == _LONGEST_LINE:
            raise NotationError(f"standard input: line {number}: too long to be a position")
        if words := line.decode("utf-8-sig", "replace").split():
            yield number, words


def _report(position: str, die: str, as_json: bool) -> None:
    state, rolled = read_position(position), read_die(die)

    from dicearena.knucklebones.engine import analyse

    analysis = analyse(state, rolled)
    if as_json:
        print_json(analysis._asdict())
        return
    source = "exact" if analysis.exact else "estimated"
    print(f"{position} with a {rolled}: the mover's chance to win ({source})")
    for column, name in enumerate(COLUMN_NAMES):
        print(f"  {name}  {_verdict(analysis, column)}")


def _verdict(analysis: "Analysis", column: int) -> str:
    if (equity := analysis.columns[column]) is None:
        return "  full"
    lost = analysis.lost(column)
    if lost == 0:
        return f"{equity:6.1%}  best"
    return f"{equity:6.1%}  gives up {f'{lost:.1%}' if lost >= 0.001 else 'under 0.1%'}"
