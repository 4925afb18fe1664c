"""What the coaches and reviews of both games share: how a move is graded, and plain wording."""

from dataclasses import dataclass
from typing import Literal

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
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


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


def percent(chance: float) -> str:
    """A chance or a change in one, never rounded to nothing or to certainty.

    >>> percent(0.384), percent(0.002), percent(0)
    ('38%', 'under 1%', '0%')
    """
    if 1e-5 < chance <= 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-5 else f"{abs(chance):.0%}"


def counted(count: int, one: str, many: str | None = None) -> str:
    """`1 point` or `5 points`."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def spelled(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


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
