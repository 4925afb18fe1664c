"""Which player is asking: the one whose key is sent, or else the one whose cookie is."""

from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection
from fastapi.security.utils import get_authorization_scheme_param

from dicearena.club.club import Club
from dicearena.club.players import profiles
from dicearena.club.players.profiles import NoProfileError, Profile
from dicearena.club.players.recognition import Credential, Recognition
from dicearena.language import t
from dicearena.server import cookies


def bearer_of(connection: HTTPConnection) -> str | None:
    """A seat's token or a player's key. Any other scheme is meant for a proxy."""
    scheme, secret = get_authorization_scheme_param(connection.headers.get("Authorization"))
    return secret if scheme.lower() == "bearer" and secret else None


def credential_of(connection: HTTPConnection, key: str | None = None) -> Credential | None:
    if key := key or bearer_of(connection):
        return Credential(profiles.find_by_key, key)
    secret = cookies.read(connection)
    return Credential(profiles.find_by_device, secret) if secret else None


async def caller_of(connection: HTTPConnection, key: str | None = None) -> Profile | None:
    """From memory, for what is asked often. It may be `recognition.CHECK_SECONDS` out of date."""
    credential = credential_of(connection, key)
    return await (await _recognition(connection)).find(credential) if credential else None


async def _club(connection: HTTPConnection) -> Club:
    club: Club = connection.app.state.club
    return club


async def _recognition(connection: HTTPConnection) -> Recognition:
    recognition: Recognition = connection.app.state.recognition
    return recognition


async def _caller_if_any(connection: HTTPConnection) -> Profile | None:
    credential = credential_of(connection)
    return await (await _club(connection)).read(credential.owner) if credential else None


async def require_caller(connection: HTTPConnection) -> Profile:
    if profile := await _caller_if_any(connection):
        return profile
    if bearer_of(connection):
        raise NoProfileError(t("this key opens no profile: it may have been replaced"))
    raise NoProfileError(t("this needs a profile"))


TheClub = Annotated[Club, Depends(_club)]
TheRecognition = Annotated[Recognition, Depends(_recognition)]
Caller = Annotated[Profile, Depends(require_caller)]
CallerIfAny = Annotated[Profile | None, Depends(_caller_if_any)]
