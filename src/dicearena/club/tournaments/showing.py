"""Tournaments as pages and spreadsheets show them."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, func, select

from dicearena.club.players import profiles
from dicearena.club.players.schema import players
from dicearena.club.spreadsheet import write_csv
from dicearena.club.tournaments import stored
from dicearena.club.tournaments.schema import entries, tournaments
from dicearena.club.tournaments.shapes import Pairing, Tournament, TournamentList, TournamentSummary
from dicearena.club.tournaments.standings import POINTS, standings
from dicearena.club.tournaments.stored import MAX_PLAYERS, Stored

LISTED = 50

_COLUMNS = (
    *("rank", "name", "points", "buchholz", "sonneborn_berger"),
    *("wins", "draws", "losses", "byes", "status", "player"),
)


def show(connection: Connection, tournament_id: str) -> Tournament:
    """Needs no transaction: it reads again if the tournament changed between its queries."""
    tournament = stored.find(connection, tournament_id)
    while True:
        pairings = stored.pairings_of(connection, tournament_id)
        field = stored.field_of(connection, tournament_id)
        before, tournament = tournament, stored.find(connection, tournament_id)
        # Results within a round need no second reading: the standings come from these pairings.
        if (before.round, before.ended_at) == (tournament.round, tournament.ended_at):
            break
    maker = profiles.find(connection, before.maker)
    return Tournament(
        **_summary(before, maker.name if maker else None, len(field)),
        version=before.version,
        joinable=stored.takes_newcomers(before) and len(field) < MAX_PLAYERS[before.format],
        next_round_at=before.next_round_at,
        pairings=[_pairing(row) for row in pairings],
        standings=standings(before.format, field, pairings),
    )


def list_for(connection: Connection, player: str | None) -> TournamentList:
    yours = []
    if player:
        entered = select(entries.c.tournament).where(
            entries.c.player == player, entries.c.status != "barred"
        )
        made = select(tournaments.c.id).where(tournaments.c.maker == player)
        yours = _summaries(connection, tournaments.c.id.in_(entered.union(made)))
    public = _summaries(connection, tournaments.c.listed & tournaments.c.ended_at.is_(None))
    own = {each.id for each in yours}
    return TournamentList(yours, [each for each in public if each.id not in own])


def standings_csv(connection: Connection, tournament_id: str) -> str:
    shown = show(connection, tournament_id)
    columns = [name for name in _COLUMNS if name != "buchholz" or shown.format == "swiss"]
    rows = ([getattr(row, name) for name in columns] for row in shown.standings)
    return write_csv([columns, *rows])


def _summaries(connection: Connection, which: ColumnElement[bool]) -> list[TournamentSummary]:
    entrants = select(func.count()).where(
        entries.c.tournament == tournaments.c.id, entries.c.status != "barred"
    )
    query = (
        select(tournaments, players.c.name.label("by"), entrants.scalar_subquery().label("size"))
        .outerjoin(players, (players.c.id == tournaments.c.maker) & ~players.c.banned)
        .where(which)
        .order_by(tournaments.c.ended_at.is_not(None), tournaments.c.created_at.desc())
        .limit(LISTED)
    )
    rows = connection.execute(query)
    return [TournamentSummary(**_summary(row, row.by, row.size)) for row in rows]


def _summary(row: Stored, maker_name: str | None, entrants: int) -> dict[str, Any]:
    as_stored = (
        *("id", "name", "game", "format", "best_of", "clock", "rated", "programs", "listed"),
        *("maker", "created_at", "round"),
    )
    return {name: getattr(row, name) for name in as_stored} | {
        "maker_name": maker_name,
        "started": row.started_at is not None,
        "over": row.ended_at is not None,
        "rounds": stored.rounds_of(row, entrants),
        "entrants": entrants,
    }


def _pairing(row: Stored) -> Pairing:
    return Pairing(
        round=row.round,
        board=row.board,
        players=(row.first, row.second),
        table=row.table_id,
        tables=row.table_ids,
        state=row.state,
        wins=(row.first_wins, row.second_wins),
        points=POINTS.get(row.result),
        ending=row.ending,
    )
