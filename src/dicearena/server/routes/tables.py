"""Lay a table, sit down at it and play."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, ConfigDict, Field, StrictInt

from dicearena.highdice.rules import HouseRule
from dicearena.records import GameName, write_record
from dicearena.server.dependencies import LAYS_A_TABLE, CallersSeat, IsCostly, TheHost, TheRooms
from dicearena.server.limits import Work
from dicearena.server.wire import json_response, view_json
from dicearena.tables.actions import Action, CallOff, Flick, Gamble, Keep
from dicearena.tables.chance import ENTROPY_PATTERN
from dicearena.tables.refusals import NotAllowedError
from dicearena.tables.setup import LEVELS, Mode, Setup, seat_names
from dicearena.tables.tokens import KEY_PATTERN
from dicearena.tables.views import View

router = APIRouter(prefix="/api/tables")

Key = Annotated[
    str,
    Field(
        pattern=f"^{KEY_PATTERN}$",
        description="Random and private. A request repeated with the same key acts once.",
    ),
]
OwnEntropy = Annotated[
    str, Field(pattern=f"^{ENTROPY_PATTERN}$", description="Randomness to mix into the dice.")
]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(_Body):
    game: GameName
    seats: Annotated[tuple[str, str], Field(description="Each `human`, `invite` or `bot:LEVEL`.")]
    names: Annotated[list[str | None], Field(max_length=2)] | None = None
    mode: Mode | None = None
    house_rules: list[HouseRule] | None = None
    best_of: Literal[1, 3, 5] | None = None
    clock: Annotated[StrictInt, Field(ge=5, le=86_400, description="Seconds a move.")] | None = None
    utc_offset: (
        Annotated[
            StrictInt,
            Field(ge=-1080, le=1080, description="Minutes east of UTC, for the record's date."),
        ]
        | None
    ) = None
    key: Key | None = None


class Guest(_Body):
    name: str | None = None
    entropy: OwnEntropy | None = None
    key: Key | None = None


class Turn(_Body):
    version: Annotated[StrictInt, Field(description="The version of the view that is answered.")]
    action: Action


class AddedEntropy(_Body):
    entropy: OwnEntropy


@dataclass(frozen=True, slots=True)
class Created:
    id: str
    tokens: list[str | None]


@dataclass(frozen=True, slots=True)
class Seated:
    seat: int
    token: str


@router.post("", status_code=201, dependencies=[LAYS_A_TABLE])
async def create_table(body: NewTable, host: TheHost) -> Created:
    """Lay a table. At a practice table and with real dice, seat 0 starts."""
    mode = body.mode or "normal"
    setup = Setup(
        game=body.game,
        seats=body.seats,
        names=seat_names(body.seats, body.names or ()),
        mode=mode,
        house_rules=tuple(sorted(set(body.house_rules or ()))),
        clock=body.clock,
        starter=None if mode == "normal" else 0,
        best_of=body.best_of or 1,
        utc_offset=body.utc_offset or 0,
    )
    table, tokens = await host.create(setup, body.key)
    return Created(table.id, tokens)


@router.get("/{table_id}", response_model=View)
async def view_table(table_id: str, host: TheHost) -> Response:
    return json_response(view_json(await host.table(table_id)))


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
async def act(
    table_id: str, body: Turn, seat: CallersSeat, host: TheHost, rooms: TheRooms
) -> Response:
    """401 for a wrong token, 409 for a stale version, 403 out of turn, 422 if illegal."""
    seen_at = await rooms.seen_at(table_id, 1 - seat) if isinstance(body.action, CallOff) else 0.0
    return json_response(
        view_json(await host.act(table_id, seat, body.version, body.action, seen_at))
    )


@router.post("/{table_id}/entropy")
async def add_entropy(table_id: str, body: AddedEntropy, seat: CallersSeat, host: TheHost) -> View:
    """Mix randomness of your own into all later draws, once for each seat."""
    return (await host.add_entropy(table_id, seat, body.entropy)).view()


@router.post("/{table_id}/rematch", dependencies=[LAYS_A_TABLE])
async def offer_rematch(table_id: str, seat: CallersSeat, host: TheHost) -> View:
    """Offer a rematch, or accept one. Once it is agreed, the view's `rematch` names the table."""
    return (await host.offer_rematch(table_id, seat)).view()


@router.delete("/{table_id}/rematch")
async def withdraw_rematch(table_id: str, seat: CallersSeat, host: TheHost) -> View:
    """Withdraw your offer of a rematch: 409 once it has been accepted."""
    return (await host.withdraw_rematch(table_id, seat)).view()


@router.post("/{table_id}/advice")
async def advise(
    table_id: str, _: CallersSeat, host: TheHost, costly: IsCostly
) -> Flick | Keep | Gamble:
    """At a practice table: what the strongest bot would do."""
    table = await host.table(table_id)
    if table.setup.mode != "practice" or not table.playing:
        raise NotAllowedError("a shot is shown only during play at a practice table")
    async with costly.work(Work.ADVICE):
        move = await host.think(await host.help(table_id), list(LEVELS["highdice"])[-1])
    assert isinstance(move, Flick | Keep | Gamble)
    return move


@router.get("/{table_id}/record", response_class=PlainTextResponse)
async def read_table_record(table_id: str, host: TheHost) -> str:
    return write_record((await host.table(table_id)).record())
