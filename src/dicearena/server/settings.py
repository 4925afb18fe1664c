"""How one server is run."""

from dataclasses import dataclass, field

TABLES_A_MINUTE = 3000
MAX_SOCKETS = 20_000


@dataclass(frozen=True, slots=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    database: str | None = field(default=None, repr=False)
    """A URL, or None for SQLite in the data folder."""
    workers: int = 1
    public_url: str | None = None
    """Where players reach the server through a proxy or a tunnel: a scheme and a host, no path."""
    allowed_hosts: tuple[str, ...] = ()
    """Names to answer to, beside the machine's own and the public one."""
    keep_days: int | None = None
    """Delete a table this long after its last event. None keeps every table."""
    tables_a_minute: int = TABLES_A_MINUTE
    max_sockets: int = MAX_SOCKETS
    members_code: str | None = field(default=None, repr=False)
    """If set, a new profile needs this code."""
    metrics: bool = False
