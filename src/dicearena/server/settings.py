"""How one server is run."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    database: str | None = None
    """A URL, or None for SQLite in the data folder."""
