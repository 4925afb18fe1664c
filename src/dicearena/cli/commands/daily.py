import sys
from collections.abc import Sequence
from datetime import date
from typing import Annotated

import typer

from dicearena.cli.language_option import LanguageOption, choose_language
from dicearena.cli.output import JsonFlag, print_json
from dicearena.errors import DiceArenaError, quoted
from dicearena.knucklebones.notation import read_position
from dicearena.knucklebones.rules import COLUMN_NAMES, COLUMNS, ROWS, State
from dicearena.language import speaking, t
from dicearena.puzzles.pool import Puzzle, load
from dicearena.wording import comma_list, percentage

_NAMES = COLUMN_NAMES.upper()
_TYPED = {key: column for column in COLUMNS for key in (_NAMES[column], str(column + 1))}


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="knucklebones.")] = "knucklebones",
    typed_date: Annotated[
        str | None,
        typer.Option("--date", metavar="YYYY-MM-DD", help="Any day; your own today by default."),
    ] = None,
    answers: Annotated[
        bool, typer.Option("--answers", help="Show each answer, and why it is best.")
    ] = False,
    lang: LanguageOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Print the day's five Knucklebones puzzles, from easy to hard.

    A terminal asks for your column, and then explains. Elsewhere the answers stay hidden without
    --answers. JSON always has them.

    Example: dicearena daily knucklebones --date 2027-01-31
    """
    _check_game(game)
    day, pool = _read_date(typed_date), load()
    with speaking(choose_language(lang, as_json)):
        if as_json:
            listed = [_summary(puzzle, pool.exact) for puzzle in pool.on(day)]
            print_json({"date": day.isoformat(), "puzzles": listed})
        else:
            _pose(day, pool.on(day), pool.exact, answers)


def _pose(day: date, puzzles: Sequence[Puzzle], exact: bool, answers: bool) -> None:
    asking = not answers and sys.stdin.isatty() and sys.stdout.isatty()
    right, count = 0, len(puzzles)
    print(
        t("Knucklebones puzzles for {day}. Which column gives you the best chance to win?", day=day)
    )
    for number, puzzle in enumerate(puzzles, 1):
        state = read_position(puzzle.position)
        heading = t(
            "Puzzle {number} of {all}: you rolled a {die} ({position})",
            number=number,
            all=count,
            die=puzzle.die,
            position=puzzle.position,
        )
        print("", heading, "", *_draw(state), "", sep="\n")
        if asking:
            if (column := _ask(state)) is None:
                return
            right += column == puzzle.best
            print(t("Right.") if column == puzzle.best else t("Not quite."))
            _explain(puzzle, exact, column)
        elif answers:
            _explain(puzzle, exact, puzzle.best)
    if asking:
        print("", t("You found {right} of {all}.", right=right, all=count), sep="\n")
    elif not answers:
        again = f"dicearena daily knucklebones --date {day} --answers"
        print(t("For the answers: {command}", command=again))


def _check_game(game: str) -> None:
    if game.lower() == "highdice":
        raise DiceArenaError("the daily High Dice table is played in the web app: run dicearena")
    if game.lower() != "knucklebones":
        raise DiceArenaError(f"there are daily puzzles for knucklebones, not {quoted(game)}")


def _read_date(text: str | None) -> date:
    if text is None:
        return date.today()
    try:
        year, month, day = text.strip().split("-")
        if len(year) == 4:
            return date(int(year), int(month), int(day))
    except (ValueError, OverflowError):
        pass
    raise DiceArenaError(f"{quoted(text)} is not a date: write year, month and day, as 2027-01-31")


def _summary(puzzle: Puzzle, exact: bool) -> dict[str, object]:
    keys = ("position", "die", "best", "columns", "difficulty", "themes")
    return {**{key: getattr(puzzle, key) for key in keys}, "exact": exact}


def _draw(state: State) -> list[str]:
    """The opponent's board above the reader's, each growing away from the centre line."""
    own, theirs = (
        [
            "  ".join(str(dice[row]) if row < len(dice) else "." for dice in board)
            for row in range(ROWS)
        ]
        for board in state.boards
    )
    own[1] += "   " + t("You: {score}", score=state.scores[0])
    theirs[1] += "   " + t("Opponent: {score}", score=state.scores[1])
    return [f"  {row}" for row in (*reversed(theirs), "--".join(_NAMES), *own)]


def _ask(state: State) -> int | None:
    """The reader's column, or None if they leave."""
    choices = "/".join(_NAMES[column] for column in state.legal)
    question = t("Your column ({choices}, or Q to quit):", choices=choices)
    while True:
        try:
            typed = input(f"{question} ").strip().upper()
        except EOFError:
            print()
            return None
        if typed in ("Q", "QUIT"):
            return None
        if (column := _TYPED.get(typed)) in state.legal:
            return column
        if column is not None:
            print(t("Column {column} is full.", column=_NAMES[column]))


def _explain(puzzle: Puzzle, exact: bool, column: int) -> None:
    """What the coach says of a column, and the chance after each."""
    from dicearena.knucklebones.coach import explain
    from dicearena.knucklebones.engine import Analysis

    analysis = Analysis(puzzle.columns, puzzle.best, exact)
    advice = explain(read_position(puzzle.position), puzzle.die, analysis)
    open_columns = [each for each in advice.columns if each]
    print(next(each.sentence for each in open_columns if each.column == column))
    chances = (f"{_NAMES[each.column]} {percentage(each.chance, 1)}" for each in open_columns)
    print(t("Chance to win: {chances}", chances=comma_list(chances)))
