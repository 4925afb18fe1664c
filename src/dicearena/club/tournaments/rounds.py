"""Begin a round: read the field, pair it with no lock held, and store that if nothing changed."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select

from dicearena.club.tournaments import matches, pairing, scoring, stored
from dicearena.club.tournaments.pairing import Entrant, Pair
from dicearena.club.tournaments.schema import pairings, tournaments
from dicearena.club.tournaments.standings import outcomes
from dicearena.club.tournaments.stored import Stored


@dataclass(frozen=True, slots=True)
class Snapshot:
    tournament: Stored
    field: Sequence[Stored]
    pairings: Sequence[Stored]


def due(connection: Connection, now: float) -> list[str]:
    query = select(tournaments.c.id).where(tournaments.c.next_round_at <= now)
    return list(connection.scalars(query.order_by(tournaments.c.next_round_at)))


def snapshot(connection: Connection, tournament_id: str, now: float) -> Snapshot | None:
    """None unless a round is due. The version is read first, so it shows any later change."""
    tournament = stored.find(connection, tournament_id)
    if tournament.next_round_at is None or tournament.next_round_at > now:
        return None
    field = stored.field_of(connection, tournament_id)
    return Snapshot(tournament, field, stored.pairings_of(connection, tournament_id))


def pair(before: Snapshot) -> list[Pair] | None:
    """The next round, or None if there can be none. A large Swiss takes a moment."""
    tournament, number = before.tournament, before.tournament.round + 1
    present = [entry.player for entry in before.field if stored.is_in(entry)]
    rounds_after = stored.rounds_of(tournament, len(before.field)) - number
    if len(present) < 2 or rounds_after < 0:
        return None
    if tournament.format == "round robin":
        pairs = pairing.round_robin([entry.player for entry in before.field], number)
        return [(first, second) for first, second in pairs if second or first in present]
    played = outcomes(before.pairings)
    field = [
        Entrant(
            player,
            points=sum(each.points for each in played[player]),
            met=frozenset(each.opponent for each in played[player] if each.opponent),
            had_bye=any(each.opponent is None for each in played[player]),
            starts=tuple(each.started for each in played[player] if each.opponent),
        )
        for player in present
    ]
    return pairing.swiss(field, rounds_after, seed=f"{tournament.id} {number}")


def begin(connection: Connection, before: Stored, pairs: Sequence[Pair] | None, now: float) -> None:
    """Does nothing if the tournament has changed since it was read as `before`."""
    if stored.find(connection, before.id).version != before.version:
        return
    if not pairs:
        scoring.end(connection, before, now)
        return
    rows = [
        {
            "tournament": before.id,
            "round": before.round + 1,
            "board": board,
            "first": first,
            "second": second,
            "state": "waiting" if second else "done",
            "due_at": now if second else None,
            "table_ids": [],
            "first_wins": 0,
            "second_wins": 0,
            "result": None if second else "first",
            "ending": None if second else "bye",
        }
        for board, (first, second) in enumerate(pairs, 1)
    ]
    connection.execute(pairings.insert(), rows)
    stored.change(connection, before.id, round=before.round + 1, next_round_at=None)
    matches.open_games(connection, before.id, now)
