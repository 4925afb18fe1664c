"""Create and find profiles."""

import secrets
import time
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, select

from dicearena.club.players.schema import players
from dicearena.hosting.tokens import hash_token


@dataclass(frozen=True, slots=True)
class Profile:
    id: str
    name: str
    program: bool


def create(connection: Connection, name: str, program: bool = False) -> tuple[Profile, str]:
    """Gives the profile and its key."""
    profile, key = Profile(secrets.token_hex(6), name, program), secrets.token_hex(16)
    connection.execute(
        players.insert().values(
            id=profile.id,
            name=name,
            plain_name=name.casefold(),
            key_hash=hash_token(key),
            program=program,
            banned=False,
            created_at=time.time(),
        )
    )
    return profile, key


def find(connection: Connection, player: str) -> Profile | None:
    """None if there is no such player, or they are banned."""
    return _find(connection, players.c.id == player)


def find_by_key(connection: Connection, key: str) -> Profile | None:
    return _find(connection, players.c.key_hash == hash_token(key))


def _find(connection: Connection, which: ColumnElement[bool]) -> Profile | None:
    query = select(players.c.id, players.c.name, players.c.program).where(which, ~players.c.banned)
    row = connection.execute(query).first()
    return Profile(*row) if row else None
