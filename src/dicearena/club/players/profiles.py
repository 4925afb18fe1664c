"""Create, find and change profiles."""

import secrets
import time
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, select

from dicearena.club.players import names
from dicearena.club.players.schema import player_changes, player_devices, players
from dicearena.errors import DiceArenaError
from dicearena.hosting.tokens import hash_token
from dicearena.language import t
from dicearena.tables.refusals import ConflictError

KEY_LENGTH = 32
"""A seat's token is twice as long, so the two are told apart without a query."""


class NoProfileError(DiceArenaError):
    """The caller has no profile, or no longer."""

    code, status = "no_profile", 401


class UnknownPlayerError(DiceArenaError):
    """No player has that id, or they are banned."""

    code, status = "no_such_player", 404


@dataclass(frozen=True, slots=True)
class Profile:
    id: str
    name: str
    program: bool


def create(connection: Connection, name: str, program: bool = False) -> tuple[Profile, str]:
    """Gives the profile and its key."""
    player, key = secrets.token_hex(6), new_secret()
    name = _free_name(connection, name, player)
    connection.execute(
        players.insert().values(
            id=player,
            name=name,
            plain_name=names.plain(name),
            key_hash=hash_token(key),
            program=program,
            banned=False,
            created_at=time.time(),
        )
    )
    return Profile(player, name, program), key


def find(connection: Connection, player: str) -> Profile | None:
    """None if there is no such player, or they are banned."""
    return _find(connection, players.c.id == player)


def get(connection: Connection, player: str) -> Profile:
    """As `find`, for any text as the id. Raises UnknownPlayerError."""
    if profile := player.isascii() and player.isalnum() and find(connection, player):
        return profile
    raise UnknownPlayerError(t("there is no such player"))


def find_by_key(connection: Connection, key: str) -> Profile | None:
    return _find(connection, players.c.key_hash == hash_token(key))


def find_by_device(connection: Connection, secret: str) -> Profile | None:
    device = player_devices.c
    owner = select(device.player).where(device.secret_hash == hash_token(secret))
    return _find(connection, players.c.id == owner.scalar_subquery())


def require(connection: Connection, player: str) -> Profile:
    """For a change in the caller's name: they may have been deleted or banned since they asked."""
    if profile := find(connection, player):
        return profile
    raise NoProfileError(t("this needs a profile"))


def rename(connection: Connection, player: str, name: str) -> None:
    """Tables keep the name that they began with."""
    name = _free_name(connection, name, player)
    _update(connection, player, name=name, plain_name=names.plain(name))


def replace_key(connection: Connection, player: str) -> str:
    key = new_secret()
    _update(connection, player, key_hash=hash_token(key))
    return key


def set_banned(connection: Connection, player: str, banned: bool) -> None:
    """Only sets the flag. `leaving.ban` also ends what the player takes part in."""
    _update(connection, player, banned=banned)


def remove(connection: Connection, player: str) -> None:
    """Only deletes the rows. `leaving.delete` also ends what the player takes part in."""
    connection.execute(players.delete().where(players.c.id == player))
    count_change(connection)


def new_secret() -> str:
    return secrets.token_hex(KEY_LENGTH // 2)


def count_change(connection: Connection) -> None:
    """Make every worker forget whose keys and cookies it has seen."""
    one_more = player_changes.update().values(count=player_changes.c["count"] + 1)
    if not connection.execute(one_more).rowcount:
        connection.execute(player_changes.insert().values(id=1, count=1))


def changes(connection: Connection) -> int:
    return connection.scalar(select(player_changes.c["count"])) or 0


def _update(connection: Connection, player: str, **values: object) -> None:
    connection.execute(players.update().where(players.c.id == player).values(**values))
    count_change(connection)


def _free_name(connection: Connection, typed: str, player: str) -> str:
    name = names.tidy(typed)
    plain = names.plain(name)
    if plain in names.of_bots():
        raise ConflictError(t("one of the bots has that name: pick another"), code="name_taken")
    holder = connection.scalar(select(players.c.id).where(players.c.plain_name == plain))
    if holder not in (None, player):
        raise ConflictError(t("that name is taken: pick another"), code="name_taken")
    return name


def _find(connection: Connection, which: ColumnElement[bool]) -> Profile | None:
    query = select(players.c.id, players.c.name, players.c.program).where(which, ~players.c.banned)
    row = connection.execute(query).first()
    return Profile(*row) if row else None
