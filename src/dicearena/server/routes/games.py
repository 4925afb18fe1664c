"""What is the same at every table: the bots, the scoring tables and the throws to show."""

from functools import cache
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import TypeAdapter

from dicearena.hosting import overview
from dicearena.physics.motion import ThrowSet
from dicearena.physics.throws import throws
from dicearena.server.answers import json_response

router = APIRouter(prefix="/api")

ThrowKind = Literal["foam", "lid", "table", "toss"]


@router.get("/games")
async def describe_games() -> overview.Games:
    return overview.describe_games()


@router.get("/throws/{kind}", response_model=ThrowSet)
async def read_throws(kind: ThrowKind) -> Response:
    """Simulated throws of a die on each surface, and of a puck for the toss."""
    return json_response(_throws_json(kind))


@cache
def _throws_json(kind: ThrowKind) -> bytes:
    return TypeAdapter(ThrowSet).dump_json(throws(kind))
