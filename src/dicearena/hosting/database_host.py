"""The host of a server and of the terminal game: a database, and pools of processes."""

from dicearena.hosting.host import Host
from dicearena.hosting.processes.pools import Pools
from dicearena.hosting.sql.store import SqlStore


class DatabaseHost(Host):
    store: SqlStore

    def __init__(self, database: str | None = None, hosts: int = 1) -> None:
        """`database` is a URL, or None for SQLite in the data folder. `hosts` share the machine."""
        super().__init__(SqlStore(database, hosts), Pools(hosts))
