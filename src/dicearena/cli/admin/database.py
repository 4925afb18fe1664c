"""Reach the database of a server, and never create one."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Connection

from dicearena.club.club import Club
from dicearena.hosting.database_host import DatabaseHost
from dicearena.hosting.sql.existing import existing_address

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


def run(
    database: str | None,
    work: Callable[[Club, *_Arguments], Awaitable[_Result]],
    *arguments: *_Arguments,
) -> _Result:
    async def in_club() -> _Result:
        async with DatabaseHost(database) as host:
            return await work(Club(host), *arguments)

    existing_address(database)
    return asyncio.run(in_club())


def read(
    database: str | None,
    work: Callable[[Connection, *_Arguments], _Result],
    *arguments: *_Arguments,
) -> _Result:
    """With no limit of time, since a list may be long."""

    async def in_club(club: Club) -> _Result:
        return club.host.store.queries.read(lambda connection: work(connection, *arguments))

    return run(database, in_club)
