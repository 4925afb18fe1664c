"""Reviews, the coach and the analysis board."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from dicearena.highdice.flick_odds import FlickOdds
from dicearena.hosting import coaching, flicks
from dicearena.hosting.coaching import Coaching, ReviewedTable
from dicearena.hosting.jobs import ReviewedRecord
from dicearena.hosting.requests import Created, NewRetry
from dicearena.reviews.board import PositionAnalysis
from dicearena.server.dependencies import (
    CREATES_A_TABLE,
    CallersSeat,
    CallersSeatIfAny,
    IsCostly,
    TheHost,
)
from dicearena.server.limits import Work

router = APIRouter(prefix="/api")

_RECORD_BODY = {
    "description": "A record as typed or saved: UTF-8, UTF-16 or Windows-1252, up to 1 MB.",
    "required": True,
    "content": {"text/plain": {"schema": {"type": "string"}}},
}


@router.post("/reviews", openapi_extra={"requestBody": _RECORD_BODY})
async def review_text(request: Request, host: TheHost, costly: IsCostly) -> ReviewedRecord:
    """Review a record. One that cannot be read gets 422, with its line and the cause."""
    async with costly.work(Work.REVIEW):
        return await coaching.review_text(host, await request.body())


@router.get("/tables/{table_id}/review")
async def review_table(
    table_id: str, seat: CallersSeatIfAny, host: TheHost, costly: IsCostly
) -> ReviewedTable:
    """Review a table's game so far.

    Before the end, a request with a seat's token marks the game as helped, and in an online game
    every request gets 403.
    """
    async with costly.work(Work.REVIEW):
        return await coaching.review_table(host, table_id, seat)


@router.get("/tables/{table_id}/flicks/{version}")
async def judge_flick(
    table_id: str, version: int, seat: CallersSeatIfAny, host: TheHost, costly: IsCostly
) -> FlickOdds:
    """How often the aim of the `flicked` event at this version scores, beside the best shot found.

    Before the end it is help, as a review is. 409 if that event is no flick, or the dice are real.
    """
    async with costly.work(Work.FLICK):
        return await flicks.judge_flick(host, table_id, version, seat)


@router.post(
    "/tables/{table_id}/flicks/{version}/retry", status_code=201, dependencies=[CREATES_A_TABLE]
)
async def retry_flick(
    table_id: str, version: int, seat: CallersSeatIfAny, host: TheHost, body: NewRetry | None = None
) -> Created:
    """Create a practice table that begins just before this flick. It is refused as judging is."""
    return await flicks.retry_flick(host, table_id, version, seat, body or NewRetry())


@router.post("/tables/{table_id}/coach")
async def coach(table_id: str, _: CallersSeat, host: TheHost, costly: IsCostly) -> Coaching:
    """Advice on the choice that is open now. It marks the game as helped.

    403 in an online game, and 409 while there is no column to pick or die to settle.
    """
    async with costly.work(Work.COACH):
        return await coaching.coach(host, table_id)


@router.get("/analysis/knucklebones")
async def analyse_knucklebones(
    host: TheHost,
    costly: IsCostly,
    position: Annotated[
        str, Query(description="`mover:opponent`.", examples=["414/./66:5/33/."], max_length=200)
    ],
    die: Annotated[int | None, Query(ge=1, le=6, description="The mover's roll.")] = None,
) -> PositionAnalysis:
    """Any position, with the mover as player 0. An impossible one gets 422 and the cause."""
    async with costly.work(Work.ANALYSIS):
        return await coaching.analyse(host, position, die)
