"""Which player is asking."""

from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from dicearena.club.club import Club
from dicearena.club.players import profiles
from dicearena.club.players.profiles import Profile
from dicearena.language import t
from dicearena.tables.refusals import WrongTokenError


async def _club(connection: HTTPConnection) -> Club:
    club: Club = connection.app.state.club
    return club


async def _caller_if_any(connection: HTTPConnection) -> Profile | None:
    key = connection.headers.get("Authorization", "").removeprefix("Bearer ")
    return await (await _club(connection)).read(profiles.find_by_key, key)


async def _caller(connection: HTTPConnection) -> Profile:
    if profile := await _caller_if_any(connection):
        return profile
    raise WrongTokenError(t("this needs a profile"), code="no_profile")


TheClub = Annotated[Club, Depends(_club)]
Caller = Annotated[Profile, Depends(_caller)]
CallerIfAny = Annotated[Profile | None, Depends(_caller_if_any)]
