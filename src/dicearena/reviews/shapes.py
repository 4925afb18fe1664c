"""What a review holds. Every pair is by player, and every chance counts a draw as half."""

from dataclasses import dataclass
from typing import Literal

from dicearena.highdice.review import HighDiceMove, HighDicePosition
from dicearena.judging import Cause
from dicearena.knucklebones.coach import KnucklebonesPosition
from dicearena.knucklebones.review import KnucklebonesMove
from dicearena.outcome import Forfeit
from dicearena.reviews.decisions import NO_DECISIONS, Decisions
from dicearena.sides import Player

Pair = tuple[float, float]


@dataclass(frozen=True, slots=True)
class GraphPoint:
    move: int | None
    """An index into `moves`. None for the start."""
    cause: Cause
    chance: float
    """Player 0's chance to win."""


@dataclass(frozen=True, slots=True)
class Moment:
    """One of the few events that moved the game most, or a player's costliest fault."""

    move: int
    player: Player
    kind: Literal["mistake", "luck"]
    swing: float
    """The change in that player's chance to win."""
    sentence: str


@dataclass(frozen=True, slots=True)
class Ledger:
    """Where player 0's chance to win came from.

    result = start + (luck[0] - luck[1]) - (lost[0] - lost[1]) + (flicks[0] - flicks[1]) + unplayed
    """

    start: float
    luck: Pair
    lost: Pair
    flicks: Pair
    """What hits and misses did for each player's chance. Always 0 in Knucklebones."""
    unplayed: float
    """What a resignation or a timeout added to the chance at that point. Otherwise 0."""
    result: float
    """1, 0.5 or 0; for an unfinished game, the chance where the record stops."""


@dataclass(frozen=True, slots=True)
class Summary(Ledger):
    players: tuple[str, str]
    scores: tuple[int, int]
    over: bool
    winner: Player | None
    forfeit: Forfeit | None
    verdict: str
    moments: tuple[Moment, ...]
    """In the order of the game."""
    graph: tuple[GraphPoint, ...]
    exact: bool
    note: str
    """What the figures rest on, and what is not judged."""


@dataclass(frozen=True, slots=True)
class KnucklebonesReview(Summary):
    game: Literal["knucklebones"]
    opening: KnucklebonesPosition
    moves: tuple[KnucklebonesMove, ...]
    decisions: tuple[Decisions, Decisions] = (NO_DECISIONS, NO_DECISIONS)


@dataclass(frozen=True, slots=True)
class HighDiceReview(Summary):
    game: Literal["highdice"]
    skill: Pair
    opening: HighDicePosition
    moves: tuple[HighDiceMove, ...]
    decisions: tuple[Decisions, Decisions] = (NO_DECISIONS, NO_DECISIONS)


Review = KnucklebonesReview | HighDiceReview
