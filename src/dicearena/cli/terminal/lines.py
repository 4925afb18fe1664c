"""Play in plain lines: for a pipe, and for a screen reader."""

import asyncio
import math
import re
import sys

from dicearena.cli.terminal.aiming import targets
from dicearena.cli.terminal.narration import (
    describe_effect,
    describe_hand,
    describe_placement,
    narrate,
)
from dicearena.cli.terminal.sitting import Sitting
from dicearena.errors import DiceArenaError, IllegalMoveError, NotationError, quoted
from dicearena.highdice.notation import read_face
from dicearena.knucklebones.rules import COLUMN_NAMES
from dicearena.tables.actions import Action, Flick, Gamble, Keep, Place, Resign, Undo
from dicearena.tables.refusals import ConflictError
from dicearena.tables.showing import view_of
from dicearena.tables.views import HighDiceView, KnucklebonesView, View

_LONGEST_LINE = 10_000
_NUMBER = r"[0-9]{1,3}(?:\.[0-9]+)?"
_FLICK = re.compile(rf"([0-9]{{1,2}}) ({_NUMBER})%?(?: (left|right) ({_NUMBER}))?")
_ALWAYS: dict[str, Action] = {"resign": Resign(), "undo": Undo()}


def play_in_lines(runner: asyncio.Runner, sitting: Sitting) -> None:
    """Until the game ends, or the input does. Reading outside the loop lets Ctrl-C through."""
    while not (view := runner.run(_tell_news(sitting))).over:
        print(*_describe(view), sep="\n")
        while True:
            print(_question(view), flush=True)
            line = _read_line()
            words = line.lower().strip("\ufeff").split()
            if not line or words in (["q"], ["quit"]):
                return
            try:
                runner.run(sitting.act(_read_action(view, words)))
            except (NotationError, IllegalMoveError) as error:
                print(f"No: {error}.")
                continue
            except ConflictError:
                print("The game has moved on in another window.")
            break


def _read_line() -> str:
    line = sys.stdin.readline(_LONGEST_LINE)
    if len(line) == _LONGEST_LINE:
        raise DiceArenaError(
            "standard input has a line too long to be a move. The game is saved: "
            "go on with --continue"
        )
    return line


async def _tell_news(sitting: Sitting) -> View:
    async for step in sitting.news():
        for sentence in narrate(step):
            print(sentence, flush=True)
    return view_of(sitting.table)


def _describe(view: View) -> list[str]:
    if view.knucklebones:
        return ["", *_describe_knucklebones(view, view.knucklebones)]
    assert view.highdice
    return ["", *_describe_highdice(view, view.highdice)]


def _describe_knucklebones(view: View, game: KnucklebonesView) -> list[str]:
    lines = []
    for seat in (1 - view.turn, view.turn):
        columns = (
            f"{name}: {' '.join(map(str, column.dice))} ({column.score})"
            if column.dice
            else f"{name}: empty"
            for name, column in zip(COLUMN_NAMES, game.boards[seat], strict=True)
        )
        lines.append(f"{view.seats[seat].name} has {view.scores[seat]}. {'; '.join(columns)}.")
    options = (
        f"{COLUMN_NAMES[preview.column]}: {describe_placement(preview)}"
        + (", ends the game" if preview.ends else "")
        for preview in game.previews
    )
    return [*lines, f"{view.seats[view.turn].name} rolls a {game.die}. {'; '.join(options)}."]


def _describe_highdice(view: View, game: HighDiceView) -> list[str]:
    assert game.area
    lines = [
        f"{seat.name} has {score}: {describe_hand(hand)}."
        for seat, score, hand in zip(view.seats, view.scores, game.hands, strict=True)
    ]
    if game.fallen:
        kept = (f"{d.face}: {describe_effect(d.keep.effect, d.keep.points)}" for d in game.fallen)
        return [*lines, f"To keep: {'; '.join(kept)}. A gamble passes the turn."]
    if game.area.breaking:
        return ["Target 1 is the tower. Nothing scores until it is down."]
    return lines + [
        f"Die {number}, {die.face}: {die.distance:.0f} cm away, {die.to_go:.0f} cm to drive off."
        for number, die in enumerate(targets(game.area, view.turn), 1)
    ]


def _question(view: View) -> str:
    name = view.seats[view.turn].name
    if view.knucklebones:
        open_columns = (COLUMN_NAMES[preview.column] for preview in view.knucklebones.previews)
        return f"{name}, which column? ({', '.join(open_columns)})"
    assert view.highdice
    if not view.highdice.fallen:
        return f"{name}, which target, and what power up to 100? (as in '1 70' or '1 70 left 3')"
    face = f" {view.highdice.fallen[0].face}" if len(view.highdice.fallen) > 1 else ""
    return f"{name}, keep or gamble? (as in 'keep{face}')"


def _read_action(view: View, words: list[str]) -> Action:
    text = " ".join(words)
    if text in _ALWAYS:
        return _ALWAYS[text]
    if view.knucklebones:
        if text not in tuple(COLUMN_NAMES):
            raise NotationError(f"{quoted(text)} is not a column: type a, b or c, resign or quit")
        return Place(column=COLUMN_NAMES.index(text))
    assert view.highdice
    if view.highdice.fallen:
        return _read_settlement(view.highdice, words)
    return _read_flick(view.highdice, view.turn, text)


def _read_settlement(game: HighDiceView, words: list[str]) -> Keep | Gamble:
    if not 1 <= len(words) <= 2 or words[0] not in ("k", "keep", "g", "gamble"):
        raise NotationError(f"{quoted(' '.join(words))} is no choice: type keep or gamble")
    face = read_face(words[1]) if words[1:] else game.fallen[0].face
    die = next((die.id for die in game.fallen if die.face == face), None)
    if die is None:
        raise IllegalMoveError(f"there is no {face} to settle")
    return Keep(die=die) if words[0].startswith("k") else Gamble(die=die)


def _read_flick(game: HighDiceView, seat: int, text: str) -> Flick:
    assert game.area
    choices = targets(game.area, seat)
    typed = _FLICK.fullmatch(re.sub(r"(?<=[0-9]),(?=[0-9])", ".", text))
    if not typed:
        raise NotationError(f"{quoted(text)} is not a flick: type a target's number and a power")
    if not 1 <= int(typed[1]) <= len(choices):
        raise IllegalMoveError(f"there is no target {typed[1]}")
    if float(typed[2]) > 100:
        raise IllegalMoveError("the power is at most 100")
    target = choices[int(typed[1]) - 1]
    turn = math.radians(float(typed[4] or 0)) * (-1 if typed[3] == "left" else 1)
    return Flick(angle=target.angle + turn, power=float(typed[2]) / 100, edge=target.edge)
