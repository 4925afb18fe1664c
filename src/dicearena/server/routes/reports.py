"""Tell the server's host of a name that should go."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from dicearena.club.moderation import reports
from dicearena.server.callers import Caller, TheClub
from dicearena.server.club_limits import Use, limited

router = APIRouter(prefix="/api")


class NewReport(BaseModel):
    model_config = ConfigDict(extra="forbid")

    player: Annotated[str, Field(pattern="^[0-9a-z]{1,16}$")]
    """The id of the player whose name is reported."""


@router.post("/reports", status_code=204, dependencies=[limited(Use.REPORT)])
async def report_name(body: NewReport, caller: Caller, club: TheClub) -> None:
    """The host reads reports with `dicearena admin reports`. A repeated one counts once."""
    await club.change(reports.add, caller.id, body.player)
