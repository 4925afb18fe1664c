"""Make a profile, take it to another device, and look after it."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field, StrictBool
from sqlalchemy import Connection

from dicearena.club.moderation.activity import note
from dicearena.club.players import devices, export, leaving, own_games, profiles
from dicearena.club.players.own_games import OwnGame
from dicearena.club.players.profiles import Profile
from dicearena.server import cookies, members
from dicearena.server.callers import (
    Caller,
    CallerIfAny,
    TheClub,
    TheRecognition,
    bearer_of,
    caller_of,
)
from dicearena.server.club_limits import Use, limited
from dicearena.server.dependencies import TheSettings

router = APIRouter(prefix="/api")


class NewName(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str


class NewPlayer(NewName):
    program: Annotated[StrictBool | None, Field(description="It cannot be changed later.")] = None
    code: Annotated[str | None, Field(description="The members' code, if there is one.")] = None


class KeyChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    keep_devices: Annotated[
        StrictBool, Field(description="Whether the other browsers stay signed in.")
    ] = False


@dataclass(frozen=True, slots=True)
class NewProfile(Profile):
    key: str
    """It is stored hashed, so no later answer can repeat it."""


@dataclass(frozen=True, slots=True)
class Me:
    player: Profile | None
    devices: int
    """How many browsers are signed in to the profile."""
    members_only: bool
    """Whether a new profile needs the members' code."""


@router.post("/players", status_code=201, dependencies=[limited(Use.NEW_PLAYER)])
async def create_player(
    body: NewPlayer, club: TheClub, settings: TheSettings, request: Request, response: Response
) -> NewProfile:
    """409 if the name is taken. Unless it is a program's profile, the answer sets the cookie."""
    if not (body.program and await caller_of(request)):  # A member needs no code for a program.
        members.check_code(settings, body.code)

    def create(connection: Connection) -> tuple[Profile, str, str | None]:
        player, key = profiles.create(connection, body.name, bool(body.program))
        note(connection, "profile made", player.id)
        return player, key, None if player.program else devices.sign_in(connection, player.id)

    player, key, secret = await club.change(create)
    if secret:
        cookies.write(request, response, secret)
    return NewProfile(player.id, player.name, player.program, key)


@router.get("/me", dependencies=[limited(Use.READ)])
async def read_me(
    player: CallerIfAny, club: TheClub, settings: TheSettings, request: Request, response: Response
) -> Me:
    """The profile of the key or cookie, or null. It renews the cookie."""
    if player and not bearer_of(request):
        cookies.write(request, response, cookies.read(request))
    signed_in = await club.read(devices.count, player.id) if player else 0
    return Me(player, signed_in, bool(settings.members_code))


@router.patch("/me", dependencies=[limited(Use.WRITE)])
async def rename_me(body: NewName, player: Caller, club: TheClub, known: TheRecognition) -> Profile:
    """409 if the name is taken. Tables keep the name that they began with."""

    def rename(connection: Connection) -> Profile:
        profiles.rename(connection, player.id, body.name)
        note(connection, "profile renamed", player.id)
        return profiles.require(connection, player.id)

    renamed = await club.change(rename)
    known.forget()
    return renamed


@router.delete("/me", dependencies=[limited(Use.WRITE)])
async def delete_me(
    player: Caller, club: TheClub, known: TheRecognition, request: Request, response: Response
) -> None:
    """Resign every game, leave every tournament, and delete the profile for good."""
    await leaving.delete(club, player.id, lambda c: note(c, "profile deleted", player.id))
    known.forget()
    if not bearer_of(request):
        cookies.write(request, response, None)


@router.post("/me/key", dependencies=[limited(Use.WRITE)])
async def replace_key(
    player: Caller,
    club: TheClub,
    known: TheRecognition,
    request: Request,
    body: KeyChange | None = None,
) -> NewProfile:
    """Make a new key. The old one stops working, and by default other browsers are signed out."""

    def replace(connection: Connection) -> str:
        profiles.require(connection, player.id)
        if not (body and body.keep_devices):
            devices.sign_out_others(connection, player.id, own_secret)
        note(connection, "key replaced", player.id)
        return profiles.replace_key(connection, player.id)

    own_secret = cookies.read(request)
    key = await club.change(replace)
    known.forget()
    return NewProfile(player.id, player.name, player.program, key)


@router.post("/me/device", dependencies=[limited(Use.SIGN_IN)])
async def sign_in(player: Caller, club: TheClub, request: Request, response: Response) -> Profile:
    """Sign this browser in to the key's profile, in place of any other: it sets the cookie."""

    def switch(connection: Connection) -> str:
        if earlier:
            devices.sign_out(connection, earlier)
        return devices.sign_in(connection, player.id)

    earlier = cookies.read(request)
    cookies.write(request, response, await club.change(switch))
    return player


@router.delete("/me/device", dependencies=[limited(Use.SIGN_IN)])
async def sign_out(
    club: TheClub, known: TheRecognition, request: Request, response: Response
) -> None:
    """Sign this browser out. The profile and its key stay."""
    if secret := cookies.read(request):
        await club.change(devices.sign_out, secret)
        known.forget()
    cookies.write(request, response, None)


@router.get("/me/games", dependencies=[limited(Use.READ)])
async def list_own_games(player: Caller, club: TheClub) -> list[OwnGame]:
    """Up to 100 unfinished online games, first those where it is your move; then 20 finished."""
    return await own_games.list_games(club, player.id)


@router.get("/me/export", dependencies=[limited(Use.EXPORT)])
async def export_me(player: Caller, club: TheClub, response: Response) -> dict[str, Any]:
    """What the club stores about you, without the hashes of your key and cookies."""
    response.headers["Content-Disposition"] = 'attachment; filename="dicearena-profile.json"'
    return await club.read(export.gather, player.id)
