"""The luck and the loss of each move of a Knucklebones game."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from dicearena.judging import JudgedMove, Swing, describe_loss, describe_luck, for_player, grade
from dicearena.knucklebones.coach import (
    ColumnAdvice,
    KnucklebonesAdvice,
    KnucklebonesPosition,
    describe_position,
    explain,
)
from dicearena.knucklebones.notation import write_move
from dicearena.knucklebones.rules import FACES, Move, State
from dicearena.wording import sentences


@dataclass(frozen=True, slots=True)
class KnucklebonesMove(JudgedMove):
    """A roll and its column. The swings are the roll's, then the choice's."""

    die: int
    column: int
    before: KnucklebonesPosition
    after: KnucklebonesPosition
    advice: KnucklebonesAdvice
    """Every column that was open, the chosen one too."""


def start_chance(state: State) -> float:
    """Player 0's chance to win, before the roll."""
    from dicearena.knucklebones import engine

    return for_player(state.turn, engine.equity(state))


def judge_moves(moves: Sequence[Move]) -> tuple[KnucklebonesMove, ...]:
    """Judge the moves of one game.

    The mean over a roll's six faces should be the chance that the move before left. Estimates of
    the two differ a little, and half of each such gap goes to the luck of the roll on either side
    of it. So the figures add up to the result, and neither player's luck takes the whole error.
    """
    from dicearena.knucklebones import engine

    advices, means, left = [], [], []
    for move in moves:
        rolls = engine.analyse_rolls(move.before)
        advices.append(explain(move.before, move.die, rolls[FACES.index(move.die)]))
        means.append(fmean(roll.equity for roll in rolls))
        left.append(_chosen(move, advices[-1]).chance)
    # Each gap is as the player who rolls next sees it.
    gaps = [0.0, *(mean - (1 - chance) for chance, mean in zip(left, means[1:], strict=False)), 0.0]
    return tuple(
        _judge(move, advice, luck=advice.chance - mean + (before - after) / 2)
        for move, advice, mean, (before, after) in zip(
            moves, advices, means, pairwise(gaps), strict=False
        )
    )


def _chosen(move: Move, advice: KnucklebonesAdvice) -> ColumnAdvice:
    return next(column for column in advice.columns if column and column.column == move.column)


def _judge(move: Move, advice: KnucklebonesAdvice, luck: float) -> KnucklebonesMove:
    chosen = _chosen(move, advice)
    return KnucklebonesMove(
        player=move.player,
        text=write_move(move),
        luck=luck,
        lost=chosen.lost,
        grade=grade(chosen.lost) if len(move.before.legal) > 1 else "forced",
        swings=(
            Swing("luck", for_player(move.player, advice.chance)),
            Swing("choice", for_player(move.player, chosen.chance)),
        ),
        sentence=sentences(
            describe_luck(luck, "die", move.die), describe_loss(chosen.lost), chosen.sentence
        ),
        die=move.die,
        column=move.column,
        before=describe_position(move.before),
        after=chosen.after,
        advice=advice,
    )
