"""Say one of a few fixed phrases at an online table."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict

from dicearena.server.answers import json_response
from dicearena.server.club_limits import Use, limited
from dicearena.server.dependencies import CallersSeat, TheHost
from dicearena.tables import phrases
from dicearena.tables.events import Phrase
from dicearena.tables.views import View

router = APIRouter(prefix="/api/tables")


class Saying(BaseModel):
    model_config = ConfigDict(extra="forbid")

    phrase: Phrase


@router.post("/{table_id}/phrases", dependencies=[limited(Use.WRITE)], response_model=View)
async def say_phrase(table_id: str, body: Saying, seat: CallersSeat, host: TheHost) -> Response:
    """All who follow the table get a `said` event. It makes no move stale, and stops no clock."""
    step = await host.log.add(table_id, lambda table: phrases.say(table, seat, body.phrase))
    return json_response(step.view_json())
