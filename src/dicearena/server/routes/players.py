"""Make a profile."""

from dataclasses import dataclass

from fastapi import APIRouter
from pydantic import BaseModel

from dicearena.club.players import profiles
from dicearena.club.players.profiles import Profile
from dicearena.server.callers import CallerIfAny, TheClub

router = APIRouter(prefix="/api")


class NewPlayer(BaseModel):
    name: str
    program: bool = False


@dataclass(frozen=True, slots=True)
class NewProfile(Profile):
    key: str


@dataclass(frozen=True, slots=True)
class Me:
    player: Profile | None


@router.post("/players", status_code=201)
async def create_player(body: NewPlayer, club: TheClub) -> NewProfile:
    player, key = await club.change(profiles.create, body.name, body.program)
    return NewProfile(player.id, player.name, player.program, key)


@router.get("/me")
async def read_me(player: CallerIfAny) -> Me:
    return Me(player)
