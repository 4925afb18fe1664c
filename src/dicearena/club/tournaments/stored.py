"""Read and change the rows of one tournament."""

import re
from collections.abc import Sequence
from typing import Any, TypeAlias

from sqlalchemy import Connection, Row, bindparam, select

from dicearena.club.players.schema import players
from dicearena.club.tournaments.schema import entries, pairings, tournaments
from dicearena.errors import DiceArenaError
from dicearena.language import t

Stored: TypeAlias = Row[Any]

MAX_PLAYERS = {"swiss": 256, "round robin": 40}

_ID = re.compile("[0-9a-f]{16}")
_FIND = select(tournaments).where(tournaments.c.id == bindparam("id"))


class NotFoundError(DiceArenaError):
    code, status = "unknown_tournament", 404


def find(connection: Connection, tournament: str) -> Stored:
    row = _ID.fullmatch(tournament) and connection.execute(_FIND, {"id": tournament}).first()
    if not row:
        raise NotFoundError(t("there is no such tournament"))
    return row


def change(connection: Connection, tournament: str, **values: object) -> None:
    """Whatever changes a tournament calls this, so that its version goes up."""
    update = tournaments.update().where(tournaments.c.id == tournament)
    connection.execute(update.values(version=tournaments.c.version + 1, **values))


def entries_of(connection: Connection, tournament: str) -> Sequence[Stored]:
    """In order of entry, with each player's `name`, `program` and `banned`: null if deleted."""
    query = (
        select(entries, players.c.name, players.c.program, players.c.banned)
        .outerjoin(players, players.c.id == entries.c.player)
        .where(entries.c.tournament == tournament)
        .order_by(entries.c.number)
    )
    return connection.execute(query).all()


def field_of(connection: Connection, tournament: str) -> list[Stored]:
    """The entries, without those that were removed before the start."""
    return [entry for entry in entries_of(connection, tournament) if entry.status != "barred"]


def is_in(entry: Stored) -> bool:
    return entry.status == "in" and entry.name is not None and not entry.banned


def pairings_of(connection: Connection, tournament: str) -> Sequence[Stored]:
    query = select(pairings).where(pairings.c.tournament == tournament)
    return connection.execute(query.order_by(pairings.c.round, pairings.c.board)).all()


def change_pairing(connection: Connection, pairing: Stored, **values: object) -> None:
    update = pairings.update().where(
        pairings.c.tournament == pairing.tournament,
        pairings.c.round == pairing.round,
        pairings.c.board == pairing.board,
    )
    connection.execute(update, values)


def rounds_of(tournament: Stored, entrants: int) -> int:
    """How many rounds it will have: at most as many as let everyone meet everyone."""
    if tournament.ended_at is not None:
        return int(tournament.round)
    if tournament.started_at is None and tournament.rounds:
        return int(tournament.rounds)
    most = entrants - 1 + entrants % 2 if entrants > 1 else 0
    return int(max(tournament.round, min(tournament.rounds or most, most)))


def takes_newcomers(tournament: Stored) -> bool:
    """A round robin's schedule is fixed at its start. A Swiss is open until its last round."""
    if tournament.started_at is None:
        return True
    late = tournament.format == "swiss" and tournament.round < tournament.rounds
    return late and tournament.ended_at is None
