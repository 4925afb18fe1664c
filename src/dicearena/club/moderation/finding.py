"""Find the player or tournament that the host means."""

from sqlalchemy import Connection, select

from dicearena.club.players import names
from dicearena.club.players.profiles import Profile
from dicearena.club.players.schema import players
from dicearena.club.tournaments.schema import tournaments
from dicearena.errors import DiceArenaError, quoted


def id_in(link: str) -> str:
    """The id at the end of a link. An id alone stays as it is."""
    path = _storable(link).partition("#")[0].partition("?")[0]
    return path.strip().rstrip("/").removesuffix("/screen").rpartition("/")[2]


def find_player(connection: Connection, text: str) -> Profile:
    """By id or by name, banned or not. A name that copies another's id must not hit that player."""
    wanted = _storable(text)
    named = (players.c.id == wanted) | (players.c.plain_name == names.plain(wanted))
    query = select(players.c.id, players.c.name, players.c.program).where(named)
    match [Profile(*row) for row in connection.execute(query.order_by(players.c.id != wanted))]:
        case [found]:
            return found
        case [with_id, with_name]:
            raise DiceArenaError(
                f"{quoted(text)} is the id of {quoted(with_id.name)} and the name of"
                f" {with_name.id}: give one of those"
            )
    raise DiceArenaError(f"no player has the id or name {quoted(text)}")


def find_tournament(connection: Connection, link: str) -> tuple[str, str]:
    """Its id and name."""
    query = select(tournaments.c.id, tournaments.c.name).where(tournaments.c.id == id_in(link))
    if row := connection.execute(query).first():
        return row.id, row.name
    raise DiceArenaError(f"there is no tournament {quoted(id_in(link))}")


def _storable(text: str) -> str:
    """A command line can hold bytes that are no text."""
    return text.encode(errors="replace").decode()
