"""Open the tables of pairings that wait for one."""

from dataclasses import replace

from sqlalchemy import Connection, select

from dicearena.club import seating
from dicearena.club.players.profiles import Profile
from dicearena.club.results.schema import player_games
from dicearena.club.tournaments import scoring, stored
from dicearena.club.tournaments.schema import pairings
from dicearena.club.tournaments.shapes import Result
from dicearena.club.tournaments.stored import Stored
from dicearena.hosting.sql.schema import tables
from dicearena.sides import SEATS

PATIENCE_SECONDS = 180
"""How long a pairing waits for a player who is in another public game. Then its game begins."""

_FORFEITS: dict[tuple[bool, bool], Result] = {
    (True, False): "first",
    (False, True): "second",
    (False, False): "neither",
}
_UNFINISHED = (
    select(pairings)
    .outerjoin(tables, tables.c.id == pairings.c.table_id)
    .where(pairings.c.state.in_(("waiting", "playing")))
    .where((pairings.c.state == "waiting") | tables.c.id.is_(None))
    .order_by(pairings.c.board)
)
_BUSY = (
    select(player_games.c.player)
    .join(tables, tables.c.id == player_games.c.table_id)
    .where(player_games.c.listed, player_games.c.ended_at.is_(None))
)


def ready(connection: Connection, now: float, tournament: str | None = None) -> list[Stored]:
    """The pairings whose next game is due, and those whose table was deleted in mid-game."""
    query = _UNFINISHED.where(pairings.c.tournament == tournament) if tournament else _UNFINISHED
    due = [each for each in connection.execute(query) if (each.due_at or 0) <= now]
    if not due:
        return []
    waiting = [player for each in due for player in (each.first, each.second)]
    busy = set(connection.scalars(_BUSY.where(player_games.c.player.in_(waiting))))
    return [
        each
        for each in due
        if busy.isdisjoint((each.first, each.second))
        or (each.due_at or 0) + PATIENCE_SECONDS <= now
    ]


def open_games(connection: Connection, tournament_id: str, now: float) -> None:
    """Begin every game that is ready. A player who is no longer in loses without one."""
    if not (due := ready(connection, now, tournament_id)):
        return
    tournament = stored.find(connection, tournament_id)
    present = {
        entry.player: Profile(entry.player, entry.name, entry.program)
        for entry in stored.entries_of(connection, tournament_id)
        if stored.is_in(entry)
    }
    for pairing in due:
        first, second = present.get(pairing.first), present.get(pairing.second)
        if first and second:
            _open_game(connection, tournament, pairing, first, second)
        else:
            scoring.settle(connection, pairing, _FORFEITS[bool(first), bool(second)], "forfeit")
    scoring.close_round_if_done(connection, tournament_id, now)


def _open_game(
    connection: Connection, tournament: Stored, pairing: Stored, first: Profile, second: Profile
) -> None:
    played = pairing.table_ids[:-1] if pairing.state == "playing" else pairing.table_ids
    plan = seating.plan_game(tournament.game, first, second, tournament.clock, tournament.rated)
    setup = replace(
        plan,
        policy=replace(plan.policy, rematch="never", no_show_loses=True),
        starter=SEATS[len(played) % 2],
        best_of=tournament.best_of,
        wins=(pairing.first_wins, pairing.second_wins),
        tournament=tournament.id,
    )
    table = seating.open_table(connection, setup)
    stored.change_pairing(
        connection,
        pairing,
        state="playing",
        due_at=None,
        table_id=table,
        table_ids=[*played, table],
    )
