"""The luck and the loss of each move of a Knucklebones game."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module

from dicearena.judging import JudgedMove, Swing, describe_loss, describe_luck, for_player, grade
from dicearena.knucklebones.coach import (
    KnucklebonesAdvice,
    KnucklebonesPosition,
    advise,
    describe_position,
)
from dicearena.knucklebones.notation import write_move
from dicearena.knucklebones.rules import Move, State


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
    return for_player(state.turn, import_module("dicearena.knucklebones.engine").equity(state))


def judge_moves(moves: Sequence[Move], start: float) -> tuple[KnucklebonesMove, ...]:
    """Judge a game in which player 0's chance to win began as `start`.

    The mean over a roll's six faces is the chance that the move before left, so luck is measured
    from there. That way the figures add up, even where they are estimates.
    """
    judged = []
    chance = start
    for move in moves:
        judged.append(_judge(move, for_player(move.player, chance)))
        chance = judged[-1].swings[-1].chance
    return tuple(judged)


def _judge(move: Move, expected: float) -> KnucklebonesMove:
    advice = advise(move.before, move.die)
    chosen = advice.columns[move.column]
    assert chosen is not None
    luck = advice.chance - expected
    sentences = (
        describe_luck(luck, f"the {move.die}"),
        describe_loss(chosen.lost),
        chosen.sentence,
    )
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
        sentence=" ".join(filter(None, sentences)),
        die=move.die,
        column=move.column,
        before=describe_position(move.before),
        after=chosen.after,
        advice=advice,
    )
