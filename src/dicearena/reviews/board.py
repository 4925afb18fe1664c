"""All that an analysis board shows of a Knucklebones position, so that it needs no rules."""

from dataclasses import dataclass

from dicearena.knucklebones.coach import (
    KnucklebonesAdvice,
    KnucklebonesPosition,
    describe_position,
    explain,
)
from dicearena.knucklebones.rules import FACES, State


@dataclass(frozen=True, slots=True)
class PositionAnalysis:
    position: KnucklebonesPosition
    chance: float
    """The chance to win of the player on turn, before the roll. 1, 0.5 or 0 if the game is over."""
    rolls: tuple[KnucklebonesAdvice, ...]
    """The advice for each die from 1 to 6. Empty if the game is over."""
    advice: KnucklebonesAdvice | None
    """The advice for the die that was asked about."""


def analyse_position(state: State, die: int | None = None) -> PositionAnalysis:
    from dicearena.knucklebones import engine

    if state.over:
        chance = 0.5 if state.winner is None else float(state.winner == state.turn)
        return PositionAnalysis(describe_position(state), chance, (), None)
    analyses = zip(FACES, engine.analyse_rolls(state), strict=True)
    rolls = tuple(explain(state, face, analysis) for face, analysis in analyses)
    return PositionAnalysis(
        position=describe_position(state),
        chance=sum(roll.chance for roll in rolls) / len(rolls),
        rolls=rolls,
        advice=next((roll for roll in rolls if roll.die == die), None),
    )
