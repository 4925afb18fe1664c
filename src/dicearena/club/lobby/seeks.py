"""Read seeks, keep them alive and drop them."""

import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, select

from dicearena.club.lobby.busy import is_busy
from dicearena.club.lobby.schema import seeks
from dicearena.club.players.profiles import Profile
from dicearena.club.players.schema import players
from dicearena.errors import DiceArenaError
from dicearena.language import t
from dicearena.records import GameName

LIFE_SECONDS = 36
"""After a renewal. Less `RENEW_SECONDS`, it is still more than the 30 that are promised."""
RENEW_SECONDS = 3
"""A seek is renewed at most this often, so that asking for it seldom costs a write."""
MATCHED_SECONDS = 3600
"""How long a seek can be read after it was matched."""


class UnknownSeekError(DiceArenaError):
    code, status = "unknown_seek", 404

    def __init__(self) -> None:
        super().__init__(t("that seek or challenge is no longer open"))


@dataclass(frozen=True, slots=True)
class Seek:
    """A wish to play. `table` and `seat`, which is its `player`'s, are null until it is matched.

    A `challenge` is shown to the `opponent` whom it names, or else to all. The seek is `held`
    while its player is in another game or a tournament.
    """

    id: str
    player: Profile
    rating: int
    provisional: bool
    game: GameName
    rated: bool
    clock: int
    programs: bool
    challenge: bool
    opponent: Profile | None
    held: bool
    created_at: float
    table: str | None
    seat: int | None


_others = players.alias("others")
_SEEKS = (
    select(
        seeks,
        players.c.name,
        players.c.program,
        _others.c.name.label("other_name"),
        _others.c.program.label("other_program"),
        is_busy(seeks.c.player).label("busy"),
    )
    .join(players, players.c.id == seeks.c.player)
    .outerjoin(_others, _others.c.id == seeks.c.opponent)
    .order_by(seeks.c.created_at)
)
_UNMATCHED = seeks.c.table_id.is_(None)


def is_open() -> ColumnElement[bool]:
    return _UNMATCHED & (seeks.c.expires_at > time.time())


def open_seeks(connection: Connection, *conditions: ColumnElement[bool]) -> list[Seek]:
    """The oldest comes first."""
    return [*map(_seek_of, connection.execute(_SEEKS.where(is_open(), *conditions)))]


def find(connection: Connection, seek: str, owner: str | None = None) -> Seek:
    """An open or matched seek, or UnknownSeekError."""
    query = _SEEKS.where(seeks.c.id == seek, seeks.c.expires_at > time.time())
    row = connection.execute(query).first() if seek.isalnum() else None
    if row is None or owner not in (None, row.player):
        raise UnknownSeekError
    return _seek_of(row)


def need_renewal(connection: Connection, owners: Collection[str]) -> bool:
    return connection.scalar(select(seeks.c.id).where(_due(owners)).limit(1)) is not None


def renew(connection: Connection, owners: Collection[str]) -> None:
    connection.execute(
        seeks.update().where(_due(owners)).values(expires_at=time.time() + LIFE_SECONDS)
    )


def withdraw(connection: Connection, seek: str, owner: str) -> Seek:
    """A seek that was matched first stays, and names its table."""
    found = find(connection, seek, owner)
    connection.execute(seeks.delete().where(seeks.c.id == seek, _UNMATCHED))
    return found


def withdraw_all(connection: Connection, owners: Collection[str | None]) -> None:
    connection.execute(seeks.delete().where(seeks.c.player.in_(owners), _UNMATCHED))


def forget(connection: Connection, player: str) -> None:
    """Drop the open seeks of a player who is banned or deleted, and the challenges to them."""
    theirs = (seeks.c.player == player) | (seeks.c.opponent == player)
    connection.execute(seeks.delete().where(_UNMATCHED, theirs))


def _due(owners: Collection[str]) -> ColumnElement[bool]:
    aged = seeks.c.expires_at < time.time() + LIFE_SECONDS - RENEW_SECONDS
    return seeks.c.player.in_(owners) & is_open() & aged


def _seek_of(row: Row[Any]) -> Seek:
    return Seek(
        id=row.id,
        player=Profile(row.player, row.name, row.program),
        rating=row.rating,
        provisional=row.provisional,
        game=row.game,
        rated=row.rated,
        clock=row.clock,
        programs=row.programs,
        challenge=row.challenge,
        opponent=Profile(row.opponent, row.other_name, row.other_program)
        if row.other_name
        else None,
        held=bool(row.busy) and row.table_id is None,
        created_at=row.created_at,
        table=row.table_id,
        seat=row.seat,
    )
