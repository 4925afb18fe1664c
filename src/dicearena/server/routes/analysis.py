"""Reviews, the coach and the analysis board."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request

from dicearena.highdice import coach as highdice
from dicearena.knucklebones import coach as knucklebones
from dicearena.knucklebones.notation import read_position
from dicearena.records import HighDiceRecord
from dicearena.reviews import Review, review_record
from dicearena.reviews.board import PositionAnalysis, analyse_position
from dicearena.reviews.building import check_length
from dicearena.server.dependencies import CallersSeat, CallersSeatIfAny, IsCostly, TheHost
from dicearena.server.jobs import ReviewedRecord, review_bytes
from dicearena.server.limits import Work
from dicearena.tables.fair_queue import Rank
from dicearena.tables.refusals import ConflictError, NotAllowedError
from dicearena.tables.table import Table

router = APIRouter(prefix="/api")

_RECORD_BODY = {
    "description": "A record as typed or saved: UTF-8, UTF-16 or Windows-1252, up to 1 MB.",
    "required": True,
    "content": {"text/plain": {"schema": {"type": "string"}}},
}


@dataclass(frozen=True, slots=True)
class ReviewedTable:
    review: Review
    first: int
    """The seat of the review's player 0. A review counts by player, and a table by seat."""
    helped: bool


@dataclass(frozen=True, slots=True)
class Coaching:
    advice: knucklebones.KnucklebonesAdvice | highdice.HighDiceAdvice
    seat: int
    """Whose choice it is."""
    version: int
    """The version of the table that the advice is for."""


@router.post("/reviews", openapi_extra={"requestBody": _RECORD_BODY})
async def review_text(request: Request, host: TheHost, costly: IsCostly) -> ReviewedRecord:
    """Review a record. One that cannot be read gets 422, with its line and the cause."""
    async with costly.work(Work.REVIEW):
        return await host.pools.thinking.run(review_bytes, await request.body(), rank=Rank.REVIEW)


@router.get("/tables/{table_id}/review")
async def review_table(
    table_id: str, seat: CallersSeatIfAny, host: TheHost, costly: IsCostly
) -> ReviewedTable:
    """Review a table's game so far.

    Before the end, a request with a seat's token marks the game as helped, and in an online game
    every request gets 403.
    """
    table = await host.table(table_id)
    if table.setup.online and not table.over:
        raise NotAllowedError("an online game is reviewed once it ends")
    check_length(table.record())
    if table.playing and seat is not None:
        table = await host.help(table_id)
    async with costly.work(Work.REVIEW):
        review = await host.pools.thinking.run(review_record, table.record(), rank=Rank.REVIEW)
    return ReviewedTable(review, table.first or 0, table.helped)


@router.post("/tables/{table_id}/coach")
async def coach(table_id: str, _: CallersSeat, host: TheHost, costly: IsCostly) -> Coaching:
    """Advice on the choice that is open now. It marks the game as helped.

    403 in an online game, and 409 while there is no column to pick or die to settle.
    """
    table = await host.table(table_id)
    if not table.setup.online:
        _check_choice(table)
    table = await host.help(table_id)
    _check_choice(table)
    record, board = table.play.record(), table.view().knucklebones
    advice: knucklebones.KnucklebonesAdvice | highdice.HighDiceAdvice
    async with costly.work(Work.COACH):
        if isinstance(record, HighDiceRecord):
            advice = await host.pools.thinking.run(highdice.advise, record.state)
        else:
            assert board
            assert board.die
            advice = await host.pools.engine.run(knucklebones.advise, record.state, board.die)
    return Coaching(advice, table.play.turn, table.version)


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
        return await host.pools.engine.run(analyse_position, read_position(position), die)


def _check_choice(table: Table) -> None:
    legal = {action.type for action in table.play.legal()} if table.playing else set()
    if table.bot_on_turn or not legal & {"place", "keep"}:
        raise ConflictError("there is no choice to advise on just now")
