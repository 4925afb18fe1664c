"""Which database is meant, and how to name it without giving its password away."""

from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from dicearena.errors import DiceArenaError
from dicearena.home import writable_data_folder

_FORMS = "--db takes sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE"


def read_address(text: str | None) -> URL:
    """The database at that URL, or for None the SQLite file in the data folder."""
    if text is None:
        return URL.create("sqlite", database=str(writable_data_folder() / "games.sqlite"))
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise DiceArenaError(_FORMS) from None
    match url.drivername.partition("+")[0]:
        case "sqlite" if url.database and url.database != ":memory:" and not url.host:
            return URL.create("sqlite", database=str(Path(url.database).expanduser()))
        case "postgresql" | "postgres":
            # The rest of such a password would be taken for the host, and shown.
            if text.count("@") > 1:
                raise DiceArenaError("in --db, write an @ in the user or the password as %40")
            if not find_spec("psycopg"):
                raise DiceArenaError(
                    "PostgreSQL needs the postgres extra: in the checkout, "
                    'run pip install ".[postgres]"'
                )
            return url.set(drivername="postgresql+psycopg")
    raise DiceArenaError(_FORMS)


def describe(url: URL) -> str:
    if url.drivername == "sqlite":
        return str(url.database)
    place = ":".join(str(part) for part in (url.host, url.port) if part)
    return f"postgresql://{place}/{url.database or ''}"


def cause_of(error: Exception) -> str:
    """The first line of what the driver said, which holds neither a statement nor its values."""
    lines = str(getattr(error, "orig", None) or error).splitlines()
    return " ".join(lines[0].split()) if lines else type(error).__name__
