"""From the end of a game to the end of its match, its round and its tournament."""

import time

from sqlalchemy import Connection, select

from dicearena.club.moderation import activity
from dicearena.club.tournaments import entries, stored
from dicearena.club.tournaments.schema import pairings
from dicearena.club.tournaments.shapes import Ending, Result
from dicearena.club.tournaments.stored import Stored
from dicearena.sides import SEATS
from dicearena.tables.table import Table

GAME_PAUSE_SECONDS = 6
ROUND_PAUSE_SECONDS = 8
"""Time to watch the last move and see the result."""

MOST_GAMES = {1: 1, 3: 5}
"""By `best_of`. A draw is played again, until a match has had this many games."""


def record(connection: Connection, table: Table) -> None:
    """Count a tournament's game that has just ended. A no-show loses the whole match."""
    on = (pairings.c.table_id == table.id) & (pairings.c.state == "playing")
    if not (pairing := connection.execute(select(pairings).where(on)).first()):
        return
    tournament, now = stored.find(connection, pairing.tournament), time.time()
    timed_out = table.forfeit.seat if table.forfeit and table.forfeit.reason == "timeout" else None
    no_show = timed_out is not None and timed_out not in table.movers
    for seat, player in zip(SEATS, (pairing.first, pairing.second), strict=True):
        # Whoever wins before their first turn may be there or not.
        if seat in table.movers or (table.forfeit and table.forfeit.seat == seat):
            came = not (no_show and seat == timed_out)
            entries.note_attendance(connection, tournament.id, player, came)

    first, second = table.series.wins
    stored.change_pairing(connection, pairing, first_wins=first, second_wins=second)
    last = len(pairing.table_ids) >= MOST_GAMES[tournament.best_of] and not table.called_off
    if no_show:
        settle(connection, pairing, "second" if timed_out == 0 else "first", "no_show")
    elif last or table.series.winner is not None:
        result: Result = "draw" if first == second else "first" if first > second else "second"
        settle(connection, pairing, result, "played")
    else:
        stored.change_pairing(connection, pairing, state="waiting", due_at=now + GAME_PAUSE_SECONDS)
    close_round_if_done(connection, tournament.id, now)


def settle(connection: Connection, pairing: Stored, result: Result, ending: Ending) -> None:
    stored.change_pairing(
        connection, pairing, state="done", due_at=None, result=result, ending=ending
    )


def close_round_if_done(connection: Connection, tournament_id: str, now: float) -> None:
    """To be called after any change to a pairing."""
    stored.change(connection, tournament_id)
    unfinished = select(pairings.c.board).where(
        pairings.c.state.in_(("waiting", "playing")), pairings.c.tournament == tournament_id
    )
    if connection.execute(unfinished.limit(1)).first():
        return
    tournament = stored.find(connection, tournament_id)
    entrants = len(stored.field_of(connection, tournament_id))
    if tournament.round >= stored.rounds_of(tournament, entrants):
        end(connection, tournament, now)
    elif tournament.next_round_at is None:
        stored.change(connection, tournament_id, next_round_at=now + ROUND_PAUSE_SECONDS)


def end(connection: Connection, tournament: Stored, now: float) -> None:
    if tournament.ended_at is None:
        stored.change(connection, tournament.id, ended_at=now, next_round_at=None)
        activity.note(connection, "tournament ended", tournament=tournament.id)
