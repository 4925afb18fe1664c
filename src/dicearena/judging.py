"""What the coaches and reviews of both games share: how a move is graded and described."""

from dataclasses import dataclass
from typing import Literal

from dicearena.language import mark, t
from dicearena.sides import Player
from dicearena.wording import percent

Grade = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]
Cause = Literal["start", "luck", "choice", "flick"]
LuckOf = Literal["die", "face", "faces", "gamble"]
"""A Knucklebones roll, the face or faces that a flick knocked off, or the roll of a gamble."""

TOO_CLOSE = 0.005
"""Choices that differ by less than this are called about as good as each other."""
NOTABLE_LUCK = 0.05
"""A roll that moves the chance to win by this much is called lucky or unlucky."""
_GRADES: tuple[tuple[float, Grade], ...] = (
    (0.10, "blunder"),
    (0.05, "mistake"),
    (0.02, "inaccuracy"),
    (0.001, "good"),
)
_LUCK: dict[LuckOf, tuple[str, str]] = {
    "die": (
        # Translators: {die} is the value that was rolled, 1 to 6.
        mark("Lucky: the {die} raised the chance to win by {percent}."),
        # Translators: {die} is the value that was rolled, 1 to 6.
        mark("Unlucky: the {die} lowered the chance to win by {percent}."),
    ),
    "face": (
        mark("Lucky: that face raised the chance to win by {percent}."),
        mark("Unlucky: that face lowered the chance to win by {percent}."),
    ),
    "faces": (
        mark("Lucky: those faces raised the chance to win by {percent}."),
        mark("Unlucky: those faces lowered the chance to win by {percent}."),
    ),
    "gamble": (
        mark("Lucky: that roll raised the chance to win by {percent}."),
        mark("Unlucky: that roll lowered the chance to win by {percent}."),
    ),
}
_LOSSES: dict[Grade, str] = {
    # Translators: a slip is the smallest fault, then comes a mistake, then a blunder.
    "inaccuracy": mark("A slip: the choice lowered the chance to win by {percent}."),
    "mistake": mark("A mistake: the choice lowered the chance to win by {percent}."),
    "blunder": mark("A blunder: the choice lowered the chance to win by {percent}."),
}


@dataclass(frozen=True, slots=True)
class Swing:
    """One change in the chance to win: a point of the graph."""

    cause: Cause
    chance: float
    """Player 0's chance to win afterwards, a draw counting half."""


@dataclass(frozen=True, slots=True)
class JudgedMove:
    """A move of a record. `luck` and `lost` are changes in the chance of `player` to win."""

    player: Player
    text: str
    """As a record writes it."""
    luck: float
    lost: float
    grade: Grade | None
    """None for a flick, which gets no grade."""
    swings: tuple[Swing, ...]
    """What happened to the chance to win, in order. The last is how the move left it."""
    sentence: str


def grade(lost: float) -> Grade:
    return next((name for least, name in _GRADES if lost >= least), "best")


def for_player(player: Player, chance: float) -> float:
    """Turn player 0's chance to win into this player's, or back."""
    return 1 - chance if player else chance


def describe_luck(luck: float, of: LuckOf, die: int | None = None) -> str:
    """A sentence on a roll that mattered, and nothing on one that did not."""
    if abs(luck) < NOTABLE_LUCK:
        return ""
    lucky, unlucky = _LUCK[of]
    return t(lucky if luck > 0 else unlucky, die=die, percent=percent(abs(luck)))


def describe_loss(lost: float) -> str:
    """A sentence on a choice that was a fault, and nothing on one that was not."""
    message = _LOSSES.get(grade(lost))
    return t(message, percent=percent(lost)) if message else ""
