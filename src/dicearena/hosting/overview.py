"""What is the same at every table: the bots, the rivals and the scoring tables."""

from dataclasses import dataclass

from dicearena.highdice.events import SIDE_FACES
from dicearena.highdice.rules import POINTS, Face
from dicearena.knucklebones.rules import FACES, ROWS, combo_score
from dicearena.language import t
from dicearena.records import GameName
from dicearena.rivals import RIVALS
from dicearena.tables.games import GAMES, GameDescription
from dicearena.tables.occupants import Bot


@dataclass(frozen=True, slots=True)
class Level:
    level: str
    description: str
    name: str
    seat: str
    """What to put in a new table's `seats` for this bot."""


@dataclass(frozen=True, slots=True)
class RivalStyle:
    description: str
    lesson: str
    """What beating this rival teaches, in one sentence."""


@dataclass(frozen=True, slots=True)
class Rival:
    id: str
    seat: str
    """What to put in a new table's `seats` for this rival, in either game."""
    name: str
    styles: dict[GameName, RivalStyle]


@dataclass(frozen=True, slots=True)
class Games:
    bots: dict[GameName, list[Level]]
    rivals: list[Rival]
    """Weakest first."""
    combos: list[list[int]]
    """Knucklebones: the points of one, two and three dice (rows) of each value (columns)."""
    points: dict[Face, int]
    side_faces: tuple[Face, ...]
    """High Dice: the faces on a die's sides +X, -X, +Y, -Y, +Z and -Z."""


def describe_games() -> Games:
    return Games(
        bots={name: _levels(game) for name, game in GAMES.items()},
        rivals=list(map(_rival, RIVALS)),
        combos=[[combo_score(value, count + 1) for value in FACES] for count in range(ROWS)],
        points=POINTS,
        side_faces=SIDE_FACES,
    )


def _rival(rival: str) -> Rival:
    styles = {
        name: RivalStyle(t(game.styles[rival].description), t(game.styles[rival].lesson))
        for name, game in GAMES.items()
    }
    return Rival(rival, str(Bot(rival)), t(RIVALS[rival]), styles)


def _levels(game: GameDescription) -> list[Level]:
    return [
        Level(level, t(game.bots[level].description), t(game.bots[level].name), str(Bot(level)))
        for level in game.levels
    ]
