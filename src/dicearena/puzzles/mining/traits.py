"""What kind of decision a Knucklebones position is. Each takes the legal moves of one die."""

from collections.abc import Sequence
from typing import Literal

from dicearena.knucklebones.coach import main_reason
from dicearena.knucklebones.facts import facts
from dicearena.knucklebones.rules import COLUMNS, ROWS, Board, Move, State
from dicearena.puzzles.pool import THEMES, Theme

Stage = Literal["opening", "middle", "late"]

_BLOCKING = {"blocks_third", "blocks_pair", "blocks_triple", "ends_attack", "reopens"}
_FULL = ROWS * len(COLUMNS)


def stage(state: State) -> Stage:
    """By the dice on both boards."""
    dice = sum(map(_dice, state.boards))
    return "opening" if dice <= 7 else "middle" if dice <= 11 else "late"


def greed_fails(moves: Sequence[Move], best: Move) -> bool:
    """Whether another column wins more points at once, counting those that it destroys."""
    return any(move.gained + move.taken > best.gained + best.taken for move in moves)


def themes(ranked: Sequence[Move]) -> tuple[Theme, ...]:
    """The themes of a decision, given its moves from best to worst."""
    best, second, *_ = ranked
    claims = [{fact.claim for fact in facts(move)} & {"destroys", "makes_combo"} for move in ranked]
    opposed = ({"destroys"}, {"makes_combo"})
    their_dice = {_dice(move.after.boards[move.after.turn]) for move in ranked}
    holds: dict[Theme, bool] = {
        "destroy-or-build": claims[0] in opposed and all(kind in claims for kind in opposed),
        "blocking": main_reason(best, second)[1].claim in _BLOCKING,
        # A player's own last die has only one place, so the choice is about the opponent's.
        "ending": _FULL - 1 in their_dice and len(their_dice) > 1,
    }
    return tuple(theme for theme in THEMES if holds[theme])


def _dice(board: Board) -> int:
    return sum(map(len, board))
