"""What is the same at every table: the bots, the scoring tables and the throws to show."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import TypeAdapter

from dicearena.highdice.events import SIDE_FACES
from dicearena.highdice.rules import POINTS, Face
from dicearena.knucklebones.rules import FACES, ROWS, combo_score
from dicearena.physics.motion import ThrowSet
from dicearena.physics.throws import throws
from dicearena.records import GameName
from dicearena.server.wire import json_response
from dicearena.tables.setup import LEVELS

router = APIRouter(prefix="/api")

ThrowKind = Literal["foam", "lid", "table", "toss"]


@dataclass(frozen=True, slots=True)
class Level:
    level: str
    description: str


@dataclass(frozen=True, slots=True)
class Games:
    bots: dict[GameName, list[Level]]
    combos: list[list[int]]
    """Knucklebones: the points of one, two and three dice (rows) of each value (columns)."""
    points: dict[Face, int]
    side_faces: tuple[Face, ...]
    """High Dice: the faces on a die's sides +X, -X, +Y, -Y, +Z and -Z."""


@router.get("/games")
async def describe_games() -> Games:
    return Games(
        bots={game: [Level(*level) for level in levels.items()] for game, levels in LEVELS.items()},
        combos=[[combo_score(value, count + 1) for value in FACES] for count in range(ROWS)],
        points=POINTS,
        side_faces=SIDE_FACES,
    )


@router.get("/throws/{kind}", response_model=ThrowSet)
async def read_throws(kind: ThrowKind) -> Response:
    """Simulated throws of a die on each surface, and of a puck for the toss."""
    return json_response(_throws_json(kind))


@cache
def _throws_json(kind: ThrowKind) -> bytes:
    return TypeAdapter(ThrowSet).dump_json(throws(kind))
