"""What can be said for and against a Knucklebones move, from the boards alone."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from dicearena.knucklebones.rules import FACES, ROWS, Column, Move, column_score, combo_score
from dicearena.wording import counted, spelled

Topic = Literal["end", "destroy", "combo", "shelter", "room", "attack", "reopen", "risk"]
_DECISIVE = 1000.0


class Fact(NamedTuple):
    topic: Topic
    weight: float
    """Roughly what it is worth in points, negative if it speaks against. It only ranks facts."""
    phrase: str
    """Follows `it` or the name of the column."""


def facts(move: Move) -> list[Fact]:
    """At most one on each topic."""
    if move.after.over:
        return [_ending(move)]
    mine = move.before.boards[move.player][move.column]
    theirs = move.before.boards[1 - move.player][move.column]
    return [*_points(move, mine), *_safety(move, mine, theirs), *_room(move, mine, theirs)]


def _ending(move: Move) -> Fact:
    score = f"{move.after.scores[move.player]} to {move.after.scores[1 - move.player]}"
    if move.after.winner is None:
        return Fact("end", 0, f"ends the game in a draw, {score}")
    if move.after.winner == move.player:
        return Fact("end", _DECISIVE, f"wins the game, {score}")
    return Fact("end", -_DECISIVE, f"ends the game and loses it, {score}")


def _points(move: Move, mine: Column) -> Iterator[Fact]:
    die = move.die
    if move.destroyed:
        victims = f"{spelled(move.destroyed)} {die}s" if move.destroyed > 1 else f"a {die}"
        yield Fact(
            "destroy", move.taken, f"destroys {victims}, worth {counted(move.taken, 'point')}"
        )
    if die in mine:
        combo = f"a pair of {die}s" if mine.count(die) == 1 else f"three {die}s"
        yield Fact("combo", move.gained - die, f"makes {combo}, for {move.gained} more points")


def _safety(move: Move, mine: Column, theirs: Column) -> Iterator[Fact]:
    worth = combo_score(move.die, mine.count(move.die) + 1)
    if len(theirs) == ROWS and move.destroyed:
        weight = -1 - column_score((*mine, move.die)) / 3
        yield Fact("reopen", weight, "reopens the opponent's full column")
    elif len(theirs) == ROWS:
        yield Fact(
            "shelter",
            (worth + move.die) / 4,
            f"faces a full column, so the {move.die} is safe there",
        )
    elif move.die in mine:
        yield Fact("risk", -worth / 6, f"stacks {move.die}s where one {move.die} destroys them all")
    elif not theirs and move.die > 3:
        yield Fact(
            "risk", -worth / 4, f"faces an empty column, with room to destroy the {move.die}"
        )
    elif len(theirs) - move.destroyed == ROWS - 1:
        yield Fact("shelter", worth / 6, "faces a column with only one place left to attack from")


def _room(move: Move, mine: Column, theirs: Column) -> Iterator[Fact]:
    fills = len(mine) == ROWS - 1
    if not mine:
        yield Fact("room", move.die / 4, f"leaves room for two more {move.die}s")
    elif move.die not in mine:
        value = max(mine)
        if mine.count(value) == 2:
            yield Fact("room", -value * 1.5, f"takes the place of a third {value}")
        elif fills:
            yield Fact(
                "room", -value / 2, f"takes the last place where the {value} could be paired"
            )
        else:
            yield Fact("room", -value / 3, f"leaves no room there for three {value}s")
    targets = [die for die in FACES if die in theirs and die != move.die]
    if fills and targets:
        target = max(targets, key=lambda die: combo_score(die, theirs.count(die)))
        count = theirs.count(target)
        named = f"{spelled(count)} {target}s" if count > 1 else str(target)
        phrase = f"uses up the last place from which to attack the {named} opposite"
        yield Fact("attack", -combo_score(target, count) / 3, phrase)
