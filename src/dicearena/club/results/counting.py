"""How games add up to ratings, as pure functions. Each game is a rating period of its own."""

from dataclasses import dataclass, replace

from dicearena.club.results.glicko import Glicko, after_idling, after_period
from dicearena.records import GameName
from dicearena.sides import Seat
from dicearena.tables.table import Table

PROVISIONAL_ABOVE = 110
"""A rating with a greater deviation is provisional."""
IDLE_PERIOD_SECONDS = 86_400
# Players who throw games in turn could drive the volatility up without end, and the rating with it.
_MOST_VOLATILITY = 0.1


@dataclass(frozen=True, slots=True)
class Rating(Glicko):
    games: int = 0
    rated_at: float = 0.0
    """When the last rated game ended."""

    @property
    def provisional(self) -> bool:
        return self.deviation > PROVISIONAL_ABOVE

    def at(self, now: float) -> "Rating":
        """With the deviation that has grown since the last game."""
        idle = max(now - self.rated_at, 0) / IDLE_PERIOD_SECONDS
        return replace(self, deviation=after_idling(self, idle).deviation)


@dataclass(frozen=True, slots=True)
class RatedGame:
    game: GameName
    players: tuple[str, str]
    """By seat."""
    score: float
    """That of seat 0."""
    ended_at: float


def score_of(table: Table, seat: Seat) -> float | None:
    if not table.over or table.called_off:
        return None
    return 0.5 if table.winner is None else float(table.winner == seat)


def rated_game(table: Table) -> RatedGame | None:
    """None unless the table has a result that counts."""
    (first, second), score = table.setup.profiles, score_of(table, Seat(0))
    if score is None or not (table.setup.policy.rated and first and second and first != second):
        return None
    return RatedGame(table.setup.game, (first, second), score, table.moved_at)


def after_game(first: Rating, second: Rating, game: RatedGame) -> tuple[Rating, Rating]:
    """Both seats' ratings, from those that their last games left."""
    first, second = first.at(game.ended_at), second.at(game.ended_at)

    def after(own: Rating, opponent: Rating, score: float) -> Rating:
        new = after_period(own, [(opponent, score)])
        volatility, at = min(new.volatility, _MOST_VOLATILITY), max(own.rated_at, game.ended_at)
        return Rating(new.rating, new.deviation, volatility, own.games + 1, at)

    return after(first, second, game.score), after(second, first, 1 - game.score)
