"""What can be said for and against a Knucklebones move, as data, from the boards alone."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from dicearena.knucklebones.rules import FACES, ROWS, Column, Move, column_score, combo_score
from dicearena.sides import other

Topic = Literal["end", "destroy", "combo", "shelter", "room", "attack", "reopen", "risk"]
Claim = Literal[
    "wins",
    "draws",
    "loses",
    "destroys",
    "makes_combo",
    "reopens",
    "faces_full",
    "faces_empty",
    "faces_one_place",
    "stacks",
    "leaves_room",
    "blocks_third",
    "blocks_pair",
    "blocks_triple",
    "ends_attack",
    "better_chances",
]
_DECISIVE = 1000.0


@dataclass(frozen=True, slots=True)
class Fact:
    """One claim about a move. Two facts are equal if they claim the same, whatever they weigh."""

    topic: Topic
    claim: Claim
    weight: float = field(compare=False)
    """Roughly what it is worth in points, negative if it speaks against. It only ranks facts."""
    die: int = 0
    """The value of the dice that the claim is about."""
    dice: int = 0
    """How many of them there are."""
    points: int = 0
    scores: tuple[int, int] = (0, 0)
    """The final totals, the mover's first."""


BETTER_CHANCES = Fact("room", "better_chances", 0)
"""The reason to give when no fact sets the better column apart."""


def facts(move: Move) -> list[Fact]:
    """The facts of a move, at most one on each topic."""
    if move.after.over:
        return [_ending(move)]
    mine = move.before.boards[move.player][move.column]
    theirs = move.before.boards[other(move.player)][move.column]
    return [*_points(move, mine), *_safety(move, mine, theirs), *_room(move, mine, theirs)]


def _ending(move: Move) -> Fact:
    scores = move.after.scores[move.player], move.after.scores[other(move.player)]
    if move.after.winner is None:
        return Fact("end", "draws", 0, scores=scores)
    if move.after.winner == move.player:
        return Fact("end", "wins", _DECISIVE, scores=scores)
    return Fact("end", "loses", -_DECISIVE, scores=scores)


def _points(move: Move, mine: Column) -> Iterator[Fact]:
    die = move.die
    if move.destroyed:
        yield Fact("destroy", "destroys", move.taken, die, move.destroyed, move.taken)
    if die in mine:
        yield Fact("combo", "makes_combo", move.gained - die, die, mine.count(die) + 1, move.gained)


def _safety(move: Move, mine: Column, theirs: Column) -> Iterator[Fact]:
    die = move.die
    worth = combo_score(die, mine.count(die) + 1)
    if len(theirs) == ROWS and move.destroyed:
        yield Fact("reopen", "reopens", -1 - column_score((*mine, die)) / 3)
    elif len(theirs) == ROWS:
        yield Fact("shelter", "faces_full", (worth + die) / 4, die)
    elif die in mine:
        yield Fact("risk", "stacks", -worth / 6, die)
    elif not theirs and die > 3:
        yield Fact("risk", "faces_empty", -worth / 4, die)
    elif len(theirs) - move.destroyed == ROWS - 1:
        yield Fact("shelter", "faces_one_place", worth / 6)


def _room(move: Move, mine: Column, theirs: Column) -> Iterator[Fact]:
    fills = len(mine) == ROWS - 1
    if not mine:
        yield Fact("room", "leaves_room", move.die / 4, move.die)
    elif move.die not in mine:
        value = max(mine)
        if mine.count(value) == 2:
            yield Fact("room", "blocks_third", -value * 1.5, value)
        elif fills:
            yield Fact("room", "blocks_pair", -value / 2, value)
        else:
            yield Fact("room", "blocks_triple", -value / 3, value)
    targets = [die for die in FACES if die in theirs and die != move.die]
    if fills and targets:
        target = max(targets, key=lambda die: combo_score(die, theirs.count(die)))
        count = theirs.count(target)
        yield Fact("attack", "ends_attack", -combo_score(target, count) / 3, target, count)
