"""Runs the club's SQL. Its other modules are plain blocking functions of a `Connection`."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Connection

from dicearena.club import milestones
from dicearena.club.locking import lock_club
from dicearena.hosting.database_host import DatabaseHost

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


class Club:
    """Keeps all its state in the host's database, so any number of workers may each have one."""

    def __init__(self, host: DatabaseHost) -> None:
        self.host = host
        self._queries = host.store.queries
        self._queries.on_milestone = milestones.record

    async def read(
        self, work: Callable[[Connection, *_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        return await self.host.store.call(self._queries.read, lambda c: work(c, *arguments))

    async def change(
        self, work: Callable[[Connection, *_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """Do the work in one transaction, while no other changes the club. Keep it short."""

        def locked(connection: Connection) -> _Result:
            lock_club(connection)
            return work(connection, *arguments)

        return await self.host.store.call(self._queries.change, locked)
