"""Find a game: by quick match, or by a challenge."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from dicearena.club.lobby import matching, seeks
from dicearena.club.lobby.listening import keep_alive
from dicearena.club.lobby.matching import CLOCKS, Terms
from dicearena.club.lobby.seeks import Seek
from dicearena.records import GameName
from dicearena.server.callers import Caller, TheClub
from dicearena.server.club_limits import Use, limited

router = APIRouter(prefix="/api")


class NewSeek(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: GameName
    rated: StrictBool = False
    programs: Annotated[StrictBool, Field(description="Whether a program will do.")] = False


class NewChallenge(NewSeek):
    clock: Annotated[StrictInt, Field(ge=5, le=600, description="Seconds a move.")] | None = None
    opponent: Annotated[str, Field(max_length=64, description="A player's id.")] | None = None


@dataclass(frozen=True, slots=True)
class Accepted:
    table: str
    seat: int


@router.post("/seeks", status_code=201, dependencies=[limited(Use.WRITE)])
async def create_seek(body: NewSeek, caller: Caller, club: TheClub) -> Seek:
    """Ask for a quick match. While that seek is open, the same request gives it again."""
    terms = Terms(body.game, body.rated, CLOCKS[body.game], body.programs)
    return await club.change(matching.post, caller.id, terms)


@router.get("/seeks/{seek_id}", dependencies=[limited(Use.READ)])
async def read_seek(seek_id: str, caller: Caller, club: TheClub) -> Seek:
    """A seek or challenge of your own. Ask at least every 30 s, or it is dropped."""
    await keep_alive(club, [caller.id])
    return await club.read(seeks.find, seek_id, caller.id)


@router.delete("/seeks/{seek_id}", dependencies=[limited(Use.WRITE)])
async def cancel_seek(seek_id: str, caller: Caller, club: TheClub) -> Seek:
    """Cancel a seek or challenge. If the answer has a `table`, it came too late: the game is on."""
    return await club.change(seeks.withdraw, seek_id, caller.id)


@router.post("/challenges", status_code=201, dependencies=[limited(Use.WRITE)])
async def create_challenge(body: NewChallenge, caller: Caller, club: TheClub) -> Seek:
    """Challenge the `opponent`, or with none, anybody in the lobby. It is read as a seek is."""
    clock = body.clock or CLOCKS[body.game]
    terms = Terms(body.game, body.rated, clock, body.programs, True, body.opponent)
    return await club.change(matching.post, caller.id, terms)


@router.post("/challenges/{seek_id}/accept", dependencies=[limited(Use.WRITE)])
async def accept_challenge(seek_id: str, caller: Caller, club: TheClub) -> Accepted:
    """The game begins at once. 404 if the challenge is gone, 409 while either of you is playing."""
    return Accepted(*await club.change(matching.accept, seek_id, caller.id))


@router.post("/challenges/{seek_id}/decline", status_code=204, dependencies=[limited(Use.WRITE)])
async def decline_challenge(seek_id: str, caller: Caller, club: TheClub) -> None:
    """Drop a challenge that names you."""
    await club.change(matching.decline, seek_id, caller.id)
