"""The browsers that are signed in to a profile. Each has a secret, which lives in its cookie."""

import time

from sqlalchemy import ColumnElement, Connection, func, select

from dicearena.club.players import profiles
from dicearena.club.players.schema import player_devices
from dicearena.hosting.tokens import hash_token

MAX_DEVICES = 20
"""One more signs out the one that signed in first."""

_device = player_devices.c


def sign_in(connection: Connection, player: str) -> str:
    """Gives the new browser's secret."""
    profiles.require(connection, player)
    own = select(_device.secret_hash).where(_device.player == player)
    oldest = own.order_by(_device.created_at.desc()).offset(MAX_DEVICES - 1)
    if spare := connection.scalars(oldest).all():
        _sign_out(connection, _device.secret_hash.in_(spare))
    secret = profiles.new_secret()
    row = {"secret_hash": hash_token(secret), "player": player, "created_at": time.time()}
    connection.execute(player_devices.insert(), row)
    return secret


def sign_out(connection: Connection, secret: str) -> None:
    _sign_out(connection, _device.secret_hash == hash_token(secret))


def sign_out_others(connection: Connection, player: str, own_secret: str | None) -> None:
    others = _device.secret_hash != hash_token(own_secret or "")
    _sign_out(connection, (_device.player == player) & others)


def count(connection: Connection, player: str) -> int:
    return connection.scalar(select(func.count()).where(_device.player == player)) or 0


def _sign_out(connection: Connection, which: ColumnElement[bool]) -> None:
    if connection.execute(player_devices.delete().where(which)).rowcount:
        profiles.count_change(connection)
