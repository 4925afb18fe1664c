"""Create a table, sit down at it and play."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from dicearena.hosting import coaching
from dicearena.hosting.requests import AddedEntropy, Created, Guest, NewTable, Seated, Turn
from dicearena.records import write_record
from dicearena.server import moves
from dicearena.server.answers import json_response
from dicearena.server.callers import caller_of
from dicearena.server.dependencies import CREATES_A_TABLE, CallersSeat, IsCostly, TheHost
from dicearena.server.limits import Work
from dicearena.sides import Seat
from dicearena.tables.actions import Flick, Gamble, Keep
from dicearena.tables.names import clean_name
from dicearena.tables.occupants import Person
from dicearena.tables.showing import record_of
from dicearena.tables.views import View

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201, dependencies=[CREATES_A_TABLE])
async def create_table(body: NewTable, host: TheHost, request: Request) -> Created:
    """Create a table. At a practice table and with real dice, seat 0 starts.

    With an `invite` seat, the `human` seat is also bound to the caller's profile, if there is one.
    """
    setup = body.setup()
    if setup.policy.online and Person.HUMAN in setup.seats and (player := await caller_of(request)):
        seat = Seat(setup.seats.index(Person.HUMAN))
        typed = [*(body.names or ()), None, None][seat]
        setup = setup.seating(seat, clean_name(typed) or player.name, player.id)
    table, tokens = await host.create(setup, body.key)
    return Created(table.id, tokens)


@router.get("/{table_id}", response_model=View)
async def view_table(table_id: str, host: TheHost) -> Response:
    return json_response((await host.latest(table_id)).view_json())


@router.post("/{table_id}/join")
async def join_table(
    table_id: str, host: TheHost, request: Request, body: Guest | None = None
) -> Seated:
    """Take the free seat: 409 once it is taken. It is bound to the caller's profile, if any."""
    guest, player = body or Guest(), await caller_of(request)
    name, profile = guest.name, None
    if player and player.id not in (await host.table(table_id)).setup.profiles:
        name, profile = clean_name(name) or player.name, player.id
    return Seated(*await host.join(table_id, name, guest.entropy, guest.key, profile))


@router.get("/{table_id}/seat")
async def find_seat(seat: CallersSeat) -> int:
    """The seat that a token, a player's key or the cookie acts for."""
    return seat


@router.post("/{table_id}/actions", response_model=View)
async def act(table_id: str, body: Turn, seat: CallersSeat, request: Request) -> Response:
    """401 for a wrong token, 409 for a stale version, 403 out of turn, 422 if illegal."""
    # Each dependency costs a noticeable share of a move, so these two are looked up by hand.
    state = request.app.state
    step = await moves.make(state.host, state.rooms, table_id, seat, body, "http")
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
