"""What is shown of ratings and results. Anyone may see all of it."""

from dataclasses import dataclass

from dicearena.club.players.profiles import Profile
from dicearena.records import GameName


@dataclass(frozen=True, slots=True)
class LuckFreeScore:
    """Means over the rated Knucklebones games that have been reviewed."""

    games: int
    score: float
    """A win is 1 and a draw 0.5."""
    without_luck: float
    """The score less the net luck of the rolls."""


@dataclass(frozen=True, slots=True)
class ShownRating:
    rating: float
    deviation: float
    """It grows while the player plays no rated game."""
    games: int
    provisional: bool
    luck_free: LuckFreeScore | None


@dataclass(frozen=True, slots=True)
class RatedPlayer:
    id: str
    name: str
    program: bool
    ratings: dict[GameName, ShownRating]


@dataclass(frozen=True, slots=True)
class RatingPoint:
    at: float
    rating: float
    deviation: float


@dataclass(frozen=True, slots=True)
class PublicGame:
    table: str | None
    """Null once the table has been deleted."""
    game: GameName
    opponent: Profile | None
    """Null for one who has been deleted or banned."""
    ended_at: float
    score: float
    change: int | None
    """What the game did to the rounded rating. Null for a casual game."""
    luck: float | None
    """The player's luck less the opponent's, once a rated Knucklebones game has been reviewed."""


@dataclass(frozen=True, slots=True)
class PlayerHistory:
    ratings: dict[GameName, list[RatingPoint]]
    """Before the latest rated games, and then after each of them. Empty with no rated game."""
    games: list[PublicGame]
    """The latest public games, newest first."""


@dataclass(frozen=True, slots=True)
class Leader:
    player: Profile
    rating: ShownRating


@dataclass(frozen=True, slots=True)
class Leaderboard:
    leaders: list[Leader]
    """Best first, with provisional ratings after all others."""


@dataclass(frozen=True, slots=True)
class SeatRating:
    player: str
    program: bool
    rating: int
    """Rounded. After a rated game it is the rating that this game led to, else the rating now."""
    provisional: bool
    change: int | None
    """Null until a rated game has ended with a result."""


@dataclass(frozen=True, slots=True)
class TableRatings:
    seats: tuple[SeatRating | None, SeatRating | None]
    """Null for a seat with no profile."""
