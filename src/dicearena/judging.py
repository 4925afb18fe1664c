"""What the coaches and reviews of both games share: how a move is graded, and told."""

from dataclasses import dataclass
from typing import Literal

from dicearena.wording import percent

Grade = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]
Cause = Literal["start", "luck", "choice", "flick"]

TOO_CLOSE = 0.005
"""Choices that differ by less than this are called about as good as each other."""
NOTABLE_LUCK = 0.05
"""A roll that moves the chance to win by this much is called lucky or unlucky."""
FAULTS: dict[Grade, str] = {"inaccuracy": "A slip", "mistake": "A mistake", "blunder": "A blunder"}
_GRADES: tuple[tuple[float, Grade], ...] = (
    (0.10, "blunder"),
    (0.05, "mistake"),
    (0.02, "inaccuracy"),
    (0.001, "good"),
)


@dataclass(frozen=True, slots=True)
class Swing:
    """One change in the chance to win: a point of the graph."""

    cause: Cause
    chance: float
    """Player 0's chance to win afterwards, a draw counting half."""


@dataclass(frozen=True, slots=True)
class JudgedMove:
    """A move of a record. `luck` and `lost` are changes in the chance of `player` to win."""

    player: int
    text: str
    """As a record writes it."""
    luck: float
    lost: float
    grade: Grade | None
    """None for a flick, which is not judged."""
    swings: tuple[Swing, ...]
    """What happened to the chance to win, in order. The last is how the move left it."""
    sentence: str


def grade(lost: float) -> Grade:
    return next((name for least, name in _GRADES if lost >= least), "best")


def for_player(player: int, chance: float) -> float:
    """Turn player 0's chance to win into this player's, or back."""
    return 1 - chance if player else chance


def describe_luck(luck: float, what: str) -> str:
    """A sentence on a roll that mattered, and nothing on one that did not."""
    if abs(luck) < NOTABLE_LUCK:
        return ""
    kind, verb = ("Lucky", "raised") if luck > 0 else ("Unlucky", "lowered")
    return f"{kind}: {what} {verb} the chance to win by {percent(abs(luck))}."


def describe_loss(lost: float) -> str:
    """A sentence on a choice that was a fault, and nothing on one that was not."""
    fault = FAULTS.get(grade(lost))
    return f"{fault}: the choice lowered the chance to win by {percent(lost)}." if fault else ""
