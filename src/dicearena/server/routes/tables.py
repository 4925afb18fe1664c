"""Create a table, sit down at it and play."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from dicearena.hosting import coaching
from dicearena.hosting.requests import AddedEntropy, Created, Guest, NewTable, Seated, Turn
from dicearena.records import write_record
from dicearena.server.answers import json_response
from dicearena.server.dependencies import CREATES_A_TABLE, CallersSeat, IsCostly, TheHost
from dicearena.server.limits import Work
from dicearena.sides import other
from dicearena.tables.actions import CallOff, Flick, Gamble, Keep
from dicearena.tables.showing import record_of
from dicearena.tables.views import View

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201, dependencies=[CREATES_A_TABLE])
async def create_table(body: NewTable, host: TheHost) -> Created:
    """Create a table. At a practice table and with real dice, seat 0 starts."""
    table, tokens = await host.create(body.setup(), body.key)
    return Created(table.id, tokens)


@router.get("/{table_id}", response_model=View)
async def view_table(table_id: str, host: TheHost) -> Response:
    return json_response((await host.latest(table_id)).view_json())


@router.post("/{table_id}/join")
async def join_table(table_id: str, host: TheHost, body: Guest | None = None) -> Seated:
    """Take the free seat: 409 once it is taken."""
    guest = body or Guest()
    return Seated(*await host.join(table_id, guest.name, guest.entropy, guest.key))


@router.get("/{table_id}/seat")
async def find_seat(seat: CallersSeat) -> int:
    """The seat that a token belongs to."""
    return seat


@router.post("/{table_id}/actions", response_model=View)
async def act(table_id: str, body: Turn, seat: CallersSeat, request: Request) -> Response:
    """401 for a wrong token, 409 for a stale version, 403 out of turn, 422 if illegal."""
    # Each dependency costs a noticeable share of a move, so these two are looked up by hand.
    host, rooms = request.app.state.host, request.app.state.rooms
    seen_at = (
        await rooms.seen_at(table_id, other(seat)) if isinstance(body.action, CallOff) else 0.0
    )
    step = await host.act(table_id, seat, body.version, body.action, seen_at)
    return json_response(step.view_json())


@router.post("/{table_id}/entropy", response_model=View)
async def add_entropy(
    table_id: str, body: AddedEntropy, seat: CallersSeat, host: TheHost
) -> Response:
    """Mix randomness of your own into all later draws, once for each seat."""
    return json_response((await host.add_entropy(table_id, seat, body.entropy)).view_json())


@router.post("/{table_id}/rematch", dependencies=[CREATES_A_TABLE], response_model=View)
async def offer_rematch(table_id: str, seat: CallersSeat, host: TheHost) -> Response:
    """Offer a rematch, or accept one. Once it is agreed, the view's `rematch` names the table."""
    return json_response((await host.offer_rematch(table_id, seat)).view_json())


@router.delete("/{table_id}/rematch", response_model=View)
async def withdraw_rematch(table_id: str, seat: CallersSeat, host: TheHost) -> Response:
    """Withdraw your offer of a rematch: 409 once it has been accepted."""
    return json_response((await host.withdraw_rematch(table_id, seat)).view_json())


@router.post("/{table_id}/advice")
async def advise(
    table_id: str, _: CallersSeat, host: TheHost, costly: IsCostly
) -> Flick | Keep | Gamble:
    """At a practice table: what the strongest bot would do."""
    async with costly.work(Work.ADVICE):
        return await coaching.show_shot(host, table_id)


@router.get("/{table_id}/record", response_class=PlainTextResponse)
async def read_table_record(table_id: str, host: TheHost) -> str:
    return write_record(record_of(await host.table(table_id)))
